/** Comparing what a program printed with what it should have. */

/** A piece of the console. A prompt is all that stands on its line when the program asks. */
export interface Said {
  as: 'output' | 'prompt' | 'answer';
  text: string;
}

export interface Line {
  text: string;
  /** It comes just before an `input()` whose prompt has no words, so it may be the question. */
  asks?: boolean;
}

const CLOSING = /(?<=[\p{L}\p{N}\p{M}\p{Pe}\p{Pf}\p{S}%'"])[\s.!?,;:…。、،؛؟]+$/u;
const BETWEEN_DIGITS = /(?<=\d[.,]?)\s+(?=\d)/g;

/** Without case, spacing and closing punctuation. Two numbers do not become one. */
function forgiven(line: string): string {
  const plain = line.normalize('NFKC').toLowerCase().replace(CLOSING, '');
  const parts = plain.split(BETWEEN_DIGITS).map((part) => part.replace(/\s/g, ''));
  return parts.join(' ').replaceAll(', ', ',').replaceAll('’', "'");
}

/** What cannot be seen, at the end of a line, never counts. */
export const lineKey = (line: string, exact = false): string =>
  exact ? line.trimEnd() : forgiven(line);

const split = (text: string): string[] => (text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : []);

export const linesOfText = (text: string): Line[] => split(text).map((line) => ({ text: line }));

/** Without prompts and typed answers. */
export function linesOf(transcript: readonly Said[]): Line[] {
  return transcript.flatMap(({ as, text }, at) => {
    const lines = as === 'output' ? linesOfText(text) : [];
    const [last, next] = [lines.findLast((line) => line.text.trim()), transcript[at + 1]];
    const isWordless =
      next?.as === 'answer' || (next?.as === 'prompt' && !/\p{L}/u.test(next.text));
    if (last && isWordless) last.asks = true;
    return lines;
  });
}

export const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');

/** The places of the first two lines that differ. One that is past the end has no line. */
export interface Difference {
  wanted: number;
  got: number;
}

function counted(lines: readonly Line[], exact: boolean): { key: string; at: number }[] {
  const all = lines.map(({ text }, at) => ({ key: lineKey(text, exact), at }));
  const end = all.findLastIndex(({ key }) => key) + 1;
  return all.slice(0, end).filter(({ key }) => exact || key);
}

/** Nothing if they are the same. */
export function firstDifference(
  expected: string,
  lines: readonly Line[],
  exact = false,
): Difference | undefined {
  const wantedLines = linesOfText(expected);
  const wanted = counted(wantedLines, exact);
  let matched = 0;
  for (const { key, at } of counted(lines, exact)) {
    const isQuestion = lines[at].asks && !wanted.some((line) => line.key === key);
    if (key === wanted[matched]?.key) matched++;
    else if (!isQuestion) return { wanted: wanted[matched]?.at ?? wantedLines.length, got: at };
  }
  return matched < wanted.length ? { wanted: wanted[matched].at, got: lines.length } : undefined;
}

/** Where in `line` it first differs from `other`, in a way that counts. */
export function firstColumn(line: string, other: string, exact = false): number {
  const [mine, theirs] = [[...line], [...other]];
  const isSame = (a = '', b = ''): boolean =>
    exact ? a === b : a.toLowerCase() === b.toLowerCase();
  let [at, to] = [0, 0];
  while (at < mine.length) {
    if (isSame(mine[at], theirs[to])) [at, to] = [at + 1, to + 1];
    else if (!exact && /\s/.test(mine[at])) at++;
    else if (!exact && /\s/.test(theirs[to] ?? '')) to++;
    else break;
  }
  return mine.slice(0, at).join('').length;
}

/** A number, a word, or any one other sign. Chinese and Japanese have no spaces between words. */
const TOKEN =
  /(?<![\p{L}\p{N})])-\d+(\.\d+)?|\d+(\.\d+)?|((?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}_])+|\S/gu;

function tokensOf(text: string, exact: boolean): string[] {
  const plain = exact ? text : text.normalize('NFKC').toLowerCase().replaceAll('’', "'");
  const tokens = plain.match(TOKEN) ?? [];
  return exact
    ? tokens
    : tokens.map((token) => token.replace(/^(-?\d+)\.0+$|(\.\d*[1-9])0+$/, '$1$2'));
}

function placeOf(phrase: readonly string[], tokens: readonly string[], from = 0): number {
  return tokens.findIndex(
    (_, at) => at >= from && phrase.every((each, n) => each === tokens[at + n]),
  );
}

export interface WrongWord {
  why: 'lacks' | 'order' | 'has';
  word: string;
}

/** Nothing if all is well. */
export function wrongWord(
  lines: readonly Line[],
  { includes = [], excludes = [], exact = false }: Words,
): WrongWord | undefined {
  const tokens = tokensOf(textOf(withoutQuestions(lines)), exact);
  let from = 0;
  for (const word of includes) {
    const phrase = tokensOf(word, exact);
    const at = placeOf(phrase, tokens, from);
    if (at < 0) return { why: placeOf(phrase, tokens) < 0 ? 'lacks' : 'order', word };
    from = at + phrase.length;
  }
  const word = excludes.find((each) => each.trim() && placeOf(tokensOf(each, exact), tokens) >= 0);
  return word === undefined ? undefined : { why: 'has', word };
}

interface Words {
  includes?: readonly string[];
  excludes?: readonly string[];
  exact?: boolean;
}

/** A line that may be the question, and ends as one does, is taken for it. */
export const withoutQuestions = (lines: readonly Line[]): Line[] =>
  lines.filter(({ text, asks }) => !asks || !/[?:？：؟]\s*$/.test(text));
