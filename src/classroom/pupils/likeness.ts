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

/** A word that more pupils have says nothing of who is who. */
const MOST_SHARING = 20;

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
function isFullerOrShorter(one: string[], other: string[]): boolean {
  const [few, many] = one.length < other.length ? [one, other] : [other, one];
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

/** Each name meets all that share a word with it, so its words are found once. */
const wordLists = new WeakMap<Named, string[][]>();
function wordsOfAll(named: Named): string[][] {
  const words = wordLists.get(named) ?? allNames(named).map(plainWords);
  wordLists.set(named, words);
  return words;
}

export const PART_OF_NAME: Likeness = {
  keysOfNamed: (named) => allNames(named).flatMap(plainWords),
  keysOfKnown: ({ name }) => plainWords(name),
  test: (named, pupil) =>
    wordsOfAll(named).some((each) => isFullerOrShorter(each, wordsOfAll(pupil)[0])),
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

const clues = (names: string[]): Set<string> =>
  new Set(
    names
      .flatMap((name) => [...plainWords(name), ...spellings(name)])
      .filter((word) => word.length > 1),
  );

/**
 * Each name, by its place, and pupil who have enough in common to ask about, the likeliest first.
 * Asking about a namesake would say nothing.
 */
export function possibleLinks<P extends Known>(
  names: readonly Named[],
  pupils: readonly P[],
): { at: number; pupil: P }[] {
  const byClue = grouped(
    pupils.flatMap((pupil) =>
      [...clues([pupil.name, ...(pupil.earlier ?? [])])].map((clue) => [clue, pupil] as const),
    ),
  );
  const links = names.flatMap((named, at) => {
    const shared = new Map<P, number>();
    for (const clue of clues(allNames(named))) {
      const sharing = byClue.get(clue) ?? [];
      if (sharing.length > MOST_SHARING) continue;
      for (const pupil of sharing) shared.set(pupil, (shared.get(pupil) ?? 0) + 1);
    }
    return [...shared].map(([pupil, count]) => ({ at, pupil, count }));
  });
  return links
    .filter(({ at, pupil }) => nameKey(names[at].name) !== nameKey(pupil.name))
    .sort((a, b) => b.count - a.count);
}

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
