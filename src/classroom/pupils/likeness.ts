/** The ways in which a name on a new list can be like that of a known pupil. */
import { grouped } from '../../core/grouped.js';
import type { Named } from './list/full-name.js';
import { mayBeRenamed, nameKey, plainWords } from './names.js';

interface Known {
  name: string;
  earlier?: string[];
}

/** They are alike if they share a key, and pass the test if there is one. */
export interface Likeness {
  keysOfNamed(named: Named): string[];
  keysOfKnown(pupil: Known): string[];
  test?(named: Named, pupil: Known): boolean;
}

const allNames = ({ name, others = [] }: Named): string[] => [name, ...others];
const isWhole = (name: string): boolean => name.includes(' ');

/** In any order and without accents. 山田太郎 is 太郎 山田. */
function spellings(name: string): string[] {
  const words = plainWords(name);
  const orders = [words.toSorted().join(' '), words.join(''), words.toReversed().join('')];
  return words.length ? orders : [];
}

/**
 * One is the other with a middle name or a further surname. A name that is added in front may be a
 * brother's: Omar Ahmed Ali is not Ahmed Ali.
 */
function isFullerOrShorter(one: string, other: string): boolean {
  const [few, many] = [one, other].map(plainWords).sort((a, b) => a.length - b.length);
  return (
    few.length < many.length && few.includes(many[0]) && few.every((word) => many.includes(word))
  );
}

export const RESPELT: Likeness = {
  keysOfNamed: ({ name }) => spellings(name),
  keysOfKnown: ({ name }) => spellings(name),
};

/** The row gives the known name too, as a legal name beside a preferred one. */
export const OTHER_NAME: Likeness = {
  ...RESPELT,
  keysOfNamed: ({ others = [] }) => others.flatMap(spellings),
};

export const EARLIER_NAME: Likeness = {
  keysOfNamed: (named) => allNames(named).flatMap(spellings),
  keysOfKnown: ({ earlier = [] }) => earlier.filter(isWhole).flatMap(spellings),
};

export const PART_OF_NAME: Likeness = {
  keysOfNamed: (named) => allNames(named).flatMap(plainWords),
  keysOfKnown: ({ name }) => plainWords(name),
  test: (named, { name }) => allNames(named).some((each) => isFullerOrShorter(each, name)),
};

/** As `PART_OF_NAME`, where both have two words or more. */
export const FULLER_NAME: Likeness = {
  ...PART_OF_NAME,
  keysOfNamed: (named) => allNames(named).filter(isWhole).flatMap(plainWords),
  keysOfKnown: ({ name }) => (isWhole(name) ? plainWords(name) : []),
};

export const MISSPELT: Likeness = {
  keysOfNamed: () => [''],
  keysOfKnown: () => [''],
  test: (named, pupil) => mayBeRenamed(pupil.name, named.name),
};

/** Too little to go by, and enough to ask about. Asking about a namesake would say nothing. */
export const SHARED_WORD: Likeness = {
  keysOfNamed: ({ name }) => plainWords(name).filter((word) => word.length > 1),
  keysOfKnown: ({ name }) => plainWords(name),
  test: (named, pupil) => nameKey(named.name) !== nameKey(pupil.name),
};

/** Each name, by its place, and pupil who are like each other and like nobody else. */
export function soleLinks<P extends Known>(
  names: readonly Named[],
  pupils: readonly P[],
  { keysOfNamed, keysOfKnown, test = () => true }: Likeness,
): { at: number; pupil: P }[] {
  if (!names.length) return [];
  const byKey = grouped(
    pupils.flatMap((pupil) => keysOfKnown(pupil).map((key) => [key, pupil] as const)),
  );
  const likes = names.map((named) =>
    [...new Set(keysOfNamed(named).flatMap((key) => byKey.get(key) ?? []))].filter((pupil) =>
      test(named, pupil),
    ),
  );
  const counts = new Map<P, number>();
  for (const pupil of likes.flat()) counts.set(pupil, (counts.get(pupil) ?? 0) + 1);
  return likes.flatMap(([pupil, rival], at) =>
    counts.get(pupil) === 1 && !rival ? { at, pupil } : [],
  );
}
