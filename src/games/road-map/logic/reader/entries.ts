/** What the lines of a list say, before they are put together as a map. */
import { texts } from '../../../../compiled/en/road-map.js';
import { excerpt, refusals, type Refusal } from '../../../../core/refusal.js';
import type { Unit } from '../atlas.js';
import { keyOf } from '../names.js';

export const refuse = refusals(texts);

export type { Unit };

export interface Length {
  /** As it was written, with any marks between its digits. */
  number: string;
  unit?: Unit;
}

export interface Way {
  ends: string[];
  length: Length;
  /** What stood between its towns. A title seldom has the form of the roads under it. */
  form: 'link' | 'spaces' | 'sentence' | 'neighbours' | 'table';
}

export interface RoadEntry extends Way {
  kind: 'road';
  /** Every way to read it, while there is more than one. */
  ways?: Way[];
}

export type Entry =
  | RoadEntry
  | { kind: 'spot'; name: string; x: number; y: number }
  /** It is `loose` if it may as well be a title, such as `Start here`. */
  | { kind: 'start' | 'goal'; name: string; loose?: boolean }
  | { kind: 'unit'; unit: Unit }
  /** A line of a key, which gives a town's number or letter its name. */
  | { kind: 'name'; short: string; name: string };

export interface Line {
  /** From 1. */
  line: number;
  text: string;
  /** Only in a table. */
  cells?: string[];
  /** Not set until the line is understood. */
  entries?: Entry[];
  /** Why it is left out, unless it is ticked. */
  aside?: 'heading' | 'counts';
  /** Stops the map, unless the line is left out. */
  problem?: Refusal;
  /** The line was guessed at, which will do only where somebody sees the guess. */
  doubt?: Refusal;
}

export const roadOf = (ends: string[], length: Length, form: Way['form']): RoadEntry => ({
  kind: 'road',
  ends,
  length,
  form,
});

export const roadsIn = ({ entries = [] }: Line): RoadEntry[] =>
  entries.filter((entry) => entry.kind === 'road');

export const namesIn = (entry: Entry): string[] =>
  entry.kind === 'road' ? entry.ends : entry.kind === 'unit' ? [] : [entry.name];

/** The keys of the towns that these lines' roads join. */
export const townsOf = (lines: readonly Line[]): Set<string> =>
  new Set(lines.flatMap(roadsIn).flatMap(({ ends }) => ends.map(keyOf)));

export const unreadable = ({ line, text }: Line): Refusal =>
  refuse('badLine', { line, value: excerpt(text.trim()) });

/** How often each key comes. */
export function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
