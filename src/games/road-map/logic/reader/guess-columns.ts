/** Finds the columns of a table of roads by what their cells hold. */
import { range } from '../../../../core/grid.js';
import { least } from '../atlas.js';
import { keyOf } from '../names.js';
import { lengthIn } from './lengths.js';
import { endsIn } from './pairs.js';

/** The columns of from, to and length. Without `to`, the first has both towns. -1 is none. */
export type Columns = number[];

/** Only among so many columns are two with the same towns looked for. */
const MOST_COMPARED = 12;

const countsUp = (cells: string[]): boolean =>
  cells.every((cell, row) => parseInt(cell) === parseInt(cells[0]) + row);

/**
 * Fills in what the heading has not `named`. Towns are the two columns that have most in common.
 * `sure` is false if other columns might do as well.
 */
export function guessColumns(
  rows: string[][],
  width: number,
  named: Columns,
): { columns: Columns; sure: boolean } {
  if (!named.includes(-1)) return { columns: named, sure: true };
  const cellsOf = (column: number): string[] => rows.map((cells) => cells[column] ?? '');
  const mostly = (column: number, holds: (cell: string) => unknown): boolean =>
    cellsOf(column).filter(holds).length * 2 > rows.length;
  const shared = ([one, other]: number[]): number => {
    const keys = new Set(cellsOf(one).map(keyOf));
    return cellsOf(other).filter((cell) => keys.has(keyOf(cell))).length;
  };

  const filled = range(width).filter((column) => column !== named[2] && mostly(column, Boolean));
  const numbers = filled.filter((column) => mostly(column, lengthIn));
  const words = filled.filter((column) => !numbers.includes(column)).slice(0, MOST_COMPARED);
  const needed = (words.length ? 0 : 2) + Number(named[2] < 0);
  const numbersRows =
    numbers.length > needed && numbers[0] === filled[0] && countsUp(cellsOf(numbers[0]));
  if (numbersRows) numbers.shift();

  const hasPairs = words.length === 1 && mostly(words[0], endsIn);
  const firstTwo = hasPairs
    ? [words[0], -1]
    : [...words, ...numbers].slice(0, 2).sort((a, b) => a - b);
  const places = words.length > 1 ? words : firstTwo;
  const pairs = places.flatMap((one, at) => places.slice(at + 1).map((other) => [one, other]));
  const areNamed = named[0] >= 0 && named[1] >= 0;
  const guess = pairs.length ? least(pairs, (pair) => -shared(pair)) : [-1, -1];
  const towns = areNamed ? named.slice(0, 2) : guess;
  const lengths = named[2] >= 0 ? [named[2]] : numbers.filter((column) => !towns.includes(column));

  const standFirst = words.length > 1 && towns[1] === words[1] && lengths[0] < (words[2] ?? width);
  const areOnly = pairs.length === 1 && (words.length !== 1 || hasPairs);
  const areTowns = areNamed || areOnly || standFirst || shared(towns) > 0;
  return { columns: [...towns, lengths[0] ?? -1], sure: areTowns && lengths.length === 1 };
}
