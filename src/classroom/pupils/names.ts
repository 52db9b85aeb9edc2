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

/** `longer` is the name with further words, which may be a note. */
export function hasExtraWords(longer: string, name: string): boolean {
  const [many, few] = [wordsOf(longer), wordsOf(name)];
  return few.length < many.length && few.every((word) => many.includes(word));
}

/** Without accents too. */
export const plainWords = (name: string): string[] => wordsOf(name).map(unaccented);

/**
 * The one pupil whom the name certainly means, if any, and all whom it might, the likeliest first.
 * A pupil's `earlier` names count where the name can be nobody else's now, and make it doubtful
 * where it is.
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
  const exact = pupils.filter((pupil) => isExact(pupil.name));
  const same = exact.length ? exact : pupils.filter((pupil) => isReordered(pupil.name));
  const renamed = pupils.filter(({ earlier }) =>
    earlier?.some((each) => isExact(each) || isReordered(each)),
  );
  const like = pupils.filter((pupil) => mightBe(typed, wordsOf(pupil.name)));
  const maybe = [...new Set([...same, ...renamed, ...like])];
  const meant = same.length ? [...new Set([...same, ...renamed])] : renamed.length ? maybe : [];
  return { sure: meant.length === 1 ? meant[0] : undefined, maybe };
}
