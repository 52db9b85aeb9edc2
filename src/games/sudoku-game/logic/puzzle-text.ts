/** Finds the sudokus in a text. docs/games/sudoku-game.md describes every form that is read. */
import { texts } from '../../../compiled/en/sudoku-game.js';
import { excerpt, orRefusal, Refusal, refusals } from '../../../core/refusal.js';
import { partsOf, plainLines, textOf } from '../../../import/fence.js';
import { placedGrid } from './placing.js';
import { drawnRows, fieldsOf, isRule, spacedRows, tableOf, tableRows } from './rows.js';
import { BOXES } from './shape.js';

const refuse = refusals(texts);

export interface Written {
  /** In reading order, with `0` for a blank. */
  cells: string;
  /** The text itself says that the diagonals count. */
  diagonals?: boolean;
}

const TATHAM = /(?:^|[#\s])(\d)x(\d)([a-z]*)(?::|%3A)([\da-z_]+)/gm;
const ONE_LINE = /(?<![\d.*_x-])[\d.*_x-]{81}(?![\d.*_x-])/i;
/** A remark, or tildes that are drawn around the grid or between its bands. */
const COMMENT = /^\s*(#|\/\/|%|~{3,}\s*$)/;
/** Two letters running, other than the `x` of a blank, or one that is a word by itself. */
const WORDS = /(?!xx)\p{L}{2}|\p{sc=Han}/iu;
/** `9x9`, or the letters over the columns. */
const HEADING = /^\s*\d ?[x×] ?\d\s*$|^[\s|]*([a-i][\s|]+){2}/i;
/** What a program has before its first list. */
const ASSIGNMENT = /^[^=]{1,60}=(?=\s*[[{(]|\s*[\w.]+\()[\w. ]*/;

const isSide = (side: number): boolean => side in BOXES;
const withZeros = (cells: string): string => cells.replace(/[.*_x?·□o-]/gi, '0');

/** In Simon Tatham's Solo, a letter is a run of blanks: `a` one, `b` two. */
function fromTatham([, across, down, flags, code]: RegExpMatchArray): Written {
  if (/^x?[jk]/.test(flags)) throw refuse('otherKind');
  const blanks = (letter: string): string => '0'.repeat(parseInt(letter, 36) - 9);
  const read = code.replaceAll('_', '').replace(/[a-z]/g, blanks);
  // Our 6×6 has boxes two rows high, so one with upright boxes is turned over.
  const turn = (_: string, cell: number): string => read[(cell % 6) * 6 + Math.floor(cell / 6)];
  const cells = across + down === '32' && read.length === 36 ? [...read].map(turn).join('') : read;
  return flags.startsWith('x') ? { cells, diagonals: true } : { cells };
}

/** One grid after another, if all rows have the length of a side. */
function gridsOf(rows: string[] | undefined): string[] | undefined {
  const side = rows?.[0]?.length ?? 0;
  if (!rows || !isSide(side) || rows.some((row) => row.length !== side)) return undefined;
  const numbered = rows.length === side + 1 && '123456789'.startsWith(rows[0]);
  const cells = rows.slice(Number(numbered)).join('');
  if (cells.length % side ** 2) return undefined;
  return cells.match(new RegExp(`.{${side ** 2}}`, 'g')) ?? undefined;
}

/** A row with a word in it was passed over like a title, and must not be made up for by an empty one. */
function refuseWordedRow(lines: string[]): void {
  for (const cells of fieldsOf(lines) ?? []) {
    const word = cells.find((cell) => WORDS.test(cell));
    if (word && cells.filter((cell) => /^\d$/.test(cell)).length > 1)
      throw refuse('badDigit', { max: 9, value: excerpt(word) });
  }
}

/** `all` has the lines that were taken for titles and comments too. */
function gridsInTable(lines: string[], all: string[]): string[] | undefined {
  const table = tableOf(lines);
  if (!table) return undefined;
  const grids = gridsOf(tableRows(table));
  const hasGaps = table.some((row) => /\d +\d/.test(row)) && !/[^1-9 ]/.test(table.join(''));
  if (!hasGaps || (grids?.length ?? 0) > 1) return grids;
  // Full rows may have empty columns between their boxes. In others, the gaps are cells.
  const digits = drawnRows(table);
  if (!grids && digits.length > 3 && gridsOf(digits)) return undefined;
  if (!grids) refuseWordedRow(all);
  const cells = placedGrid(table, grids?.[0]);
  if (!cells) throw refuse('badTable');
  return [cells];
}

function cellsIn(lines: string[]): string[] {
  const body = lines.filter((line) => !COMMENT.test(line));
  const long = body.flatMap((line) => (/\d/.test(line) && ONE_LINE.exec(line)?.[0]) || []);
  if (long.length) return long;
  const grid = body
    .map((line) => line.replace(ASSIGNMENT, ''))
    .filter((line) => !WORDS.test(line) && !HEADING.test(line));
  // A line of dashes is a rule or, where dashes are the blanks, perhaps a row.
  const unruled = grid.filter((line) => !isRule(line));
  const drawn = drawnRows(unruled);
  const sized = /^\d{1,2}$/.test(drawn[0] ?? '') ? drawn.slice(1) : drawn;
  const dashed = drawnRows(grid.filter((line) => !isRule(line) || !/[+=]/.test(line)));
  const grids =
    gridsInTable(grid, lines) ??
    gridsOf(sized) ??
    gridsOf(dashed.filter((row) => row.length === drawn[0]?.length)) ??
    gridsOf(spacedRows(unruled));
  if (grids) return grids;
  const oneEach = drawn.every(({ length }) => length === 16 || length === 36);
  return drawn.length > 1 && oneEach ? drawn : [drawn.join('')];
}

function checked({ cells: given, ...rest }: Written): Written {
  const cells = withZeros(given);
  const side = Math.sqrt(cells.length);
  const max = isSide(side) ? side : 9;
  const stray = new RegExp(`[^0-${max}]`, 'u').exec(cells);
  if (stray) throw refuse('badDigit', { max, value: stray[0] });
  if (max !== side) throw refuse('badCount', { n: cells.length });
  return { cells, ...rest };
}

function writtenIn(text: string): Written[] {
  const plain = text.replace(/\s+/g, '');
  const isPlain = /^[\d.]+$/.test(plain) && /[.0]/.test(plain) && isSide(Math.sqrt(plain.length));
  if (isPlain) return [checked({ cells: plain })];
  const ids = [...text.matchAll(TATHAM)];
  if (ids.length) return ids.map(fromTatham).map(checked);
  // A saved game's later sections hold the player's digits.
  const [puzzle] = text.normalize('NFKC').replaceAll('\ufeff', '').split('[State]');
  return cellsIn(plainLines(puzzle)).map((cells) => checked({ cells }));
}

/** At least one, or throws a `Refusal` that names the cause. */
export function puzzlesIn(text: string): Written[] {
  const parts = partsOf(text, { drawing: true });
  if (!parts.some(({ fence }) => fence)) return writtenIn(textOf(parts, () => true));
  // A fence may hold the solution, or a program, of a puzzle that stands beside it.
  const above = orRefusal(() => writtenIn(parts[0].text));
  if (!(above instanceof Refusal)) return above;
  const inside = orRefusal(() => writtenIn(textOf(parts, ({ fence }) => fence)));
  if (!(inside instanceof Refusal)) return inside;
  const around = orRefusal(() => writtenIn(textOf(parts, ({ fence }) => !fence)));
  // A solution below is no stand-in for a puzzle with a slip in it.
  if (around instanceof Refusal || !around[0].cells.includes('0')) throw inside;
  return around;
}
