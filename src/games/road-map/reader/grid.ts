/** Reads a table of distances: a square, or the triangle of a road atlas. */
import { range } from '../../../core/grid.js';
import { least } from '../logic/atlas.js';
import { keyOf } from '../logic/names.js';
import { refuse, roadOf, type Line } from './entries.js';
import { lengthIn } from './lengths.js';
import { hasLink } from './one-road.js';

export interface GridRow {
  line: Line;
  cells: string[];
}

interface Named extends GridRow {
  name: string;
  /** The name's column. */
  at: number;
  /** The other cells, without the empty ones at the end. */
  values: string[];
}

const NO_ROAD = /^(?:[-.·*/\\×∞]*|0(?:[.,]0+)?(?: ?km)?|inf(?:inity)?|n\/a|none|null)$/i;

/** A capital X may be a town, so it says that there is no road only where a length could be. */
const isNoRoad = (cell: string): boolean => NO_ROAD.test(cell) || /^x$/i.test(cell);
export const isValue = (cell: string): boolean =>
  NO_ROAD.test(cell) || cell === 'x' || !!lengthIn(cell);
const trimmed = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** Which columns the row of town `own` fills, where empty cells are not written. */
const SHAPES: ((column: number, own: number) => boolean)[] = [
  () => true,
  (column, own) => column < own,
  (column, own) => column > own,
  (column, own) => column <= own,
  (column, own) => column >= own,
  (column, own) => column !== own,
];

/** The column of each value in each row. A row that does not fit has none. */
type Fit = (number[] | undefined)[];

function ownColumns(rows: Named[], towns: string[]): number[] {
  const keys = towns.map(keyOf);
  // A triangle's heading may lack the town of its first row or of its last.
  return rows.map(({ name }, row) => {
    const own = keys.indexOf(keyOf(name));
    return own < 0 && row ? towns.length : own;
  });
}

const misfits = (fit: Fit): number => fit.filter((columns) => !columns).length;

function bestShape(rows: Named[], towns: string[]): Fit {
  const owns = ownColumns(rows, towns);
  const fits = SHAPES.map((fills) =>
    rows.map(({ values }, row) => {
      const columns = range(towns.length).filter((column) => fills(column, owns[row]));
      const isSound =
        columns.length === values.length && isNoRoad(values[columns.indexOf(owns[row])] ?? '');
      return isSound ? columns : undefined;
    }),
  );
  return least(fits, misfits);
}

/** Each cell is under its town, as in a spreadsheet. */
function inPlace(rows: Named[], towns: string[]): Fit {
  const owns = ownColumns(rows, towns);
  return rows.map(({ values }, row) =>
    values.length <= towns.length && isNoRoad(values[owns[row]] ?? '')
      ? range(values.length)
      : undefined,
  );
}

function enter(rows: Named[], towns: string[], fit: Fit): true {
  rows.forEach(({ line, cells, name, values }, row) => {
    const columns = fit[row];
    line.cells = cells;
    line.entries = (columns ?? []).flatMap((column, at) => {
      const length = lengthIn(values[at]) ?? { number: values[at] };
      return isNoRoad(values[at]) ? [] : roadOf([name, towns[column]], length, 'table');
    });
    if (!columns) line.problem = refuse('badRow', { line: line.line });
  });
  return true;
}

function named(row: GridRow, at: number): Named {
  return { ...row, at, name: row.cells[at], values: trimmed(row.cells.slice(at + 1)) };
}

/** With single spaces between them, the heading's words are grouped as the rows' names are. */
function regrouped(words: string[], names: string[]): string[] {
  const towns: string[] = [];
  for (let at = 0; at < words.length;) {
    const count = [4, 3, 2].find((n) => names.includes(words.slice(at, at + n).join(' '))) ?? 1;
    towns.push(words.slice(at, at + count).join(' '));
    at += count;
  }
  return towns;
}

function underHeading(heading: GridRow, others: GridRow[], keepsPlaces: boolean): boolean {
  const words = trimmed(heading.cells);
  const [first] = others.map(({ cells }) => cells.findIndex(Boolean));
  const isNumbered = words.slice(first + 1).every((cell) => /^\d+$/.test(cell));
  // Between spaces, a word among the lengths means that the line is a typed road.
  const slips = keepsPlaces ? 1 : 0;
  const isRow = ({ name, values }: Named): boolean =>
    !!name &&
    /^\d+$/.test(name) === isNumbered &&
    values.filter((cell) => !lengthIn(cell) && !isNoRoad(cell)).length <=
      (values.length > 2 ? slips : 0);
  const all = others.map((row) => named(row, first));
  const keys = new Set(
    [
      ...words,
      ...regrouped(
        words,
        all.map(({ name }) => name),
      ),
    ].map(keyOf),
  );
  const rows = all.filter((row) => isRow(row) && (row.values.length || keys.has(keyOf(row.name))));
  const names = rows.map(({ name }) => name);
  const cells = keepsPlaces ? words.slice(first) : regrouped(words, names);
  const widest = Math.max(...rows.map(({ values }) => values.length));
  const hasCorner =
    !cells[0] || (!names.map(keyOf).includes(keyOf(cells[0])) && widest < cells.length);
  const towns = cells.slice(Number(hasCorner));
  const shared = names.filter((name) => towns.map(keyOf).includes(keyOf(name))).length;
  const isGrid = isNumbered
    ? towns.join() === names.join() &&
      towns.length > 2 &&
      (!cells[0] || rows.every(({ values }) => values.length === towns.length))
    : !towns.some((town) => isValue(town) || hasLink(town)) &&
      (shared * 2 >= rows.length || (!cells[0] && keepsPlaces));
  if (!isGrid || towns.length < 2 || widest < 1 || new Set(names).size < names.length) return false;
  Object.assign(heading.line, {
    cells: hasCorner ? [...words.slice(0, keepsPlaces ? first : 0), ...cells] : ['', ...cells],
    aside: 'heading',
  });
  const fits = [...(keepsPlaces ? [inPlace(rows, towns)] : []), bestShape(rows, towns)];
  return enter(rows, towns, least(fits, misfits));
}

