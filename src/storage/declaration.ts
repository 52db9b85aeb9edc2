/** What a collection says of its rows. */
import type * as v from 'valibot';
import type { BinEntry } from './schema.js';

/** For things that stand in a list under a name. */
export interface Listing<T> {
  /** What it is called in the bin. */
  what: BinEntry['what'];
  nameOf(value: T): string;
  /** The value as a thing of its own, under another name and row. */
  copy(value: T, name: string, id: string): T;
}

export interface Declaration<T> {
  /** The name that the rows are stored under. Once released, it stays. */
  kind: string;
  /** Tells its rows from those of other collections of the same kind. */
  area?: string;
  owner: 'device' | 'player';
  /** Must go on accepting whatever a release stored. */
  shape: v.GenericSchema<unknown, T>;
  /**
   * Of two copies of a row, the newer always wins. This says what happens when both have changed.
   *
   * - `never`: a row is written once, so the copies are alike.
   * - `later`: the later change stays. For what is not somebody's work.
   * - `whole`: the user is given a choice and, with a `listing`, both copies stay.
   * - `parts`: fields, items and lines merge. Where they cannot, it is as for `whole`.
   * - A function joins them, and loses nothing.
   */
  merge: 'never' | 'later' | 'whole' | 'parts' | NoInfer<(later: T, earlier: T) => T>;
  /** For `parts`, where they have rules of their own. In a conflict, `first` has its way. */
  mergeParts?: NoInfer<(base: T | undefined, first: T, second: T) => { value: T; clean: boolean }>;
  listing?: NoInfer<Listing<T>>;
  /** The form in which copies are compared and merged, where one value can be stored in several. */
  comparable?: NoInfer<(value: T) => T>;
  /** The value's `name` is stored in the row's own name column. */
  named?: true;
  /** Nobody would miss it for itself: a setting, a bookmark or a part of something else. */
  incidental?: true;
  /** It is worked out on this device from other rows, so it neither leaves nor comes in a file. */
  derived?: true;
}

/** The listing of values that have a `name` of at most `longest` characters. */
export function byName(
  what: BinEntry['what'],
  longest: number,
): {
  what: BinEntry['what'];
  nameOf(value: { name: string }): string;
  copy<T extends { name: string }>(value: T, name: string): T;
} {
  return {
    what,
    nameOf: ({ name }) => name,
    // The end of the name is what tells the copy apart.
    copy: (value, name) => ({ ...value, name: name.slice(-longest) }),
  };
}
