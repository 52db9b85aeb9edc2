/** Matching the name in a code to a pupil on a class list. */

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

function editDistance(a: string, b: string): number {
  let row = [...Array(b.length + 1).keys()];
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length];
}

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

/** The one pupil whom the name certainly means, else those whom it might. */
export function matchName(
  name: string,
  pupils: readonly string[],
): { sure?: string; maybe: string[] } {
  const typed = wordsOf(name);
  const exact = pupils.filter((pupil) => nameKey(pupil) === nameKey(name));
  const same = exact.length
    ? exact
    : pupils.filter((pupil) => typed.length && inAnyOrder(wordsOf(pupil)) === inAnyOrder(typed));
  if (same.length === 1) return { sure: same[0], maybe: [] };
  return { maybe: typed.length ? pupils.filter((pupil) => mightBe(typed, wordsOf(pupil))) : [] };
}
