/** The rows of a class list that are not pupils. */
import { kindOf } from '../../../import/cells.js';
import { peopleWords } from '../../../import/headings/people.js';
import { isMarkedList, isRule, LIST_MARK } from '../../../import/list-marks.js';
import { UNUSED } from '../../../import/reading.js';
import type { Row } from '../../../import/table.js';
import type { Heading } from './columns.js';
import type { Named, Role } from './full-name.js';
import { filled, hasAddress, namesColumns } from './heading-row.js';
import {
  isCapitalised,
  wordsIn,
  isFigure,
  isOnly,
  isWholeName,
  kindsIn,
  mostly,
} from './name-cells.js';

export type Aside = 'heading' | 'section' | 'figures' | 'staff' | 'dummy' | 'again';

export interface NamedRow extends Row, Named {}

const isRemark = (row: Row): boolean =>
  !!row.outside || isRule(row.cells) || /^#{1,6} /.test(filled(row)[0] ?? '');

/** Titles, headings and later tables, which are known before the columns are. */
export function framing(rows: Row[], top: number): Map<Row, Aside> {
  const asides = new Map<Row, Aside>();
  const heading = rows[top] as Row | undefined;
  const isWide = mostly(rows.slice(top + 1), (row) => filled(row).length > 1);
  // A printed report has its title again on each page.
  const title = new Set(rows.slice(0, Math.max(0, top)).map((row) => filled(row).join()));
  let isLater = false;
  rows.forEach((row, at) => {
    const isTitle = title.has(filled(row).join()) && filled(row).length < filled(rows[top]).length;
    if (at <= top || isTitle || isRemark(row)) return void asides.set(row, 'heading');
    const isRepeat = !!heading && filled(row).join() === filled(heading).join();
    const above = rows[at - 1] as Row | undefined;
    const isTitled = isWide && !!above && filled(above).length === 1 && at - 1 > top;
    const isSetOff = isTitled || (!!above && row.line > above.line + 1);
    const isNew =
      !!heading &&
      isSetOff &&
      filled(row).length > 1 &&
      (filled(row)[0] === filled(heading)[0] || namesColumns(row));
    if (isRepeat || isNew) {
      isLater = !isRepeat;
      if (isTitled) asides.set(above, 'heading');
      asides.set(row, 'heading');
    } else if (isLater) asides.set(row, 'section');
  });
  return asides;
}

const firstCell = (row: Row): string => filled(row)[0] ?? '';
const hasDigit = (text: string): boolean => /\p{N}/u.test(text);

/** As "Class 7B", "5 pupils" and "Printed on 1/9/2026" are, wherever they stand. */
function isCaption(row: NamedRow): boolean {
  const cell = firstCell(row).replace(LIST_MARK, '');
  const words = peopleWords(cell).filter(({ text }) => !hasDigit(text));
  const isKnown = words.length ? words.every(({ kind }) => kind) : /^\d\d?\p{L}$/u.test(cell);
  const isDated = /\d{4}/.test(cell) && words.at(0)?.kind === 'aside';
  return hasDigit(cell) && (isKnown || isDated) && !hasAddress(row);
}

