/** Cuts the lines into cells, and reads them as whichever kind of table they make. */
import { Refusal } from '../../../core/refusal.js';
import type { Choices } from '../../../import/reading.js';
import { CELL_MARKS, SEPARATORS } from '../../../import/separator.js';
import { rowsOf, separatorOf, tidy } from '../../../import/table.js';
import { LIMITS } from '../logic/atlas.js';
import { namesColumns, readColumns, type Role } from './columns.js';
import type { Line } from './entries.js';
import { isValue, readGrid, type GridRow } from './grid.js';
import { unitOf } from './lengths.js';
import { statementsIn, withoutMark } from './statements.js';

const { tab, semicolon, comma, pipe, gap } = SEPARATORS;
const SPACE = ' ';
export const MARKS = [tab, semicolon, comma, pipe, gap, SPACE];
/** A grid has no more rows than this, titles and remarks included. */
const GRID_ROWS = LIMITS.towns * 3;

export interface Table {
  heading?: number;
  roles: Role[];
}

function rowsAt(lines: readonly Line[], separator: string): GridRow[] {
  const texts = lines.map(({ text }) => {
    if (separator === pipe) return text.trim().replace(/^\||\|$/g, '');
    return separator === SPACE ? tidy(text) : text;
  });
  return rowsOf({ lines: texts, outside: new Set() }, separator).map(({ line, cells }, at, all) => {
    // A cell in quotation marks may run over several lines, which then belong to its row.
    const inner = lines.slice(line, (all[at + 1]?.line ?? lines.length + 1) - 1);
    if (cells.some((cell) => cell.includes('\n'))) for (const each of inner) each.text = '';
    return { line: lines[line - 1], cells: cells.map(tidy) };
  });
}

/** The words of one name, and a number with its unit, are one cell. A row of words alone stays. */
function withWholeNames({ line, cells }: GridRow, at: number, all: GridRow[]): GridRow {
  const next = all[at + 1]?.cells ?? [];
  // A heading has the name of a row beside it, and the tip of a triangle has not.
  const isTip =
    next.filter(isValue).length < 2 &&
    !all.some(
      (row) => row.cells !== cells && row.cells.some(isValue) && cells.includes(row.cells[0]),
    );
  if (!cells.some(isValue) && !isTip) return { line, cells };
  const joined: string[] = [];
  cells.forEach((cell, column) => {
    const goesOn = isValue(cells[column - 1] ?? '')
      ? column > 0 && /^\p{Ll}/u.test(cell) && unitOf(cell)
      : !isValue(cell);
    joined.push(goesOn ? `${joined.pop()} ${cell}` : cell);
  });
  return { line, cells: joined };
}

/** Typed lines are no table, and their quotation marks need not match. */
function rowsIfAny(lines: readonly Line[], separator: string): GridRow[] {
  try {
    return rowsAt(lines, separator);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** `separator` is the one that was chosen or declared. */
export function readTables(
  lines: readonly Line[],
  choices: Choices<Role>,
  separator?: string,
): Table | undefined {
  const texts = { lines: lines.map(({ text }) => text), outside: new Set<number>() };
  const mark = separator ?? separatorOf(texts, { marks: CELL_MARKS, isHeading: namesColumns });
  const rows = rowsIfAny(lines, mark);
  const keepsPlaces = mark !== gap && mark !== SPACE;
  const grids = [() => readGrid(rows, keepsPlaces, choices.heading)];
  if (!separator || !keepsPlaces) {
    grids.push(
      () => readGrid(rowsIfAny(lines, gap), false, choices.heading),
      () => readGrid(rowsIfAny(lines, SPACE).map(withWholeNames), false, choices.heading),
    );
  }
  for (const grid of lines.length > GRID_ROWS ? [] : grids) {
    const heading = grid();
    if (heading !== undefined) return { heading: heading || undefined, roles: [] };
  }
  const unmarked = ({ line, cells }: GridRow): GridRow => ({
    line,
    cells: /^\S+ /.test(cells[0]) ? cells.with(0, withoutMark(cells[0])) : cells,
  });
  // The commas of `A: B 4, C 1,420` and of `A,B,4; B,C,3` make no columns.
  const isOneRow = ({ line }: GridRow): boolean =>
    (statementsIn(line.text, false) ?? []).length < 2;
  const table = readColumns(rows.filter(isOneRow).map(unmarked), choices);
  if (table || separator) return table;
  // Columns that are lined up with spaces need their heading to tell them from typed roads.
  const spaced = [gap, SPACE]
    .map((each) => rowsIfAny(lines, each))
    .find((all) => {
      const at = all.findIndex(({ cells }) => cells.length > 2 && namesColumns(cells));
      const under = all.slice(at + 1).filter(({ cells }) => cells.length > 2);
      return (
        at >= 0 &&
        under.every(({ cells }) => cells.length === all[at].cells.length && !cells.includes('-'))
      );
    });
  return spaced && readColumns(spaced, choices);
}
