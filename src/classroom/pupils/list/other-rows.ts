/** The rows of a class list that have a name, and are not pupils. */
import { kindOf, mostly } from '../../../import/cells.js';
import { UNUSED } from '../../../import/reading.js';
import type { Row } from '../../../import/table.js';
import type { Heading } from './columns.js';
import type { NamedRow, Role } from './full-name.js';
import { hasAddress } from './heading-row.js';
import { isFigure, isOnly, isWholeName, kindsIn, wordsIn } from './name-cells.js';
import { titles } from './title-rows.js';

/** What a column holds is guessed from this many. */
export const SAMPLE_ROWS = 60;

export type Aside = 'heading' | 'section' | 'figures' | 'staff' | 'dummy' | 'again';

/** As "Points possible" and "Class average" do. */
const namesFigures = ({ name }: NamedRow): boolean =>
  kindsIn(name).includes('figures') && isOnly(name, 'figures', 'other', 'aside', 'pupil');

/** An address, an id or a class, and not a mark. */
const isParticular = (cell = ''): boolean => !!cell && (!isFigure(cell) || /^\d{4,}$/.test(cell));

/** Points and dates above the pupils, and totals below. */
function figures(rows: NamedRow[], roles: readonly Role[]): NamedRow[] {
  if (!roles.includes(UNUSED)) return [];
  const isPupil = (row: NamedRow): boolean => isWholeName(row.name) && !namesFigures(row);
  const pupils = rows.filter(isPupil);
  const [first, last] = [rows.findIndex(isPupil), rows.findLastIndex(isPupil)];
  const total = rows.findIndex((row, at) => at > last && namesFigures(row));
  const usual = [...roles.keys()].filter((column) =>
    pupils.every(({ cells }) => isParticular(cells[column])),
  );
  // In any language, such a row follows a total, or lacks much of what every pupil has.
  const isOdd = ({ cells }: NamedRow, at: number): boolean => {
    if (!pupils.length || (at >= first && at <= last) || !cells.some(isFigure)) return false;
    return (total >= 0 && at > total) || usual.filter((column) => !cells[column]).length > 1;
  };
  return rows.filter((row, at) => (namesFigures(row) || isOdd(row, at)) && !hasAddress(row));
}

const cellsIn = (rows: Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

/** Those whom a column of roles calls teachers, parents or organisers. A list of teachers alone is a class. */
function staff(rows: NamedRow[], headings: Heading[], roles: readonly Role[]): NamedRow[] {
  const isStaff = (cell: string): boolean =>
    kindsIn(cell).includes('staff') && !kindsIn(cell).includes('pupil');
  const found = headings.flatMap(({ kinds }, column) => {
    if (roles[column] !== UNUSED || kinds.includes('other') || kinds.includes('staff')) return [];
    const values = [...new Set(cellsIn(rows, column))];
    if (values.length >= 10) return [];
    // "Referred by" may say "Teacher" too, but has no row that says "Student".
    const hasPupils = values.some((value) => isOnly(value, 'pupil', 'value'));
    if (!hasPupils && !kinds.includes('aside')) return [];
    // Nor has "Lives with", which says "Mother".
    const namesPupils = values.some((value) => isOnly(value, 'pupil'));
    const isKin = (cell: string): boolean => namesPupils && isOnly(cell, 'other');
    const isRole = (cell: string): boolean =>
      isOnly(cell, 'staff', 'pupil', 'value') || isKin(cell);
    if (values.filter(isRole).length * 2 < values.length) return [];
    const others = new Set(values.filter((value) => isStaff(value) || isKin(value)));
    return rows.filter(({ cells }) => others.has(cells[column]));
  });
  return new Set(found).size < rows.length ? found : [];
}

/** A Mrs Smith among pupils who have no such titles. */
function titled(rows: NamedRow[]): NamedRow[] {
  const found = rows.filter(({ name }) => {
    const [first, second] = wordsIn(name);
    return second && isOnly(first, 'honorific');
  });
  return found.length * 3 <= rows.length ? found : [];
}

/** Rows for a pupil who is above already. A name alone does not show that, since two may share it. */
function repeats(rows: NamedRow[], headings: Heading[]): NamedRow[] {
  const identifies = (column: number): boolean => {
    const { kinds } = headings[column];
    if (kinds.includes('other') || kinds.includes('staff')) return false;
    const isAddress = (cell: string): boolean => kindOf(cell) === 'address';
    if (!kinds.includes('id') && !mostly(cellsIn(rows.slice(0, SAMPLE_ROWS), column), isAddress))
      return false;
    const owners = new Map(rows.map(({ cells, name }) => [cells[column], name]));
    return rows.every(({ cells, name }) => !cells[column] || owners.get(cells[column]) === name);
  };
  const columns = [...headings.keys()].filter(identifies);
  const isLog = headings.some(({ kinds }) => kinds.includes('log'));
  const seen = new Set<string>();
  return rows.filter(({ name, cells }) => {
    const ids = columns.map((column) => cells[column] ?? '');
    const key = [name, ...ids].join('\t');
    const isAgain = seen.has(key) && (isLog || ids.some(Boolean));
    seen.add(key);
    return isAgain;
  });
}

/** Of the rows that `framing` left. Each test sees only what those before it have passed. */
export function nonPupils(
  rows: NamedRow[],
  headings: Heading[],
  roles: readonly Role[],
): Map<NamedRow, Aside> {
  const isHeaded = headings.some(({ kinds }) => kinds.length);
  const tests: [Aside, (rest: NamedRow[]) => NamedRow[]][] = [
    ['dummy', (rest) => rest.filter(({ name }) => isOnly(name, 'dummy'))],
    ['figures', (rest) => figures(rest, roles)],
    ['heading', (rest) => titles(rest, isHeaded)],
    ['staff', (rest) => staff(rest, headings, roles)],
    ['staff', titled],
    ['again', (rest) => repeats(rest, headings)],
  ];
  const asides = new Map<NamedRow, Aside>();
  for (const [aside, test] of tests) {
    const rest = rows.filter((row) => row.name && !asides.has(row));
    for (const row of test(rest)) asides.set(row, aside);
  }
  return asides;
}
