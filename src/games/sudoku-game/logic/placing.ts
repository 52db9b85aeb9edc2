/** A spreadsheet saves nothing of an empty outer row or column, so the digits must show their place. */
import { range } from '../../../core/grid.js';
import { finish } from '../../../core/search.js';
import { backtrack } from './backtrack.js';
import { BOXES, shapeOf, type Size } from './shape.js';

const SIDES = Object.keys(BOXES).map(Number);
/** Enough for any printed puzzle, and little enough to try every place at once. */
const BUDGET = 20_000;

function hasOneSolution(cells: string): boolean {
  const shape = shapeOf({ size: Math.sqrt(cells.length) as Size, diagonals: false });
  const digits = Uint8Array.from(cells, Number);
  if (digits.some((digit) => digit > shape.size)) return false;
  const { solutions, complete } = finish(backtrack(shape, digits, 2, BUDGET));
  return complete && solutions.length === 1;
}

/** Each grid that holds all the table's digits and does not reach above or left of the table. */
function placesIn(table: string[]): string[] {
  const top = table.findIndex((row) => row.trim());
  const bottom = table.findLastIndex((row) => row.trim()) + 1;
  if (bottom - top > Math.max(...SIDES)) return [];
  const filled = table.slice(top, bottom).filter((row) => row.trim());
  const left = Math.min(...filled.map((row) => row.search(/\S/)));
  const right = Math.max(...filled.map((row) => row.trimEnd().length));
  const highest = Math.max(...[...new Set(filled.join(''))].map(Number));
  const side = SIDES.find((each) => each >= Math.max(bottom - top, right - left, highest));
  if (!side) return [];
  const starts = (first: number, end: number): number[] =>
    range(side - (end - first) + 1)
      .map((before) => first - before)
      .filter((start) => start >= 0);
  const gridAt = (x: number, y: number): string =>
    range(side)
      .map((row) => (table[y + row] ?? '').slice(x, x + side).padEnd(side))
      .join('')
      .replaceAll(' ', '0');
  return starts(top, bottom).flatMap((y) => starts(left, right).map((x) => gridAt(x, y)));
}

/**
 * The one grid in a table of digits and gaps. `whole` is the reading that the table's own shape
 * suggests, which stands unless only another is a proper sudoku. Nothing if there is no telling.
 */
export function placedGrid(table: string[], whole?: string): string | undefined {
  const places = placesIn(table);
  if (places.every((cells) => cells === whole)) return whole;
  if (whole && hasOneSolution(whole)) return whole;
  const proper = places.filter(hasOneSolution);
  return proper.length === 1 ? proper[0] : whole;
}
