/** A class, whose pupils keep their ids while its list is typed over, sorted and mended. */
import * as v from 'valibot';
import { hash } from '../../core/random.js';
import { readClassList } from './class-list.js';
import { mayBeRenamed, nameKey } from './names.js';

const pupilShape = v.object({ id: v.string(), name: v.string() });
export type Pupil = v.InferOutput<typeof pupilShape>;

const listed = {
  name: v.string(),
  /** As the teacher typed or pasted it. */
  list: v.string(),
};

const currentShape = v.object({
  ...listed,
  /** As of the last finished edit of the list. */
  pupils: v.array(pupilShape),
  /** By a sender of codes, the pupil whom the teacher says that it is, or nobody. */
  senders: v.record(v.string(), v.string()),
});
export type SchoolClass = v.InferOutput<typeof currentShape>;

export const BLANK_CLASS: SchoolClass = { name: '', list: '', pupils: [], senders: {} };

/** Who a code is from: the pupil's id on their own device, and the name that they typed. */
export function senderKey({ pupil = '', name }: { pupil?: string; name: string }): string {
  return `${pupil}~${nameKey(name)}`;
}

/** A list that cannot be read has no pupils. The class's own page says why. */
function namesOn(list: string): string[] {
  try {
    return readClassList(list).names;
  } catch {
    return [];
  }
}

/**
 * The pupils on the list as it is now. A name that is new takes the id of the one name that is gone
 * and is like it. Any other gets the id that every device would give it.
 */
export function pupilsOf({ list, pupils }: Pick<SchoolClass, 'list' | 'pupils'>): Pupil[] {
  const names = namesOn(list);
  const unclaimed = new Map(pupils.map((pupil) => [pupil, nameKey(pupil.name)]));
  const claim = (pupil?: Pupil): string | undefined =>
    pupil && unclaimed.delete(pupil) ? pupil.id : undefined;
  const keys = names.map(nameKey);
  // Of two pupils with one name, the one who has not moved in the list is the one who is still called so.
  const ids = keys
    .map((key, index) => (unclaimed.get(pupils[index]) === key ? claim(pupils[index]) : undefined))
    .map(
      (id, index) => id ?? claim([...unclaimed].find(([, known]) => known === keys[index])?.[0]),
    );
  const newNames = names.filter((_, index) => !ids[index]);
  const formerly = (name: string, place: number): Pupil | undefined => {
    const there = pupils[place];
    if (unclaimed.has(there) && mayBeRenamed(there.name, name) && names.length === pupils.length)
      return there;
    const [like, ...others] = [...unclaimed.keys()].filter((gone) => mayBeRenamed(gone.name, name));
    const rivals = like && newNames.filter((other) => mayBeRenamed(like.name, other));
    return !others.length && rivals?.length === 1 ? like : undefined;
  };
  const taken = new Set(pupils.map(({ id }) => id));
  return names.map((name, index) => {
    let id = ids[index] ?? claim(formerly(name, index));
    for (let n = 0; !id; n++) {
      const next = `p${hash(`${nameKey(name)}|${n}`).toString(36)}`;
      if (!taken.has(next)) taken.add((id = next));
    }
    return { id, name };
  });
}

/** Format 2 knew pupils, and those who sent codes, by their names alone. */
const oldShape = v.pipe(
  v.object({ ...listed, meant: v.record(v.string(), v.string()) }),
  v.transform(({ name, list, meant }): SchoolClass => {
    const pupils = pupilsOf({ list, pupils: [] });
    const senders = Object.entries(meant).flatMap(([typed, pupil]) => {
      const id = pupil && pupils.find((each) => each.name === pupil)?.id;
      return id === undefined ? [] : [[`~${typed}`, id]];
    });
    return { name, list, pupils, senders: Object.fromEntries(senders) };
  }),
);

export const classShape: v.GenericSchema<unknown, SchoolClass> = v.union([currentShape, oldShape]);
