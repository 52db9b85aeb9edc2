/** Cuts the lines into cells, and reads them as whichever kind of table they make. */
import { Refusal } from '../../../../core/refusal.js';
import type { Choices } from '../../../../import/reading.js';
import { CELL_MARKS, SEPARATORS } from '../../../../import/separator.js';
import { rowsOf, separatorOf, tidy } from '../../../../import/table.js';
import { LIMITS } from '../atlas.js';
import { namesColumns, readColumns, type Role } from './columns.js';
import type { Line } from './entries.js';
import { isValue, type GridRow } from './grid-rows.js';
import { readGrid } from './grid.js';
import { unitOf } from './lengths.js';
import { hasLink } from './pairs.js';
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

interface CutRow extends GridRow {
  /** The further lines of a cell in quotation marks. */
  inner?: Line[];
}

/** None if its quotation marks do not match, as those of typed lines need not. */
function rowsAt(lines: readonly Line[], separator: string): CutRow[] {
  const texts = lines.map(({ text }) => {
    if (separator === pipe) return text.trim().replace(/^\||\|$/g, '');
    return separator === SPACE ? tidy(text) : text;
  });
  try {
    return rowsOf({ lines: texts, outside: new Set() }, separator).map(({ line, cells }) => {
      const breaks = cells.join('').split('\n').length - 1;
      return {
        line: lines[line - 1],
        cells: cells.map(tidy),
        inner: lines.slice(line, line + breaks),
      };
    });
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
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

function asGrid(rows: GridRow[], keepsPlaces: boolean, choices: Choices): Table | undefined {
  const heading =
    rows.length > GRID_ROWS ? undefined : readGrid(rows, keepsPlaces, choices.heading);
  return heading === undefined ? undefined : { heading: heading || undefined, roles: [] };
}

function asColumns(rows: GridRow[], choices: Choices<Role>): Table | undefined {
  // The commas of `A: B 4, C 1,420` and of `A,B,4; B,C,3` make no columns.
  const single = rows.filter(({ line }) => (statementsIn(line.text, false) ?? []).length < 2);
  const unmarked = single.map(({ line, cells }) => ({
    line,
    cells: cells.with(0, withoutMark(cells[0])),
  }));
  return readColumns(unmarked, choices);
}

/** Columns that are lined up with spaces need their heading to tell them from typed roads. */
function asSpacedColumns(rows: GridRow[], choices: Choices<Role>): Table | undefined {
  const wide = rows.filter(({ cells }) => cells.length > 2);
  const at = wide.findIndex(({ cells }) => namesColumns(cells) && !/\d/.test(cells.join()));
  const under = wide.slice(at + 1);
  const isLinedUp = ({ line, cells }: GridRow): boolean =>
    cells.length === wide[at].cells.length && !hasLink(line.text);
  return at >= 0 && under.length && under.every(isLinedUp) ? readColumns(rows, choices) : undefined;
}

/** `separator` is the one that was chosen or declared. */
export function readTables(
  lines: readonly Line[],
  choices: Choices<Role>,
  separator?: string,
): Table | undefined {
  const texts = { lines: lines.map(({ text }) => text), outside: new Set<number>() };
  const mark = separator ?? separatorOf(texts, { marks: CELL_MARKS, isHeading: namesColumns });
  const rows = rowsAt(lines, mark);
  const isSpacing = mark === gap || mark === SPACE;
  const [gapped, spaced] = [gap, SPACE].map((each) =>
    separator && each !== separator ? [] : rowsAt(lines, each),
  );
  const table =
    (isSpacing ? undefined : asGrid(rows, true, choices)) ??
    asGrid(gapped, false, choices) ??
    asGrid(spaced.length > GRID_ROWS ? [] : spaced.map(withWholeNames), false, choices) ??
    asColumns(rows, choices);
  if (!table) return asSpacedColumns(gapped, choices) ?? asSpacedColumns(spaced, choices);
  for (const { line, inner = [] } of rows) if (line.cells) for (const each of inner) each.text = '';
  return table;
}