/** Each row has its town's name, before its lengths or after them. */
function withoutHeading(all: GridRow[], keepsPlaces: boolean): boolean {
  const rows = all.flatMap((row): Named[] => {
    const [at, second] = range(row.cells.length).filter((column) => !isValue(row.cells[column]));
    if (at === undefined || second !== undefined || hasLink(row.cells[at])) return [];
    const [before, after] = [row.cells.slice(0, at), trimmed(row.cells.slice(at + 1))];
    const values = before.some(Boolean)
      ? [...before, ...(after.length ? ['', ...after] : [])]
      : after;
    return [{ ...named(row, at), values }];
  });
  const hasLengths = ({ values }: Named): boolean => values.length > 0;
  const [first, last] = [rows.findIndex(hasLengths), rows.findLastIndex(hasLengths)];
  if (first < 0) return false;
  // The town at a triangle's tip has no lengths, and neither has a title.
  for (const [from, to] of [
    [first, last],
    [first - 1, last],
    [first, last + 1],
    [first - 1, last + 1],
  ]) {
    const run = rows.slice(Math.max(0, from), to + 1);
    const towns = run.map(({ name }) => name);
    const words = towns.flatMap((name) => name.split(/[ -]/));
    // A title over `A B 4` and `B C 1 200` has the shape of the smallest triangle.
    const isList = run.length === 3 && new Set(words).size < words.length;
    if (run.length < 3 || isList || new Set(towns).size < run.length) continue;
    const left = run[0].at;
    if (
      keepsPlaces &&
      run.every(({ at, cells }, row) => at === left + row && !cells.slice(0, left).some(Boolean))
    ) {
      const placed = run.map((row) => ({
        ...row,
        values: trimmed(row.cells.with(row.at, '').slice(left)),
      }));
      const fit = inPlace(placed, towns);
      if (!misfits(fit)) return enter(placed, towns, fit);
    }
    const fit = bestShape(run, towns);
    if (!misfits(fit)) return enter(run, towns, fit);
  }
  return false;
}

/** A square of numbers alone. Its towns are numbered from 1. */
function unnamed(all: GridRow[]): boolean {
  const rows = all
    .filter(({ cells }) => cells.length > 2 && cells.every(isValue))
    .map((row, at): Named => ({ ...row, at, name: String(at + 1), values: row.cells }));
  const towns = rows.map(({ name }) => name);
  const isSquare = rows.every(
    ({ values }, at) => values.length === rows.length && isNoRoad(values[at]),
  );
  return rows.length > 2 && isSquare && enter(rows, towns, inPlace(rows, towns));
}

/** A heading is looked for under so many titles. */
const TITLES = 8;

/**
 * Gives the heading's line, 0 for a grid that has none, and nothing if the rows are no grid.
 * `keepsPlaces` says that an empty cell shows, as it does not between spaces.
 */
export function readGrid(
  rows: GridRow[],
  keepsPlaces: boolean,
  heading?: number,
): number | undefined {
  const top = rows.slice(0, -1).slice(0, TITLES).keys();
  // The lowest that fits, since a title may name the towns too.
  const tries = [...top].reverse().map((at) => [rows[at], rows.slice(at + 1)] as const);
  if (rows.length > 2) tries.push([rows[rows.length - 1], rows.slice(0, -1)]);
  const isWords = ({ cells }: GridRow): boolean =>
    cells.filter(Boolean).length > 1 &&
    (!cells.slice(1).some((cell) => lengthIn(cell)) ||
      cells.slice(1).every((cell) => /^\d*$/.test(cell)));
  const found = tries.find(
    ([row, others]) =>
      (heading ?? row.line.line) === row.line.line &&
      isWords(row) &&
      underHeading(row, others, keepsPlaces),
  );
  if (found) return found[0].line.line;
  return withoutHeading(rows, keepsPlaces) || unnamed(rows) ? 0 : undefined;
}
