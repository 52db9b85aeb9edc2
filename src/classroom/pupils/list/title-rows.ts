/** The rows of a class list that speak of the class or the page, and not of a pupil. */
import { mostly } from '../../../import/cells.js';
import { peopleWords } from '../../../import/headings/people.js';
import { isMarkedList, isRule, LIST_MARK } from '../../../import/list-marks.js';
import type { Row } from '../../../import/table.js';
import type { NamedRow } from './full-name.js';
import { filled, hasAddress, isSetOff, namesColumns } from './heading-row.js';
import { isCapitalised, isOnly, isWholeName, kindsIn, noted, wordsIn } from './name-cells.js';

const firstCell = (row: Row): string => filled(row)[0] ?? '';
const hasDigit = (text: string): boolean => /\p{N}/u.test(text);
const textOf = (row: Row): string => filled(row).join();

const isRemark = (row: Row): boolean =>
  !!row.outside || isRule(row.cells) || /^#{1,6} /.test(firstCell(row));

/** Headings and later tables, which are known before the columns are. `top` is the heading's index. */
export function framing(rows: Row[], top: number): Map<Row, 'heading' | 'section'> {
  const asides = new Map<Row, 'heading' | 'section'>();
  for (const row of rows.filter((row, at) => at <= top || isRemark(row)))
    asides.set(row, 'heading');
  if (top < 0) return asides;
  const heading = rows[top];
  const isWide = mostly(rows.slice(top + 1), (row) => filled(row).length > 1);
  // A printed report has its title again on each page.
  const title = rows.slice(0, top).filter((row) => filled(row).length < filled(heading).length);
  const pageTitle = new Set(title.map(textOf));
  let isLater = false;
  for (const [at, row] of rows.entries()) {
    if (pageTitle.has(textOf(row))) asides.set(row, 'heading');
    if (asides.has(row)) continue;
    const isRepeat = textOf(row) === textOf(heading);
    const isTitled = isWide && filled(rows[at - 1]).length === 1;
    const beginsTable =
      (isTitled || isSetOff(rows, at)) &&
      filled(row).length > 1 &&
      (firstCell(row) === firstCell(heading) || namesColumns(row));
    if (isRepeat || beginsTable) {
      isLater = !isRepeat;
      if (isTitled && !isRepeat) asides.set(rows[at - 1], 'heading');
      asides.set(row, 'heading');
    } else if (isLater) asides.set(row, 'section');
  }
  return asides;
}

/** As "Class 7B", "5 pupils" and "Printed on 1/9/2026" are, wherever they stand. */
function isCaption(row: NamedRow): boolean {
  const cell = firstCell(row).replace(LIST_MARK, '');
  const words = peopleWords(cell).filter(({ text }) => !hasDigit(text));
  const isKnown = words.length ? words.every(({ kind }) => kind) : /^\d\d?\p{L}$/u.test(cell);
  const isDated = /\d{4}/.test(cell) && words.at(0)?.kind === 'aside';
  return hasDigit(cell) && (isKnown || isDated) && !hasAddress(row);
}

/** What follows the row's name after a colon, if it has one. */
const afterColon = ({ cells, name }: NamedRow): string | undefined =>
  cells
    .filter((cell) => cell.includes(name))
    .map(noted)
    .find(([before, note]) => note !== undefined && before.endsWith(name))?.[1];

/** How many rows at the top of a list with no heading are its title. */
function titleLength(rows: NamedRow[], areNumbered: boolean): number {
  if (isMarkedList(rows.map(firstCell))) {
    return rows.findIndex((row) => LIST_MARK.test(firstCell(row)));
  }
  const isWide = mostly(rows, (row) => filled(row).length > 2);
  return rows.findIndex((row, at) => {
    const kinds = kindsIn(firstCell(row));
    const isAlone = filled(row).length === 1;
    const standsApart = at + 2 < rows.length && isSetOff(rows, at + 1) && !isSetOff(rows, at + 2);
    const isTitle =
      (isWide && isAlone) ||
      (standsApart && (kinds.some(Boolean) || (isAlone && filled(rows[at + 1]).length > 1))) ||
      (isOnly(firstCell(row), 'pupil', 'other', 'aside') && kinds.length > 1 && !areNumbered) ||
      (kinds.includes('other') && /\p{N}|['’]s /u.test(row.name)) ||
      (!areNumbered && (isCaption(row) || /\p{N}\S|\S\p{N}/u.test(row.name))) ||
      /^\P{Ll}/u.test(afterColon(row) ?? '');
    return !isTitle || hasAddress(row);
  });
}

/** Titles, captions and remarks among the rows under the heading, if there is one. */
export function titles(rows: NamedRow[], isHeaded: boolean): NamedRow[] {
  // Where pupils are called "Pupil 1" and "Pupil 2", a digit shows nothing.
  const areNumbered = mostly(rows, ({ name }) => hasDigit(name));
  const start = isHeaded ? 0 : titleLength(rows, areNumbered);
  const isOutOfPlace = (row: NamedRow): boolean =>
    !areNumbered && isCaption(row) && (!row.name || hasDigit(row.name) || filled(row).length < 2);
  const useCapitals = mostly(rows, ({ name }) => isCapitalised(name));
  const isSentence = (row: NamedRow): boolean =>
    useCapitals &&
    filled(row).length === 1 &&
    wordsIn(row.name).filter((word) => !isCapitalised(word)).length > 2;
  const isLabel = (row: NamedRow): boolean => {
    const note = afterColon(row);
    if (note === undefined) return isOnly(row.name, 'pupil');
    // "Mark Page: asthma" is a pupil, and "Form Tutor: Mary Hall" is not.
    const isNoted = isWholeName(row.name) && /^\p{Ll}/u.test(note);
    const isKnown = !isNoted && kindsIn(row.name).some(Boolean);
    return !note || isKnown || (useCapitals && !isCapitalised(row.name));
  };
  return rows.filter(
    (row, at) => at < start || isLabel(row) || isSentence(row) || isOutOfPlace(row),
  );
}
