/** Finds the row that names a class list's columns, which a title or a summary may stand above. */
import { kindOf, mostly } from '../../../import/cells.js';
import { isRule } from '../../../import/list-marks.js';
import type { Row } from '../../../import/table.js';
import { headingOf, type Heading } from './columns.js';
import { bareName, isFigure, isNameLike, isOnly, kindsIn } from './name-cells.js';

/** How far down it can be. */
const HEADING_ROWS = 40;
/** The rows below it that are compared with it. */
const COMPARED_ROWS = 12;
const COMPARED_COLUMNS = 40;

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
export const hasAddress = ({ cells }: Row): boolean =>
  cells.some((cell) => kindOf(cell) === 'address');

const isKnown = (cell: string): boolean => kindsIn(cell).some(Boolean);
const isSomebody = (cell: string): boolean => isNameLike(cell) && !isKnown(cell);
const isData = (cell: string): boolean => isFigure(cell) || kindOf(cell) === 'address';

/** An empty line stands above it. */
export const isSetOff = (rows: readonly Row[], at: number): boolean =>
  at > 0 && at < rows.length && rows[at].line > rows[at - 1].line + 1;

/** Some cell plainly heads names. The last word of "Ann Lee, Student" or "Ann, Last" does not. */
export function namesColumns(row: Row): boolean {
  if (row.outside || hasAddress(row)) return false;
  const cells = filled(row).slice(0, COMPARED_COLUMNS);
  const known = cells.filter((cell) => isKnown(cell) && !isOnly(cell, 'value'));
  const parts = cells.flatMap((cell, at) => {
    const { part, isSure, kinds } = headingOf(cell);
    // The Dutch "ten" is not the Vietnamese "Tên".
    const isTen = kinds.includes('givenLast') && cell !== 'ten';
    const isPlain =
      kinds.includes('name') || kinds.includes('whole') || isTen || cell.includes(' ');
    return part && isSure ? isPlain || !cells.slice(0, at).some(isSomebody) : [];
  });
  const areMostKnown = known.length * 2 > cells.length + 1;
  return parts.length > (areMostKnown ? 0 : 1) || parts.includes(true);
}

/** Over addresses, dates or numbers it has words, whatever their language. */
function standsOut(rows: Row[], at: number): boolean {
  const row = rows[at];
  const below = rows.slice(at + 1, at + COMPARED_ROWS).filter((each) => filled(each).length > 1);
  if (row.outside || hasAddress(row) || filled(row).length < 2 || !below.length) return false;
  if (isRule(rows[at + 1].cells)) return true;
  const isNarrow = filled(row).length * 2 <= filled(below[below.length - 1]).length;
  // A pupil may have a word in place of a mark.
  const isPupil = (cell: string): boolean =>
    isSomebody(cell) && /^\p{Lu}\p{Ll}.* \p{Lu}/u.test(cell);
  if (isNarrow || isPupil(filled(row)[0])) return false;
  const columns = row.cells.slice(0, COMPARED_COLUMNS).map((cell, column) => ({
    cell,
    under: below.map(({ cells }) => cells[column]).filter(Boolean),
  }));
  const overData = columns.filter(({ under }) => mostly(under, isData)).map(({ cell }) => cell);
  if (overData.some(isData)) return false;
  return (
    overData.some((cell) => kindOf(cell) === 'text' && !isOnly(cell, 'value')) ||
    row.cells.map(headingOf).some(({ kinds, isSure }) => isSure && kinds.includes('name')) ||
    columns.some(
      ({ cell, under }) =>
        isOnly(cell, 'other', 'aside', 'id') &&
        mostly(under, (each) => /\p{N}/u.test(each) || isOnly(each, 'value', 'pupil')),
    )
  );
}

/** As "Students, 5" in a summary, or a title. */
function isSlight(row: Row): boolean {
  const cells = filled(row);
  return cells.length === 1 || (cells.length === 2 && /^\p{Nd}+$/u.test(cells[1]));
}

/** Whether the rows above this one can be a title, and are not the first pupils. */
function hasPreamble(rows: Row[], at: number): boolean {
  const isPupil = (row: Row): boolean =>
    !row.outside && filled(row).length >= filled(rows[at]).length && filled(row).every(isSomebody);
  const beginsWithStaff = isOnly(filled(rows[0])[0] ?? '', 'staff');
  return isSetOff(rows, at) || beginsWithStaff || rows.slice(0, at).filter(isPupil).length < 2;
}

/** A heading whose words are not known is the first row of the widest block. */
function unknownHeading(rows: Row[], top: Row[]): number {
  const found = top.flatMap((row, at) => {
    const isFirst = rows.slice(0, at).every((above) => filled(above).length < filled(row).length);
    return (isFirst || isSetOff(rows, at)) && standsOut(rows, at) ? at : [];
  });
  return found.sort((a, b) => filled(rows[b]).length - filled(rows[a]).length).at(0) ?? -1;
}

/** Its index, or -1. */
export function headingRow(rows: Row[]): number {
  const top = rows.slice(0, HEADING_ROWS);
  const named = top.flatMap((row, at) => (namesColumns(row) && hasPreamble(rows, at) ? at : []));
  const full = named.find((at) => !isSlight(rows[at]));
  // A row of groups, such as "Pupil" and "Parent", may stand over the names of the columns.
  const isPart = (cell: string): boolean => !!headingOf(cell).part && !isOnly(cell, 'pupil');
  if (full !== undefined) {
    return named.includes(full + 1) && rows[full + 1].cells.some(isPart) ? full + 1 : full;
  }
  const firstAddress = top.findIndex((row) => hasAddress(row) && filled(row).length > 2);
  const unknown = unknownHeading(rows, firstAddress < 0 ? top : top.slice(0, firstAddress));
  if (unknown >= 0) return unknown;
  // "Name" under a title such as "Pupils" is the heading.
  return (
    named.find((at) => filled(rows[at]).length === 1 && !isOnly(filled(rows[at])[0], 'pupil')) ??
    named.at(0) ??
    -1
  );
}

/**
 * For each of `width` columns. A heading may take two rows, with groups in the upper. Under a group
 * such as "Parent", no column is the pupil's.
 */
export function headingsOf(rows: Row[], at: number, width: number): Heading[] {
  const [groups, cells] = [at - 1, at].map((row) => rows[row]?.cells ?? []);
  const headsPupils = (group: string, column: number): boolean =>
    isOnly(group, 'pupil') || (!cells[column] && !!headingOf(group).part && !isSetOff(rows, at));
  const isGrouped =
    groups.filter(Boolean).length > 1 && groups.some(headsPupils) && !groups.some(isFigure);
  let group = '';
  return Array.from({ length: width }, (_, column) => {
    const above = isGrouped ? groups[column] : '';
    group = above || group;
    const kinds = kindsIn(group);
    const isAnothers =
      !kinds.includes('pupil') && (kinds.includes('other') || kinds.includes('staff'));
    const cell = cells[column] || above || '';
    return headingOf(isAnothers ? group : bareName(cell) || cell);
  });
}
