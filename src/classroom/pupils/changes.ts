/** What a newer list did to a class, and what only the teacher can say of it. */
import { possibleLinks } from './likeness.js';
import type { Named } from './list/full-name.js';
import { nameKey } from './names.js';
import type { Answer, Pupil, Roll } from './roll.js';

/** A pupil on the new list, and one as they were known before it. */
export interface Link {
  pupil: Pupil;
  before: Pupil;
}

export interface Changes {
  added: Pupil[];
  gone: Pupil[];
  kept: number;
  renamed: Link[];
  /** A new name that may be a pupil who has left, now or earlier. The likeliest first. */
  doubts: Link[];
}

const byId = (pupils: Pupil[]): Map<string, Pupil> =>
  new Map(pupils.map((each) => [each.id, each]));

/** `read` has what else the list calls its pupils. */
export function changesBetween(
  before: Roll,
  after: Roll,
  read: readonly Named[] = [],
  answers: readonly Answer[] = [],
): Changes {
  const [was, is] = [byId(before.pupils), byId(after.pupils)];
  const known = byId([...before.former, ...before.pupils]);
  const added = after.pupils.filter(({ id }) => !was.has(id));
  const strangers = added.filter(({ id }) => !known.has(id));
  const rows = new Map(read.map((named) => [named.name, named]));
  const isOpen = ({ pupil, before }: Link): boolean =>
    !answers.some(({ name, id }) => name === pupil.name && id === before.id);
  return {
    added,
    gone: before.pupils.filter(({ id }) => !is.has(id)),
    kept: after.pupils.length - added.length,
    renamed: after.pupils
      .map((pupil) => ({ pupil, before: known.get(pupil.id) ?? pupil }))
      .filter(({ pupil, before }) => nameKey(pupil.name) !== nameKey(before.name)),
    doubts: possibleLinks(
      strangers.map((each) => rows.get(each.name) ?? each),
      after.former,
    )
      .map(({ at, pupil }) => ({ pupil: strangers[at], before: pupil }))
      .filter(isOpen),
  };
}
