/** A lesson's papers, pupil by pupil. */
import type { Paper } from '../lesson/marks.js';
import { readClassList } from './class-list.js';
import type { SchoolClass } from './collections.js';
import { matchName, nameKey } from './names.js';

export interface Entry {
  name: string;
  /** The best first. That one counts. None for a pupil who has not handed in. */
  papers: Paper[];
  onList: boolean;
  /** For a name that is not on the list: whom it might mean, until the teacher has said. */
  maybe?: string[];
}

/** A list that cannot be read has no pupils. The class's own page says why. */
export function pupilsOf(schoolClass?: SchoolClass): string[] {
  try {
    return readClassList(schoolClass?.list ?? '').pupils;
  } catch {
    return [];
  }
}

export function registerOf(
  papers: readonly Paper[],
  language: string,
  schoolClass?: SchoolClass,
): Entry[] {
  const pupils = pupilsOf(schoolClass);
  const listed = new Map(
    pupils.map((name): [string, Entry] => [name, { name, papers: [], onList: true }]),
  );
  const others = new Map<string, Entry>();
  const meant = new Map(Object.entries(schoolClass?.meant ?? {}));
  const entryFor = ({ name, code }: Paper): Entry => {
    const key = nameKey(name) || code;
    const { sure, maybe } = matchName(name, pupils);
    const known = listed.get(sure ?? meant.get(key) ?? '') ?? others.get(key);
    const ask = pupils.length > 0 && !!name && meant.get(key) !== '';
    const entry = known ?? { name, papers: [], onList: false, maybe: ask ? maybe : undefined };
    if (!known) others.set(key, entry);
    return entry;
  };
  const worth = ({ percent, flag }: Paper): number => (flag ? -1 : percent);
  for (const paper of papers.toSorted((a, b) => worth(b) - worth(a)))
    entryFor(paper).papers.push(paper);
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...listed.values(), ...[...others.values()].sort((a, b) => compare(a.name, b.name))];
}

/** Nothing for a pupil with no code that holds. */
export function markOf({ papers: [best] }: Entry): number | undefined {
  return best && !best.flag ? best.percent : undefined;
}
