/** Reads a word list as people, spreadsheets, Anki and Quizlet write one. */
import { range } from '../core/grid.js';
import { excerpt } from '../core/refusal.js';
import { isMarkedList, isRule, LIST_MARK, ROW_NUMBER } from '../import/list-marks.js';
import { leftOutAs, UNUSED, type Choices, type Reading, type ReadRow } from '../import/reading.js';
import { tidy, type Row } from '../import/table.js';
import { LANGUAGE_TAG, LIMITS, PICTURE, RECORDING, type WordCard } from './deck.js';
import { listTooLong, refuseList } from './errors.js';
import { guessRoles, sideOf, type Role } from './list-columns.js';
import { columnNames, headingOf } from './list-heading.js';
import { PICTURE_TAG, withoutMarkup } from './list-markup.js';
import { wordTable, type Table } from './list-table.js';
import { FORMAT } from './write-list.js';

/** Why a row cannot be a card. */
export type Fault = 'incomplete' | 'long';
/** Why a line is not a card or, for `extra`, not all of it is used. */
export type Remark = 'heading' | Fault | 'extra';

export interface WordList extends Reading<Role, Fault> {
  cards: WordCard[];
  /** `pictures` if it has Anki's pictures, which are not in the file. */
  columns: { role: Role; language?: string; pictures: boolean }[];
  /** Of the words and of the meanings, where the list says. */
  languages: (string | undefined)[];
  /** Line numbers, from 1. */
  remarks: Record<Remark, number[]>;
}

/** How far down a row of column names can be, under a title. */
const HEADING_ROWS = 8;
/** A Markdown heading or a comment. */
const TITLE = /^#{1,6} /;
const SECTION =
  /^(unit|lesson|chapter|week|lektion|kapitel|woche|leçon|unité|unidad|lección|урок) \d+$/i;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const widthOf = (rows: string[][]): number =>
  rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 2);
const isFull = (row: Row): boolean => filled(row).length > 1;
const isTitle = (row: Row): boolean => !!row.outside || TITLE.test(filled(row)[0] ?? '');
const isLine = (row?: Row): boolean => isRule(row?.cells ?? []);

/** Without Anki's bookkeeping and markup, or the apostrophe that guards a formula in our export. */
function plainRows({ settings, rows }: Table): Row[] {
  const aside = ['guid', 'notetype', 'deck', 'tags'].map(
    (name) => Number(settings.get(`${name} column`)) - 1,
  );
  const plain = (cell: string): string =>
    settings.has('recess')
      ? tidy(cell.replace(/^'(?='*[=+\-@])/, ''))
      : tidy(withoutMarkup(cell, settings.get('html')));
  return rows.map((row) => ({
    ...row,
    cells: row.cells.filter((_, column) => !aside.includes(column)).map(plain),
  }));
}

/** The index of the row of column names, or -1. */
function namesRow(rows: Row[]): number {
  const named = rows
    .slice(0, HEADING_ROWS)
    .findIndex(
      (row, at) => isFull(row) && !row.outside && (headingOf(row.cells) || isUnderlined(rows, at)),
    );
  const above = rows.slice(0, named).filter((row) => isFull(row) && !isTitle(row) && !isLine(row));
  // A title may hold a comma, but under two full rows this is a card that only looks like names.
  return named >= 0 && above.length < 2 ? named : -1;
}

/** As the column names of a Markdown table are. In a grid with a rule under every row, none is. */
function isUnderlined(rows: Row[], at: number): boolean {
  const [below, ruled] = [rows[at + 1], isLine(rows[at + 3]) && isLine(rows[at - 1])];
  return isLine(below) && isFull(below) && below.line === rows[at].line + 1 && !ruled;
}

/** Titles, column names and rules. Takes the bullets or numbers off the other rows. */
function takeHeadings(rows: Row[], top: number): Set<Row> {
  const names = rows[top]?.cells.join();
  const isHeading = (row: Row, at: number): boolean =>
    at <= top ||
    row.cells.join() === names ||
    isTitle(row) ||
    isLine(row) ||
    (top >= 0 && isUnderlined(rows, at) && !isLine(rows[at - 1]));
  const headings = new Set(rows.filter(isHeading));
  const items = rows.filter((row) => isFull(row) && !headings.has(row));
  const sections = items.filter((row) => SECTION.test(filled(row)[0]) && filled(row).length < 3);
  if (sections.length * 2 < items.length) sections.forEach((row) => headings.add(row));
  if (!isMarkedList(items.map((row) => filled(row)[0]))) return headings;
  const first = items.findIndex((row) => LIST_MARK.test(filled(row)[0]));
  items.slice(0, first).forEach((row) => headings.add(row));
  for (const { cells } of items) {
    const column = cells.findIndex(Boolean);
    cells[column] = cells[column].replace(LIST_MARK, '');
  }
  return headings;
}

