/** Finds recipes and lines by a pupil's words, in their language or in Python. */
import { searchKey } from '../../../core/search-key.js';

/** Arabic's article does not count either. */
const plain = (text: string): string =>
  searchKey(text)
    .replace(/(?<!\p{L})ال(?=\p{L}{3})/gu, '')
    .replaceAll('_', ' ');

/** "jumping" finds "jump". */
const stemOf = (word: string): string => word.slice(0, Math.max(4, word.length - 3));

/**
 * Those that have any of the query's words, the best first: a word counts more in `name` than in
 * `about`. Of a question's little words, only one that is a whole word of `name` counts.
 */
export function best<T>(
  things: readonly T[],
  query: string,
  textsOf: (thing: T) => [name: string, about: string],
): T[] {
  // Chinese and Japanese leave no spaces, so they are sought two signs at a time.
  const words: string[] =
    plain(query).match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー]{1,2}|[\p{L}\p{N}]+/gu) ?? [];
  if (!words.length) return [...things];
  const telling = words.filter(
    (word) => word.length > 3 || /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(word),
  );
  const sought = (words.length > 1 ? telling : words).map(stemOf);
  const little = words.filter((word) => word.length === 3);
  const scored = things.map((thing) => {
    const [name, about] = textsOf(thing).map(plain);
    const points = sought.map((word) => (name.includes(word) ? 2 : Number(about.includes(word))));
    const whole = little.filter((word) => name.split(/[^\p{L}]+/u).includes(word));
    return { thing, score: points.reduce((sum, each) => sum + each, 2 * whole.length) };
  });
  return scored
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .map(({ thing }) => thing);
}
