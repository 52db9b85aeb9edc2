/** The rows of a table of distances, and which town each of their lengths leads to. */
import { range } from '../../../../core/grid.js';
import { least } from '../atlas.js';
import { keyOf } from '../names.js';
import { refuse, roadOf, type Line } from './entries.js';
import { lengthIn } from './lengths.js';

export interface GridRow {
  line: Line;
  cells: string[];
}

export interface Named extends GridRow {
  name: string;
  /** The name's column. */
  at: number;
  /** The other cells, without the empty ones at the end. */
  values: string[];
}

const NO_ROAD = /^(?:[-.·*/\\×∞]*|0(?:[.,]0+)?(?: ?km)?|inf(?:inity)?|n\/a|none|null)$/i;

/** A capital X may be a town, so it says that there is no road only where a length could be. */
export const isNoRoad = (cell: string): boolean => NO_ROAD.test(cell) || /^x$/i.test(cell);
export const isValue = (cell: string): boolean =>
  NO_ROAD.test(cell) || cell === 'x' || !!lengthIn(cell);
export const trimmed = (cells: string[]): string[] =>
  cells.slice(0, cells.findLastIndex(Boolean) + 1);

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

export const misfits = (fit: Fit): number => fit.filter((columns) => !columns).length;

export function bestShape(rows: Named[], towns: string[]): Fit {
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
export function inPlace(rows: Named[], towns: string[]): Fit {
  const owns = ownColumns(rows, towns);
  return rows.map(({ values }, row) =>
    values.length <= towns.length && isNoRoad(values[owns[row]] ?? '')
      ? range(values.length)
      : undefined,
  );
}

/** The trip starts from the first road's first town. With `isTipFirst`, that is its column's. */
export function enter(rows: Named[], towns: string[], fit: Fit, isTipFirst = false): true {
  rows.forEach(({ line, cells, name, values }, row) => {
    const columns = fit[row];
    line.cells = cells;
    line.entries = (columns ?? []).flatMap((column, at) => {
      const length = lengthIn(values[at]) ?? { number: values[at] };
      const ends = isTipFirst ? [towns[column], name] : [name, towns[column]];
      return isNoRoad(values[at]) ? [] : roadOf(ends, length, 'table');
    });
    // Between single spaces, `1 050` is one length that was cut in two.
    const isCut = values.some(
      (value, at) =>
        /^[1-9]\d? 0\d\d$/.test(`${values[at - 1]} ${value}`) &&
        line.text.includes(`${values[at - 1]} ${value}`),
    );
    if (!columns || isCut) line.problem = refuse('badRow', { line: line.line });
  });
  return true;
}

export function named(row: GridRow, at: number): Named {
  return { ...row, at, name: row.cells[at], values: trimmed(row.cells.slice(at + 1)) };
}
