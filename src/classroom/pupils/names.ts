/** Matching the name in a code to a pupil on a class list. */
import { editDistance } from '../../core/edit-distance.js';

/** The words of a name, whatever its case, spacing and punctuation. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’`´]/g, '');
  return plain.split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean);
}

/** Equal for two ways of typing one name. Pupils' own puzzles are dealt from it, so it never changes. */
export function nameKey(name: string): string {
  return wordsOf(name).join('') || name.trim();
}

const inAnyOrder = (words: string[]): string => words.toSorted().join(' ');
const unaccented = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');

/** A slip of the finger, a short form or an initial. */
function resembles(typed: string, listed: string): boolean {
  const slips = listed.length > 6 ? 2 : Number(listed.length > 2);
  return listed.startsWith(typed) || editDistance(typed, listed) <= slips;
}

function mightBe(typed: string[], listed: string[]): boolean {
  const [few, many] = [typed, listed].map((words) => words.map(unaccented));
  const within = few.every((word) => many.some((other) => resembles(word, other)));
  const longer = many.every((word) => few.includes(word));
  return (within && few.join('').length > 1) || longer || resembles(few.join(''), many.join(''));
}

/** A mended spelling or an added name, and not another pupil. */
export function mayBeRenamed(before: string, after: string): boolean {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  return mightBe(old, now) || mightBe(now, old);
}

const plainWords = (name: string): string[] => wordsOf(name).map(unaccented);

/** Equal for one name in any order, with or without its accents. */
export const looseKey = (name: string): string => inAnyOrder(plainWords(name)) || name;

/** As `looseKey`, for names that are written with no space: 山田太郎 and 太郎 山田. */
export const turnedKey = (name: string): string => wordsOf(name).toReversed().join('');

/**
 * One is the other with a middle name or a further surname. A name that is added in front may be a
 * brother's: Omar Ahmed Ali is not Ahmed Ali.
 */
export function isFullerOrShorter(one: string, other: string): boolean {
  const [few, many] = [one, other].map(plainWords).sort((a, b) => a.length - b.length);
  const isWithin = few.length > 0 && few.every((word) => many.includes(word));
  return isWithin && few.length < many.length && few.includes(many[0]);
}

export function shareWord(one: string, other: string): boolean {
  const words = plainWords(one);
  return plainWords(other).some((word) => word.length > 1 && words.includes(word));
}

/**
 * The one pupil whom the name certainly means, if any, and all whom it might, the likeliest first.
 * A pupil's `earlier` names count where the name is nobody's now.
 */
export function matchName<P extends { name: string; earlier?: string[] }>(
  name: string,
  pupils: readonly P[],
): { sure?: P; maybe: P[] } {
  const typed = wordsOf(name);
  if (!typed.length) return { sure: pupils.find((pupil) => pupil.name === name), maybe: [] };
  const isExact = (listed: string): boolean => nameKey(listed) === nameKey(name);
  const isReordered = (listed: string): boolean =>
    inAnyOrder(wordsOf(listed)) === inAnyOrder(typed);
  const tests: ((pupil: P) => unknown)[] = [
    (pupil) => isExact(pupil.name),
    (pupil) => isReordered(pupil.name),
    (pupil) => pupil.earlier?.some((each) => isExact(each) || isReordered(each)),
  ];
  const same = tests.map((test) => pupils.filter(test)).find((found) => found.length) ?? [];
  const like = pupils.filter((pupil) => mightBe(typed, wordsOf(pupil.name)));
  return { sure: same.length === 1 ? same[0] : undefined, maybe: [...new Set([...same, ...like])] };
}
