/** Whose each link is, in a table such as a form's responses. Only its own row is asked. */
import { guessRoles, headingOf, type Heading } from '../../../classroom/pupils/list/columns.js';
import { nameIn } from '../../../classroom/pupils/list/full-name.js';
import { findCodes } from '../../../classroom/transport/codec.js';
import { kindOf, mostly } from '../../../import/cells.js';
import { isRule } from '../../../import/list-marks.js';
import { UNUSED } from '../../../import/reading.js';
import { CELL_MARKS, SEPARATORS } from '../../../import/separator.js';
import { readTable } from '../../../import/table.js';
import { namedByLine, type Named } from './line-names.js';
import { namesThing } from './message-words.js';

/** Gives a row's name. */
type Naming = (row: string[]) => string;

/** The columns are guessed from this many. */
const SAMPLE_ROWS = 60;
/** A line with a link in a row of a spreadsheet that was pasted, or of a Markdown table. */
const IN_TABLE = /^(?:\||[^\t\n]*[^\s:.)•-]\t).*Recess\d/m;

const hasLink = (cell: string): boolean => findCodes(cell).length > 0;

function headingFor(cell: string): Heading {
  const heading = headingOf(cell);
  return namesThing(cell) ? { ...heading, part: undefined, isOther: true } : heading;
}

/** By the columns that a class list would take or, for want of any, by e-mail addresses. */
function namingBy(columns: number[], heading: string[], rows: string[][]): Naming | undefined {
  const cellsOf = (row: string[]): string[] =>
    columns.map((at) => (hasLink(row[at] ?? '') ? '' : (row[at] ?? '').replace(/:$/, '')));
  const sample = rows.slice(0, SAMPLE_ROWS).map(cellsOf);
  const headings = columns.map((at) => headingFor(heading[at] ?? ''));
  const roles = guessRoles(sample, headings, false);
  if (roles.some((role) => role !== UNUSED)) return (row) => nameIn(cellsOf(row), roles).name;
  const mail = columns.findIndex((_, at) => mostly(sample, (row) => kindOf(row[at]) === 'address'));
  return mail < 0 ? undefined : (row) => cellsOf(row)[mail].replace(/@\S+$/, '');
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
  const columns = [...Array(width).keys()];
  let [naming, from] = [namingBy(columns, heading, rows), 0];
  // A chat may have a tab after each time stamp.
  if (!isTable && !naming) return undefined;
  // Two lists may stand side by side, each with a column that is headed as names, or with no headings.
  const linked = columns.filter((at) => rows.some((row) => hasLink(row[at] ?? '')));
  const isHeaded = heading.some((cell) => headingFor(cell).part);
  const namings = new Map(
    linked.map((at) => {
      const own = columns.slice(from, at);
      const hasNames = !isHeaded || own.some((column) => headingFor(heading[column] ?? '').part);
      [naming, from] = [(hasNames && namingBy(own, heading, rows)) || naming, at + 1];
      return [at, naming];
    }),
  );
  return rows.flatMap((row) =>
    row.flatMap((cell, at) => {
      if (!hasLink(cell)) return [];
      const name = namings.get(at)?.(row);
      return name
        ? [...new Set(findCodes(cell))].map((code) => ({ code, name }))
        : namedByLine(cell);
    }),
  );
}