function checkSettings({ settings }: Table): void {
  const language = settings.get('language');
  if (Number(settings.get('recess')) > FORMAT) throw refuseList('listVersion');
  if (language && !LANGUAGE_TAG.test(language)) {
    throw refuseList('listLanguage', { value: excerpt(language) });
  }
}

/** A row's card, and whether some of its text is `extra`, or why it has none. */
function cardOf(
  cells: string[],
  roles: readonly Role[],
): { card?: WordCard; fault?: Fault; extra?: boolean } {
  const [word, meaning] = [sideOf(cells, roles, 'word'), sideOf(cells, roles, 'meaning')];
  if (!word || !meaning) return { fault: 'incomplete' };
  if (Math.max(word.length, meaning.length) > LIMITS.letters) return { fault: 'long' };
  const rest = cells.filter((cell, column) => cell && roles[column] === 'unused');
  const picture = rest.find((cell) => PICTURE.test(cell));
  const recording = rest.find((cell) => RECORDING.test(cell));
  const extra = rest.some(
    (cell) => cell !== picture && cell !== recording && !ROW_NUMBER.test(cell),
  );
  const card = { word, meaning, ...(picture && { picture }), ...(recording && { recording }) };
  return { card, extra };
}

/** The list as these choices read it, which may give no cards or too many: see `checkCards`. */
export function listOf(text: string, choices: Choices<Role> = {}): WordList {
  const table = wordTable(text, choices.separator);
  checkSettings(table);
  const plain = plainRows(table);
  const { heading } = choices;
  const top =
    heading === undefined ? namesRow(plain) : plain.findIndex(({ line }) => line === heading);
  // In our own export, whatever follows the column names is a card.
  const own = table.settings.has('recess');
  const headings = own ? new Set(plain.slice(0, top + 1)) : takeHeadings(plain, top);
  const asideOf = (row: Row): 'heading' | 'unticked' | undefined =>
    leftOutAs(row, choices, headings.has(row) ? 'heading' : undefined);
  const full = plain.filter((row) => isFull(row) && !asideOf(row)).map(({ cells }) => cells);
  const width = widthOf(plain.map(({ cells }) => cells));
  const names = columnNames(plain[top]?.cells ?? []);
  const likely = guessRoles(full, widthOf(full), names);
  const guessed = range(width).map((column) => likely[column] ?? UNUSED);
  const roles = choices.roles?.length === width ? choices.roles : guessed;

  const cards: WordCard[] = [];
  const remarks: WordList['remarks'] = { heading: [], incomplete: [], long: [], extra: [] };
  const rows = plain.map((row): ReadRow<Fault> => {
    const { card, fault, extra } = cardOf(row.cells, roles);
    const leftOut = asideOf(row) ?? fault;
    if (card && !leftOut) cards.push(card);
    const remark = leftOut ?? (extra ? 'extra' : undefined);
    if (remark && remark !== 'unticked') remarks[remark].push(row.line);
    return { ...row, leftOut, unusable: !card };
  });
  const declared = table.settings.get('language');
  const columns = roles.map((role, column) => ({
    role,
    language: (guessed[column] === 'word' && declared) || names[column]?.language,
    pictures: !cards.length && table.rows.some(({ cells }) => cells[column]?.match(PICTURE_TAG)),
  }));
  const languages = [roles.indexOf('word'), roles.indexOf('meaning')].map(
    (column) => columns[column]?.language,
  );
  return { rows, roles, heading: plain[top]?.line, cards, columns, languages, remarks };
}

export function checkCards({ cards, columns }: WordList): void {
  if (cards.length > LIMITS.cards) throw listTooLong();
  if (cards.length) return;
  if (columns[0].pictures) throw refuseList('listPictureFronts');
  throw refuseList(columns[1].pictures ? 'listPictureBacks' : 'listEmpty');
}

/** Throws a `Refusal` that names the cause if the text is no word list, or is over a limit. */
export function readList(text: string, choices: Choices<Role> = {}): WordList {
  const list = listOf(text, choices);
  checkCards(list);
  return list;
}