/** How many rows at the top of a list with no heading are its title. */
function titleLength(rows: NamedRow[], areNumbered: boolean): number {
  if (isMarkedList(rows.map(firstCell))) {
    return rows.findIndex((row) => LIST_MARK.test(firstCell(row)));
  }
  const isWide = mostly(rows, (row) => filled(row).length > 2);
  return rows.findIndex((row, at) => {
    const [next, third] = rows.slice(at + 1, at + 3);
    const kinds = kindsIn(firstCell(row));
    const isAlone = filled(row).length === 1;
    const isSetOff = !!third && next.line > row.line + 1 && third.line === next.line + 1;
    const isTitle =
      (isWide && isAlone) ||
      (isSetOff && (kinds.some(Boolean) || (isAlone && filled(next).length > 1))) ||
      (isOnly(firstCell(row), 'pupil', 'other', 'aside') && kinds.length > 1 && !areNumbered) ||
      (kinds.includes('other') && /\p{N}|['’]s /u.test(row.name)) ||
      (!areNumbered && (isCaption(row) || /\p{N}\S|\S\p{N}|[:：]/u.test(row.name)));
    return !isTitle || hasAddress(row);
  });
}

function titles(rows: NamedRow[], isHeaded: boolean): NamedRow[] {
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
  const isLabel = ({ name }: NamedRow): boolean => /[:：]$/.test(name) || isOnly(name, 'pupil');
  return rows.filter(
    (row, at) => at < start || isLabel(row) || isSentence(row) || isOutOfPlace(row),
  );
}

/** Points and dates above the pupils, and totals below. */
function figures(rows: NamedRow[], roles: readonly Role[]): NamedRow[] {
  const pupils = rows.filter(({ name }) => isWholeName(name) && !isOnly(name, 'figures', 'other'));
  const alwaysFilled = roles.flatMap((role, column) =>
    role === UNUSED &&
    pupils.length &&
    pupils.every(
      ({ cells }) => cells[column] && (!isFigure(cells[column]) || /^\d{4,}$/.test(cells[column])),
    )
      ? column
      : [],
  );
  const needed = [...alwaysFilled, roles.indexOf('given'), roles.indexOf('family')].filter(
    (at) => at >= 0,
  );
  const isKnown = (row: NamedRow): boolean => {
    const label = row.cells.find((cell) => kindOf(cell) === 'text') ?? '';
    const isLabel = (text: string): boolean =>
      kindsIn(text).includes('figures') && isOnly(text, 'figures', 'other', 'aside', 'pupil');
    return isLabel(row.name) || (!row.name && isLabel(label));
  };
  const [first, last] = [rows.indexOf(pupils[0]), rows.lastIndexOf(pupils[pupils.length - 1])];
  // In any language, such a row has one word, and lacks what every pupil has.
  const total = rows.findIndex((row, at) => last >= 0 && at > last && isKnown(row));
  const isOdd = (row: NamedRow, at: number): boolean =>
    (total >= 0 && at > total) ||
    ((at < first || at > last) && needed.filter((column) => !row.cells[column]).length > 1);
  const hasColumns = roles.includes(UNUSED);
  return rows.filter(
    (row, at) =>
      !hasAddress(row) && (isKnown(row) ? hasColumns : row.cells.some(isFigure) && isOdd(row, at)),
  );
}

const cellsIn = (rows: Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

/** Those whom a column of roles calls teachers or organisers. A list of teachers alone is a class. */
function staff(rows: NamedRow[], headings: Heading[], roles: readonly Role[]): NamedRow[] {
  const isStaff = (cell = ''): boolean =>
    kindsIn(cell).includes('staff') && !kindsIn(cell).includes('pupil');
  const isRole = (cell: string): boolean => isOnly(cell, 'staff', 'pupil', 'value');
  const columns = headings.flatMap(({ kinds }, column) => {
    if (roles[column] !== UNUSED || kinds.includes('other') || kinds.includes('staff')) return [];
    const values = [...new Set(cellsIn(rows, column))];
    return values.length < 10 && values.filter(isRole).length * 2 >= values.length ? column : [];
  });
  const found = rows.filter(({ cells }) => columns.some((column) => isStaff(cells[column])));
  return found.length < rows.length ? found : [];
}

/** Rows for a pupil who is above already. A name alone does not show that, since two may share it. */
function repeats(rows: NamedRow[], headings: Heading[]): NamedRow[] {
  const identifies = (column: number): boolean => {
    const { kinds } = headings[column];
    if (kinds.includes('other') || kinds.includes('staff')) return false;
    const isAddress = (cell: string): boolean => kindOf(cell) === 'address';
    if (!kinds.includes('id') && !mostly(cellsIn(rows, column), isAddress)) return false;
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
    [
      'staff',
      (rest) =>
        staff(
          rest.filter(({ name }) => name),
          headings,
          roles,
        ),
    ],
    [
      'again',
      (rest) =>
        repeats(
          rest.filter(({ name }) => name),
          headings,
        ),
    ],
  ];
  const asides = new Map<NamedRow, Aside>();
  for (const [aside, test] of tests) {
    for (const row of test(rows.filter((each) => !asides.has(each)))) asides.set(row, aside);
  }
  return asides;
}
