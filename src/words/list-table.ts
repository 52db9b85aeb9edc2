/** Turns the text of a word list into rows of cells, with what its opening lines declare. */
import { SEPARATORS } from '../import/separator.js';
import { linesOf, rowsOf, separatorOf, type Row } from '../import/table.js';
import { LIMITS } from './deck.js';
import { listTooBig, listTooLong } from './errors.js';
import { headingOf } from './list-heading.js';
import { withoutBold } from './list-markup.js';
import { CONTINUED } from './write-list.js';

export interface Table {
  /** The `#name:value` lines at the top, as Anki and our own export write them. */
  settings: Map<string, string>;
  rows: Row[];
}

const SETTING = /^"?#([a-z ]+):(.*?)"?[,;\t]*$/i;
const DIALECT = { marks: Object.values(SEPARATORS), isHeading: headingOf };

/** Our export spreads a long recording over several cells. */
function withMediaJoined(cells: string[]): string[] {
  const joined = cells.slice(0, 2);
  for (const cell of cells.slice(2)) {
    if (cell.startsWith(CONTINUED)) joined[joined.length - 1] += cell.slice(CONTINUED.length);
    else joined.push(cell);
  }
  return joined;
}

/**
 * Quizlet puts an empty line between cards whose meanings have several lines. Copied from its page,
 * a card is two lines with no separator.
 */
function withLinesJoined(rows: Row[]): Row[] {
  const blocks: Row[][] = [];
  rows.forEach((row, at) => {
    if (rows[at - 1]?.line === row.line - 1) blocks[blocks.length - 1].push(row);
    else blocks.push([row]);
  });
  const isSplit = ({ cells }: Row): boolean => cells.length > 1;
  if (blocks.length < 2 || blocks.some(([, ...below]) => below.some(isSplit))) return rows;
  const pairs = blocks.every((block) => block.length === 2 && !isSplit(block[0]));
  return blocks.flatMap(([first, ...below]) => {
    if (!below.length || !(pairs || first.cells.length === 2)) return [first, ...below];
    const [word, meaning = ''] = first.cells;
    const lines = [meaning, ...below.map(({ cells }) => cells[0])];
    return { ...first, cells: [word, lines.join(' ')] };
  });
}

/** Puts back the commas of `Hund,dog, hound`, which Quizlet and people do not quote. */
function withPunctuation(rows: Row[], mark: string): Row[] {
  const parted = rows.filter(({ cells }) => cells.length > 1);
  const count = (holds: (cells: string[]) => unknown): number =>
    parted.filter(({ cells }) => holds(cells)).length;
  const tight = count((cells) => /^\S/.test(cells[1])) * 2 > parted.length;
  // Where every comma has a space after it, only rows of uneven length give the meanings away.
  const pairs = count((cells) => cells.length === 2);
  const uneven = pairs * 3 >= parted.length && !headingOf(parted[0]?.cells ?? []);
  if (!tight && !uneven) return rows;
  return rows.map((row) => {
    const { cells } = row;
    const joined = cells.slice(0, 1);
    cells.slice(1).forEach((cell, at, all) => {
      const separatorFollows =
        tight && mark === ',' && all.slice(at + 1).some((later) => /^\S/.test(later));
      const goesOn = /^\s+\S/.test(cell) && (joined.length > 1 || separatorFollows);
      if (goesOn) joined[joined.length - 1] += mark + cell;
      else joined.push(cell);
    });
    return { ...row, cells: joined };
  });
}

/** Takes them off the top of the lines. */
function takeSettings(lines: string[]): Map<string, string> {
  const settings = new Map<string, string>();
  for (const [at, line] of lines.entries()) {
    const [, name, value] = SETTING.exec(line.trim().slice(0, 200)) ?? [];
    if (name) settings.set(name.toLowerCase(), value.trim() || line.trim().slice(-1));
    else if (line.trim()) break;
    lines[at] = '';
  }
  return settings;
}

/** Quizlet can put all cards on one line, with semicolons between them. */
function withCardsOnLines(lines: string[]): string[] {
  const top = lines.findIndex((line) => line.trim());
  if (top < 0 || lines.slice(top + 1).some((line) => line.trim())) return lines;
  const pieces = lines[top].split(';', LIMITS.cards + 2).filter((piece) => piece.trim());
  const areCards = pieces.length > 1 && pieces.every((piece) => /[,\t]/.test(piece));
  return areCards
    ? linesOf('\n'.repeat(top) + lines[top].replaceAll(';', '\n'), listTooLong).lines
    : lines;
}

export function wordTable(given: string, separator?: string): Table {
  if (given.length > LIMITS.bytes) throw listTooBig();
  const read = linesOf(given, listTooLong);
  const settings = takeSettings(read.lines);
  const own = settings.has('recess');
  const lines = own ? read.lines : withCardsOnLines(read.lines).map(withoutBold);
  const text = { lines, outside: read.outside };

  const declared = settings.get('separator')?.toLowerCase() ?? '';
  // A spreadsheet that saves the file again keeps the declaration but changes the separator.
  const known = Object.entries({ ...SEPARATORS, space: ' ' }).find(
    (pair) => pair.includes(declared) && lines.some((line) => line.includes(pair[1])),
  );
  const exported = own ? /^"?word"?([,;\t])/.exec(lines.find(Boolean) ?? '')?.[1] : undefined;
  const mark = separator ?? known?.[1] ?? read.declared ?? exported ?? separatorOf(text, DIALECT);
  const rows = rowsOf(text, mark);
  if (own)
    return { settings, rows: rows.map((row) => ({ ...row, cells: withMediaJoined(row.cells) })) };
  const whole = withLinesJoined(rows);
  return { settings, rows: mark === ',' || mark === ';' ? withPunctuation(whole, mark) : whole };
}
