/** A class, whose pupils keep their ids while its list is typed over, sorted, mended and replaced. */
import * as v from 'valibot';
import { MOST_PUPILS, tooManyPupils } from './class-list.js';
import { namesInFormat2 } from './format-2.js';
import type { Named } from './list/full-name.js';
import { nameKey } from './names.js';
import { pupilShape, rollWith, type Pupil, type Roll } from './roll.js';
import { typedNames } from './typed-list.js';

const currentShape = v.object({
  name: v.string(),
  /** Names alone: as the teacher typed them, or one to a line as they were read from a table. */
  list: v.string(),
  /** These two are as of the last finished edit of the list. */
  pupils: v.array(pupilShape),
  former: v.array(pupilShape),
  /** By a sender of codes, the pupil whom the teacher says that it is, or nobody. */
  senders: v.record(v.string(), v.string()),
});
export type SchoolClass = v.InferOutput<typeof currentShape>;

/** All that a change of the list changes. */
export type Listed = Roll & { list: string };

export const BLANK_CLASS: SchoolClass = { name: '', list: '', pupils: [], former: [], senders: {} };

/** Who a code is from: the pupil's id on their own device, and the name that they typed. */
export function senderKey({ pupil = '', name }: { pupil?: string; name: string }): string {
  return `${pupil}~${nameKey(name)}`;
}

const asNamed = (name: string): Named => ({ name });

/** With the pupils of the list as it is now. The class's own page says what it leaves out. */
export function settled<Class extends Listed>(now: Class): Class {
  const names = typedNames(now.list, now).names.slice(0, MOST_PUPILS);
  return { ...now, ...rollWith(now, names.map(asNamed), { isTyped: true }) };
}

export const pupilsOf = (now: Listed): Pupil[] => settled(now).pupils;

/** What stays of a list before and after the names that come into it. */
export interface Around {
  head: string;
  tail: string;
}

/**
 * The class with names that were read from a table, in place of its list or of a part of it.
 * `said` is as for `rollWith`. Throws a `Refusal` if that makes too many.
 */
export function withNames(
  before: Roll,
  read: readonly Named[],
  { head, tail }: Around,
  said?: ReadonlyMap<string, string>,
): Listed {
  const [above, below] = [head, tail].map((part) => typedNames(part, before).names.map(asNamed));
  const names = [...above, ...read, ...below];
  if (names.length > MOST_PUPILS) throw tooManyPupils();
  const parts = [head.replace(/\n$/, ''), ...read.map(({ name }) => name), tail.replace(/^\n/, '')];
  return { list: parts.filter(Boolean).join('\n'), ...rollWith(before, names, { said }) };
}

/** Of a list that was stored as it was pasted, only the names stay. */
function fromPasted(pasted: string, pupils: Pupil[]): Listed {
  const names = namesInFormat2(pasted);
  const roll = rollWith({ pupils, former: [] }, names.map(asNamed), { isTyped: true });
  return { list: names.join('\n'), ...roll };
}

const { name, list, pupils, senders } = currentShape.entries;

const pastedShape = v.pipe(
  v.object({ name, list, pupils, senders }),
  v.transform((old): SchoolClass => ({ ...old, ...fromPasted(old.list, old.pupils) })),
);

/** Format 2 knew pupils, and those who sent codes, by their names alone. */
const format2Shape = v.pipe(
  v.object({ name, list, meant: senders }),
  v.transform((old): SchoolClass => {
    const listed = fromPasted(old.list, []);
    const meant = Object.entries(old.meant).flatMap(([typed, pupil]) => {
      const id = pupil && listed.pupils.find((each) => each.name === pupil)?.id;
      return id === undefined ? [] : [[`~${typed}`, id]];
    });
    return { name: old.name, ...listed, senders: Object.fromEntries(meant) };
  }),
);

export const classShape: v.GenericSchema<unknown, SchoolClass> = v.union([
  currentShape,
  pastedShape,
  format2Shape,
]);
