/** What a cell holds, as far as its own letters tell. */

export type CellKind = 'empty' | 'address' | 'date' | 'number' | 'text';

const ADDRESS = /\S@[\p{L}\d-]+\.\p{L}|^(https?:|www\.)|^\/\S+\//iu;
const DATES = [
  /^\p{Nd}{1,4} ?[-./年] ?\p{Nd}{1,2} ?[-./月] ?\p{Nd}{1,4}(?!\p{Nd})/u,
  /^\p{Nd}{1,2}:\p{Nd}\p{Nd}(?!\p{Nd})/u,
  // With the month in words, whatever the language.
  /^\p{Nd}{1,2}\.?[ -](de )?[\p{L}.]{3,12}[ -](de )?(\p{Nd}\p{Nd}){1,2}(?!\p{Nd})/u,
  /^[\p{L}.]{3,12} \p{Nd}{1,2},? \p{Nd}{4}(?!\p{Nd})/u,
];

/** Points, percentages, ids and telephone numbers are all numbers: digits, and no letter. */
export function kindOf(cell: string): CellKind {
  const start = cell.trim().slice(0, 200);
  if (!/[\p{L}\p{N}]/u.test(start)) return 'empty';
  if (ADDRESS.test(start)) return 'address';
  if (DATES.some((date) => date.test(start))) return 'date';
  return /\p{L}/u.test(start) ? 'text' : 'number';
}

/** A topic, a class or a role, which many rows share. `cells` has no empty ones. */
export const isRepeated = (cells: readonly string[]): boolean =>
  cells.length > 2 && new Set(cells).size * 3 <= cells.length;

export const mostly = <T>(all: readonly T[], holds: (each: T) => unknown): boolean =>
  all.filter(holds).length * 2 > all.length;
