/** Reads a table with a road in each row, and finds which columns have its towns and its length. */
import { range } from '../../../../core/grid.js';
import { UNUSED, type Choices } from '../../../../import/reading.js';
import { refuse, roadOf, unreadable, type Entry, type Unit } from './entries.js';
import type { GridRow } from './grid-rows.js';
import { guessColumns, type Columns } from './guess-columns.js';
import { lengthIn, unitNamedIn } from './lengths.js';
import { headingKind, namedColumns } from './named-columns.js';
import { endsIn } from './pairs.js';
import { placesIn } from './trip-ends.js';

export const ROLES = ['from', 'to', 'length'] as const;
export type Role = (typeof ROLES)[number] | typeof UNUSED;

export const namesColumns = (cells: string[]): boolean =>
  !cells.some((cell) => lengthIn(cell)) &&
  namedColumns(cells).named.filter((column) => column >= 0).length > 1;

const isFull = ({ cells }: GridRow): boolean =>
  cells.filter(Boolean).length > 2 && cells.some((cell) => lengthIn(cell));

function headingOf(rows: GridRow[], chosen?: number): GridRow | undefined {
  if (chosen !== undefined) return rows.find(({ line }) => line.line === chosen);
  const first = rows.findIndex(isFull);
  return rows
    .slice(0, first < 0 ? undefined : first)
    .findLast(
      ({ cells }) =>
        cells.filter(Boolean).length > 2 && (namesColumns(cells) || cells.some(unitNamedIn)),
    );
}

function roadIn(cells: string[], [from, to, at]: Columns, unit?: Unit): Entry | undefined {
  const ends = to < 0 ? endsIn(cells[from] ?? '') : [cells[from], cells[to]];
  const length = lengthIn(cells[at]);
  return length && ends?.every(Boolean)
    ? roadOf(ends, { ...length, unit: length.unit ?? unit }, 'table')
    : undefined;
}

/** Gives the heading's line and each column's role, or nothing if the rows are no such table. */
export function readColumns(
  rows: GridRow[],
  choices: Choices<Role>,
): { heading?: number; roles: Role[] } | undefined {
  const heading = headingOf(rows, choices.heading);
  const names = heading?.cells ?? [];
  const isHeading = ({ cells }: GridRow): boolean => cells.join() === names.join();
  const full = rows.filter((row) => isFull(row) && !isHeading(row)).map(({ cells }) => cells);
  const { named, isTied } = namedColumns(names, full);
  if (!full.length && named.includes(-1)) return undefined;
  const width = Math.max(...[names, ...full].map((cells) => cells.findLastIndex(Boolean) + 1));
  const guess = guessColumns(full, width, named);
  const chosen = choices.roles?.length === width ? choices.roles : undefined;
  const columns = chosen ? ROLES.map((role) => chosen.indexOf(role)) : guess.columns;
  const unit = unitNamedIn(names[columns[2]] ?? '');

  // An unquoted 1,420 or 4,5 spills into the next cell, where no number belongs.
  const next = columns[2] + 1;
  const isNumeric =
    full.every((cells) => lengthIn(cells[next])) && (!heading || !!names[next] || !!chosen);
  const takesNumbers = isNumeric || columns.includes(next) || !!headingKind(names[next] ?? '');
  for (const row of rows) {
    const { line, cells } = row;
    const road = roadIn(cells, columns, unit);
    const hasCells = cells.filter(Boolean).length > 1;
    if (hasCells) line.cells = cells;
    if (isHeading(row)) line.aside = 'heading';
    else if (road) {
      line.entries = [road];
      if (!takesNumbers && /^\d+( ?km)?$/.test(cells[next] ?? '')) line.problem = unreadable(line);
      else if ((!guess.sure || isTied) && !chosen)
        line.doubt = refuse('whichColumns', { line: line.line });
    } else if (hasCells && heading && line.line > heading.line.line) {
      if (!placesIn(cells.filter(Boolean).join().slice(0, 100))) line.problem = unreadable(line);
    }
  }
  const roles = range(width).map((column): Role => ROLES[columns.indexOf(column)] ?? UNUSED);
  return { heading: heading?.line.line, roles };
}
