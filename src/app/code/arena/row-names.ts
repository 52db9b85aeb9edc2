/** Whose each link is, in a table such as a form's responses. Only its own row is asked. */
import { findCodes } from '../../../classroom/transport/codec.js';
import { isRepeated, kindOf } from '../../../import/cells.js';
import { peopleWords, type PeopleWord } from '../../../import/headings/people.js';
import { isRule } from '../../../import/list-marks.js';
import { CELL_MARKS, SEPARATORS } from '../../../import/separator.js';
import { readTable } from '../../../import/table.js';
import type { Named } from './line-names.js';

interface Column {
  at: number;
  /** What the words of its heading are. */
  words: (PeopleWord | undefined)[];
  /** The filled cells of the rows with links. */
  cells: string[];
}

const NAMING: PeopleWord[] = ['name', 'whole', 'familyFirst', 'given', 'family', 'pupil'];
const NOT_NAMING: PeopleWord[] = ['other', 'staff', 'aside', 'id', 'figures'];
/** A line with a link in a row of a spreadsheet that was pasted, or of a Markdown table. */
const IN_TABLE = /^(?:\||[^\t\n]*[^\s:.)•-]\t).*Recess\d/m;

const hasLink = (cell: string): boolean => findCodes(cell).length > 0;
const says = ({ words }: Column, kinds: PeopleWord[]): boolean =>
  kinds.some((kind) => words.includes(kind));
const holds = ({ cells }: Column, kind: string): boolean =>
  cells.filter((cell) => kindOf(cell) === kind && !hasLink(cell)).length * 2 > cells.length;
const mayName = (column: Column): boolean => holds(column, 'text') && !says(column, NOT_NAMING);

/** "Name" comes before "Name of your game", and a name's two parts go together. */
function byHeading(columns: Column[]): Column[] | undefined {
  const unknown = ({ words }: Column): number => words.filter((kind) => !kind).length;
  const named = columns
    .filter((column) => mayName(column) && says(column, NAMING))
    .sort((a, b) => unknown(a) - unknown(b));
  const [given, family] = (['given', 'family'] as const).map((kind) =>
    named.find((column) => says(column, [kind])),
  );
  const plain = named.find((column) => column !== given && column !== family);
  if (given && family) return [given, family];
  if (plain && (given || family) && !unknown(plain) && !says(plain, ['whole']))
    return [given ?? plain, family ?? plain];
  return named.length ? [named[0]] : undefined;
}

/** The first column of words that differ or, for want of one, of e-mail addresses. */
function byCells(columns: Column[]): Column[] | undefined {
  const found =
    columns.find((column) => mayName(column) && !isRepeated(column.cells)) ??
    columns.find((column) => holds(column, 'address'));
  return found && [found];
}

/** Nothing unless the text is a table with more than a link in its rows. */
export function namedByRow(text: string, isTable: boolean): Named[] | undefined {
  if (!isTable && !IN_TABLE.test(text)) return undefined;
  const marks = isTable ? CELL_MARKS : [SEPARATORS.tab, SEPARATORS.pipe];
  const all = readTable(text, { marks }).map(({ cells }) => cells);
  const isFull = (row: string[]): boolean => row.filter(Boolean).length > 1 && !isRule(row);
  const rows = all.filter((row) => row.some(hasLink));
  if (rows.filter(isFull).length * 2 <= rows.length) return undefined;
  const heading = all.slice(0, all.indexOf(rows[0])).findLast(isFull) ?? [];
  const width = Math.max(...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    words: peopleWords(heading[at] ?? '').map(({ kind }) => kind),
    cells: rows.map((row) => row[at]).filter(Boolean),
  }));
  const find = byHeading(columns) ? byHeading : byCells;
  // A chat may have a tab after each time stamp.
  if (!isTable && !find(columns)) return undefined;
  // Two lists may stand side by side, each with its own names.
  let [naming, from] = [find(columns), 0];
  const namings = columns.map(({ at, cells }) => {
    if (!cells.some(hasLink)) return undefined;
    [naming, from] = [find(columns.slice(from, at)) ?? naming, at + 1];
    return naming;
  });
  const nameIn = (row: string[], at: number): string =>
    (namings[at] ?? [])
      .map((column) => row[column.at]?.replace(/(@\S+|:)$/, ''))
      .filter((part) => part && !hasLink(part))
      .join(' ');
  return rows.flatMap((row) =>
    row.flatMap((cell, at) =>
      [...new Set(findCodes(cell))].map((code) => ({ code, name: nameIn(row, at) })),
    ),
  );
}
