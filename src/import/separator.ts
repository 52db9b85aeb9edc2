/** Finds what stands between the cells of a table or a typed list, and splits the lines at it. */
import Papa from 'papaparse';
import { mostly } from './cells.js';
import { LIST_MARK } from './list-marks.js';

/** In order of trust: a word may well hold a comma, but hardly a tab. */
export const SEPARATORS = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  pipe: '|',
  dash: ' - ',
  arrow: '→',
  equals: '=',
  colon: ':',
  wideColon: '：',
  wideSemicolon: '；',
  wideComma: '，',
  arabicComma: '،',
  gap: '  ',
  hyphen: '-',
};
const { tab, semicolon, comma, pipe, dash, arrow, equals, colon, wideColon, gap, hyphen } =
  SEPARATORS;

/** What programs write between cells, and what stands for it on other keyboards. */
export const CELL_MARKS = [tab, semicolon, comma, pipe, '；', '，', '،'];

export interface Dialect {
  /** The separators that this kind of table may have, in the order of `SEPARATORS`. */
  marks: readonly string[];
  /** Whether these cells name the columns. */
  isHeading?(cells: string[]): unknown;
}

const SAMPLE_ROWS = 200;
const SAMPLE_LETTERS = 50_000;
/** Stands for the separator in a line that had it in one of several spellings. */
const CUT = '\u0001';

const SPACED_DASH = /\s(?:--?|[–—−])\s/g;
/** Not the dash of an ending, as in `der Hund, -e`. */
const LOOSE_DASH = /(?<=[\p{L}.)!?])(?: ?[–—]+ ?|- | -)(?=[\p{L}(¿¡])/u;
/** The ways to type a separator, surest first. A line is cut at the first that it has. */
const SPELLINGS: Record<string, RegExp[] | undefined> = {
  [dash]: [SPACED_DASH, LOOSE_DASH],
  [hyphen]: [SPACED_DASH, LOOSE_DASH, /(?<=[\p{L}\p{M}.)!?])-(?=[\p{L}(¿¡])/u],
  [arrow]: [/→|[-=]>/g],
  [wideColon]: [/：/g, /:/],
  [gap]: [/ {2,}/g],
};

function cutLine(line: string, spellings: RegExp[]): string {
  const item = line.trim();
  const mark = LIST_MARK.exec(item)?.[0] ?? '';
  const text = item.slice(mark.length);
  const spelling = spellings.find((each) => text.search(each) >= 0);
  return spelling ? mark + text.replace(spelling, CUT) : item;
}

export function split(body: string, separator: string, preview = 0): Papa.ParseResult<string[]> {
  const config = { delimiter: separator, preview, newline: '\n' as const };
  if (separator === comma || separator === semicolon) {
    // People type a space between a comma and an opening quotation mark.
    const beforeQuote = new RegExp(`${separator} +"(?=[^"\n${separator}])`, 'g');
    return Papa.parse(body.replace(beforeQuote, `${separator}"`), config);
  }
  const spellings = SPELLINGS[separator];
  const text = spellings ? body.replace(/[^\n]+/g, (line) => cutLine(line, spellings)) : body;
  if (spellings) config.delimiter = CUT;
  const result = Papa.parse<string[]>(text, config);
  // Quizlet and typed lists do not escape quotation marks, which are then just part of a word.
  return result.errors.length ? Papa.parse(text, { ...config, quoteChar: '\0' }) : result;
}

/** A comma that a program wrote, with no space after it. */
const TIGHT_COMMA = /,([^\s¨"-]|"\p{L}|$)/u;

/**
 * Commas and semicolons are also punctuation. Gives the separator that such a list really has, if
 * there is one: it splits as many rows, and no column ends before it.
 */
function rivalOf(mark: string, tables: Map<string, string[][]>): string | undefined {
  const rows = tables.get(mark) ?? [];
  const endsColumn = (word: string): boolean =>
    word.startsWith('"') || (mark === comma ? TIGHT_COMMA.test(word) : word.includes(mark));
  const isRival = (rival: string): boolean => {
    const theirs = tables.get(rival) ?? [];
    // A title may have a comma too, and a hyphen is in many words.
    const needed = rival === hyphen ? rows.length + 1 : rows.length - Number(rows.length > 3);
    if (theirs.length < needed || mostly(theirs, ([word]) => endsColumn(word))) return false;
    if (rival === colon) return mostly(theirs, ([, meaning]) => meaning.startsWith(' '));
    if (rival === equals)
      return !mostly(theirs, ([, meaning]) => /^\S/.test(meaning) && endsColumn(meaning));
    if (rival !== comma) return true;
    const isProse = ([word, rest]: string[]): boolean => TIGHT_COMMA.test(word) && rest[0] === ' ';
    return mark === semicolon && mostly(rows, isProse);
  };
  return [pipe, dash, arrow, equals, wideColon, colon, comma, hyphen].find(isRival);
}

export function guessSeparator(body: string, { marks, isHeading }: Dialect): string {
  const lines = body.trimStart().slice(0, SAMPLE_LETTERS).split('\n', SAMPLE_ROWS);
  // The tab after a word processor's list number separates nothing.
  const sample = lines.join('\n').replace(/^ ?(\d+[.)]|[•*-])\t/gm, '');
  const filled = (cells: string[]): boolean => cells.filter((cell) => cell.trim()).length > 1;
  const tables = new Map(
    marks.map((mark) => [mark, split(sample, mark, SAMPLE_ROWS).data.filter(filled)]),
  );
  const count = (mark: string): number => tables.get(mark)?.length ?? 0;
  // A few hyphenated words do not make a list of pairs.
  if (count(hyphen) * 2 <= lines.filter(Boolean).length) tables.delete(hyphen);
  if (!sample.includes(wideColon)) tables.delete(wideColon);
  const best = Math.max(...marks.map(count));
  // Column names settle it, even if every meaning is a list such as "dog; hound".
  const named = marks.find((mark) => {
    const [first] = tables.get(mark) ?? [];
    return count(mark) > 1 && count(mark) * 2 >= best && isHeading?.(first.slice(0, 64));
  });
  if (named) return named;
  const likely = marks.find((mark) => count(mark) >= best * (mark === tab ? 0.5 : 0.75)) ?? tab;
  return ([comma, semicolon].includes(likely) && rivalOf(likely, tables)) || likely;
}

/**
 * For a grid, where most cells may be empty. Most lines decide, so that a slip in one of them can be
 * reported where it is.
 */
export function gridSeparator(lines: readonly string[]): string | undefined {
  return [tab, semicolon, comma].find((mark) => {
    const counted = lines.filter((line) => line.trim().length > 1 || line.includes(mark));
    return mostly(counted, (line) => line.includes(mark));
  });
}
