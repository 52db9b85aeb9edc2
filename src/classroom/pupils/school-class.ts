/** A class, whose pupils keep their ids while its list is typed over, sorted, mended and replaced. */
import * as v from 'valibot';
import { MOST_PUPILS, tooManyPupils } from './class-list.js';
import type { Named } from './list/full-name.js';
import { nameKey } from './names.js';
import { storedNames } from './pasted-list.js';
import { idsOf, pupilShape, rollWith, type Answer, type Pupil, type Roll } from './roll.js';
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
 * Pupils who are in the part that stays do not come again. Throws a `Refusal` if that makes too many.
 */
export function withNames(
  before: Roll,
  read: readonly Named[],
  { head, tail }: Around,
  answers?: readonly Answer[],
): Listed {
  const [above, below] = [head, tail].map((part) => typedNames(part, before).names.map(asNamed));
  const staying = [...above, ...below].map(({ name }) => nameKey(name));
  const fresh = read.filter(({ name, others = [] }) => {
    const at = [name, ...others]
      .map((each) => staying.indexOf(nameKey(each)))
      .find((at) => at >= 0);
    // Each line stands for one pupil, so that a second Sam Lee does come in.
    if (at !== undefined) staying.splice(at, 1);
    return at === undefined;
  });
  const names = [...above, ...fresh, ...below];
  if (names.length > MOST_PUPILS) throw tooManyPupils();
  const parts = [
    head.replace(/\n$/, ''),
    ...fresh.map(({ name }) => name),
    tail.replace(/^\n/, ''),
  ];
  return { list: parts.filter(Boolean).join('\n'), ...rollWith(before, names, { answers }) };
}

/** Without those who have left, and the names under which they sent codes. */
export function withoutFormer(now: SchoolClass): SchoolClass {
  const forgotten = new Set(now.former.flatMap(idsOf));
  const senders = Object.entries(now.senders).filter(([, id]) => !forgotten.has(id));
  return { ...now, former: [], senders: Object.fromEntries(senders) };
}

/** One that another pupil has now stays, or the codes under it would pass to them. */
export function withoutEarlierNames(now: SchoolClass): SchoolClass {
  const listed = new Set(now.pupils.map(({ name }) => nameKey(name)));
  const pupils = now.pupils.map(({ earlier: all = [], ...pupil }) => {
    const earlier = all.filter((name) => listed.has(nameKey(name)));
    return earlier.length ? { ...pupil, earlier } : pupil;
  });
  return { ...now, pupils };
}

const namesIn = ({ list, pupils, former }: Listed): string[] => [
  ...list.split('\n'),
  ...[...pupils, ...former].flatMap(({ name, earlier = [] }) => [name, ...earlier]),
];

/** Every name that the class had then is one that its page still shows. */
export function hasAllNamesOf(now: Listed, then: Listed): boolean {
  const shown = new Set(['', ...namesIn(now).map(nameKey)]);
  return namesIn(then).every((name) => shown.has(nameKey(name)));
}

/** Of a list that was stored as it was pasted, only the names stay. `found` has the ids of old. */
function fromPasted(pasted: string, stored: Pupil[]): Listed & { found: Pupil[] } {
  const { then, now } = storedNames(pasted);
  const rollOf = (roll: Roll, names: string[]): Roll =>
    rollWith(roll, names.slice(0, MOST_PUPILS).map(asNamed), { isTyped: true });
  const old = rollOf({ pupils: stored, former: [] }, then);
  return { list: now.join('\n'), ...(now === then ? old : rollOf(old, now)), found: old.pupils };
}

const { name, list, pupils, senders } = currentShape.entries;

const pastedShape = v.pipe(
  v.object({ name, list, pupils, senders }),
  v.transform((old): SchoolClass => {
    const { list, pupils, former } = fromPasted(old.list, old.pupils);
    return { ...old, list, pupils, former };
  }),
);

/** Format 2 knew pupils, and those who sent codes, by their names alone. */
const format2Shape = v.pipe(
  v.object({ name, list, meant: senders }),
  v.transform((old): SchoolClass => {
    const { found, ...listed } = fromPasted(old.list, []);
    const meant = Object.entries(old.meant).flatMap(([typed, pupil]) => {
      const id = pupil && found.find((each) => each.name === pupil)?.id;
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
