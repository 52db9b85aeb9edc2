/** Finds known words in a column's name. Each kind of table has its words in a file beside this. */

/** Lower case and without accents, since people type `francais` for `français`. */
export const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** German is also typed with `ue` for `ü`. */
export const spellingsOf = (name: string): string[] =>
  [name, name.replace(/[äöü]/gi, '$&e')].map((each) => folded(each).replace(/[^\p{L}\d]/gu, ''));

export interface HeadingWord<Kind> {
  /** Folded. */
  text: string;
  /** Nothing for a word that is not known. */
  kind?: Kind;
}

/** No column's name is longer. */
const LONGEST_NAME = 80;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** The longest known run of pieces first, so that `last name` is not `last` and `name`. */
function joined<Kind>(pieces: string[], known: Map<string, Kind>): HeadingWord<Kind>[] {
  const words: HeadingWord<Kind>[] = [];
  for (let start = 0; start < pieces.length;) {
    let end = pieces.length;
    while (end > start + 1 && !known.has(pieces.slice(start, end).join(''))) end--;
    const text = pieces.slice(start, end).join('');
    words.push({ text, kind: known.get(text) });
    start = end;
  }
  return words;
}

/**
 * `vocabulary` has, for each kind, its words and phrases with commas between them. The function that
 * comes back gives a cell's words in order, whatever their case, accents, spacing and punctuation.
 */
export function headingReader<Kind extends string>(
  vocabulary: Record<Kind, string>,
): (cell: string) => HeadingWord<Kind>[] {
  let known: Map<string, Kind> | undefined;
  const entriesOf = (kind: Kind): [string, Kind][] =>
    vocabulary[kind]
      .split(',')
      .flatMap((name) => spellingsOf(name).map((key): [string, Kind] => [key, kind]));
  return (cell) => {
    if (cell.length > LONGEST_NAME) return [{ text: '' }];
    const words = (known ??= new Map((Object.keys(vocabulary) as Kind[]).flatMap(entriesOf)));
    const pieces = folded(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/[\p{L}\d]+/gu) ?? [];
    return joined(pieces, words).flatMap((word) => {
      // Chinese and Japanese have no spaces, so a word there may be several known ones.
      const parts = word.kind || !UNSPACED.test(word.text) ? [] : joined([...word.text], words);
      return parts.length && parts.every(({ kind }) => kind) ? parts : word;
    });
  };
}
