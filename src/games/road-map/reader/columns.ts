/** Reads a table with a road in each row, and finds which columns have its towns and its length. */
import { range } from '../../../core/grid.js';
import { roadHeadingWords, type RoadHeading } from '../../../import/headings/roads.js';
import { UNUSED, type Choices } from '../../../import/reading.js';
import { least } from '../logic/atlas.js';
import { keyOf } from '../logic/names.js';
import { refuse, roadOf, unreadable } from './entries.js';
import type { GridRow } from './grid.js';
import { lengthIn, unitNamedIn } from './lengths.js';
import { endsIn } from './one-road.js';
import { placesIn } from './trip-ends.js';

export const ROLES = ['from', 'to', 'length'] as const;
export type Role = (typeof ROLES)[number] | typeof UNUSED;

/** The columns of from, to and length. Without `to`, the first has both towns. -1 is none. */
type Columns = number[];

/** Only among so many columns are two with the same towns looked for. */
const MOST_COMPARED = 12;

function headingKind(cell: string): RoadHeading | undefined {
  if (lengthIn(cell)) return undefined;
  const kinds = roadHeadingWords(cell.replace(/(?<=\p{L})\d$/u, '')).map(({ kind }) => kind);
  const unit = unitNamedIn(cell);
  if (unit) return unit === 'min' || unit === 'h' ? 'cost' : 'length';
  const own = (['length', 'cost'] as const).find((kind) => kinds.includes(kind));
  // In `Ville de départ` and `Ciudad de destino`, the last word tells.
  return (
    own ??
    kinds.findLast((kind) => kind === 'from' || kind === 'to') ??
    kinds.find((kind) => kind === 'town')
  );
}

function namedColumns(cells: string[]): Columns {
  const kinds = cells.map(headingKind);
  const either = (one: number, other: number): number => (one < 0 ? other : one);
  const from = either(kinds.indexOf('from'), kinds.indexOf('town'));
  const to = either(kinds.indexOf('to'), kinds.indexOf('town', from + 1));
  return [from, to, either(kinds.indexOf('length'), kinds.indexOf('cost'))];
}

export const namesColumns = (cells: string[]): boolean =>
  !cells.some((cell) => lengthIn(cell)) &&
  namedColumns(cells).filter((column) => column >= 0).length > 1;

const isFull = ({ cells }: GridRow): boolean =>
  cells.filter(Boolean).length > 2 && cells.some((cell) => lengthIn(cell));

/** Towns are the two columns that have most in common. `sure` is false if others might do as well. */
function guessColumns(
  rows: GridRow[],
  width: number,
  named: Columns,
): { columns: Columns; sure: boolean } {
  if (!named.includes(-1)) return { columns: named, sure: true };
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');
  const mostly = (column: number, holds: (cell: string) => unknown): boolean =>
    cellsOf(column).filter(holds).length * 2 > rows.length;
  const filled = range(width).filter((column) => column !== named[2] && mostly(column, Boolean));
  let numbers = filled.filter((column) => mostly(column, lengthIn));
  const words = filled.filter((column) => !numbers.includes(column)).slice(0, MOST_COMPARED);
  const counts = cellsOf(numbers[0]).every(
    (cell, row, all) => parseInt(cell) === parseInt(all[0]) + row,
  );
  const needed = (words.length ? 0 : 2) + Number(named[2] < 0);
  if (counts && numbers.length > needed && numbers[0] === filled[0]) numbers = numbers.slice(1);
  const hasPairs = words.length === 1 && mostly(words[0], endsIn);
  const places =
    words.length > 1
      ? words
      : hasPairs
        ? [words[0], -1]
        : [...words, ...numbers].slice(0, 2).sort((a, b) => a - b);
  const shared = ([one, other]: number[]): number => {
    const keys = new Set(cellsOf(one).map(keyOf));
    return cellsOf(other).filter((cell) => keys.has(keyOf(cell))).length;
  };
  const pairs = places.flatMap((one, at) => places.slice(at + 1).map((other) => [one, other]));
  const guess = pairs.length ? least(pairs, (pair) => -shared(pair)) : [-1, -1];
  const towns = named[0] >= 0 && named[1] >= 0 ? named.slice(0, 2) : guess;
  const lengths = named[2] >= 0 ? [named[2]] : numbers.filter((column) => !towns.includes(column));
  const isAlike = words.length !== 1 || hasPairs || shared(towns) > 0;
  const isPlain =
    places.filter((column) => column < lengths[0]).length <= 2 && towns[1] < lengths[0];
  const sure =
    lengths.length === 1 &&
    isAlike &&
    (towns !== guess || pairs.length === 1 || shared(towns) > 0 || isPlain);
  return { columns: [...towns, lengths[0] ?? -1], sure };
}

/** Gives the heading's line and each column's role, or nothing if the rows are no such table. */
export function readColumns(
  all: GridRow[],
  choices: Choices<Role>,
): { heading?: number; roles: Role[] } | undefined {
  const firstFull = all.findIndex(isFull);
  const above = firstFull < 0 ? all : all.slice(0, firstFull);
  const heading =
    choices.heading === undefined
      ? above.findLast(
          ({ cells }) =>
            cells.filter(Boolean).length > 2 && (namesColumns(cells) || cells.some(unitNamedIn)),
        )
      : all.find(({ line }) => line.line === choices.heading);
  const names = heading?.cells ?? [];
  const isHeading = ({ cells }: GridRow): boolean => cells.join() === names.join();
  const full = all.filter((row) => isFull(row) && !isHeading(row));
  if (!full.length) return undefined;
  const width = Math.max(
    ...[names, ...full.map(({ cells }) => cells)].map((cells) => cells.findLastIndex(Boolean) + 1),
  );
  const guess = guessColumns(full, width, namedColumns(names));
  const chosen = choices.roles?.length === width ? choices.roles : undefined;
  const [from, to, at] = chosen ? ROLES.map((role) => chosen.indexOf(role)) : guess.columns;
  const unit = unitNamedIn(names[at] ?? '');
  const hasNumbersAfter =
    full.every(({ cells }) => lengthIn(cells[at + 1])) || !!headingKind(names[at + 1] ?? '');
  for (const row of all) {
    const { line, cells } = row;
    const ends = to < 0 ? endsIn(cells[from] ?? '') : [cells[from], cells[to]];
    const length = lengthIn(cells[at]);
    if (cells.filter(Boolean).length > 1) line.cells = cells;
    if (isHeading(row)) line.aside = 'heading';
    else if (length && ends?.every(Boolean)) {
      line.entries = [roadOf(ends, { ...length, unit: length.unit ?? unit }, 'table')];
      // An unquoted 1,420 or 4,5 falls into two cells.
      const isCut =
        /^\d+( ?km)?$/.test(cells[at + 1] ?? '') &&
        (!hasNumbersAfter || (!!heading && !names[at + 1] && !chosen));
      if (isCut && at + 1 !== from && at + 1 !== to) line.problem = unreadable(line);
      else if (!guess.sure && !chosen) line.doubt = refuse('whichColumns', { line: line.line });
    } else if (
      heading &&
      line.line > heading.line.line &&
      cells.filter(Boolean).length > 1 &&
      !placesIn(line.text.replace(/[\s,;|]+$/, ''))
    )
      line.problem = unreadable(line);
  }
  const roles = range(width).map((column): Role => ROLES[[from, to, at].indexOf(column)] ?? UNUSED);
  return { heading: heading?.line.line, roles };
}
