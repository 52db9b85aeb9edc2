/** A table that holds several lists next to each other, as a printed one does to save paper. */
import { mostly } from '../../../import/cells.js';
import { folded } from '../../../import/headings/match.js';
import { UNUSED } from '../../../import/reading.js';
import type { Heading } from './columns.js';
import { isWholeRole, nameIn, type Role } from './full-name.js';
import { isOnly, isWholeName, wordsIn } from './name-cells.js';

/** The columns of each list, where the same headings come again. "Girls" is "Boys" again. */
function repeatedColumns(names: readonly string[]): number[][] | undefined {
  const headed = [...names.keys()].filter((column) => names[column]);
  const keys = headed.map((at) => (isOnly(names[at], 'pupil') ? '' : folded(names[at])));
  const width = keys.indexOf(keys[0], 1);
  if (width < 0) return undefined;
  // Other columns may follow the last list.
  const end = keys.findIndex((key, at) => key !== keys[at % width]);
  const length = Math.floor((end < 0 ? keys.length : end) / width);
  if (length < 2) return undefined;
  return Array.from({ length }, (_, list) => headed.slice(list * width, (list + 1) * width));
}

/** Nothing if the table is one list. `guess` gives the roles of a table that is. */
export function rolesSideBySide(
  rows: string[][],
  names: readonly string[],
  headings: Heading[],
  guess: (rows: string[][], headings: Heading[]) => Role[],
): Role[] | undefined {
  const lists = repeatedColumns(names);
  if (!lists) return undefined;
  const [first] = lists;
  // "Name, Name" may stand over the two parts of one name.
  const isLone = first.length === 1 && !isOnly(names[first[0]], 'pupil');
  if (isLone && !mostly(rows, (cells) => isWholeName(cells[first[0]] ?? ''))) return undefined;
  const own = guess(
    rows.map((cells) => first.map((column) => cells[column] ?? '')),
    first.map((column) => headings[column]),
  );
  const roles = new Map(lists.flatMap((list) => list.map((column, at) => [column, own[at]])));
  const found = headings.map(({ part }, column) => (part && roles.get(column)) || UNUSED);
  const [one, next] = listsIn(found);
  const surnameIn = (cells: string[], list: readonly Role[]): string | undefined =>
    wordsIn(nameIn(cells, list).name).at(-1);
  // People who have the pupils' surnames, row by row, are their parents.
  const isKin = (cells: string[]): boolean => surnameIn(cells, one) === surnameIn(cells, next);
  return next && !mostly(rows, isKin) ? found : undefined;
}

/** For each list that the roles make, the same roles with the other lists' columns left out. */
export function listsIn(roles: readonly Role[]): (readonly Role[])[] {
  const kinds = roles.map((role) => (isWholeRole(role) ? 'whole' : role));
  const comesAgain = (role: Role): boolean => kinds.indexOf(role) !== kinds.lastIndexOf(role);
  if (!comesAgain('whole') && !comesAgain('given')) return [roles];
  const opening = kinds.find((role) => role !== UNUSED && comesAgain(role));
  const starts = [...kinds.keys()].filter((column) => kinds[column] === opening).with(0, 0);
  return starts.map((start, list) =>
    roles.map((role, at) => (at >= start && at < (starts[list + 1] ?? Infinity) ? role : UNUSED)),
  );
}
