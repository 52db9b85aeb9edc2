/** The names in a class list, as it is pasted or as a spreadsheet or a school's system saves it. */
import { mostly } from '../../import/cells.js';
import type { Refusal } from '../../core/refusal.js';
import { PEOPLE_WORDS } from '../../import/headings/people.js';
import {
  leftOutAs,
  UNUSED,
  type Choices,
  type Reading,
  type ReadRow,
  type TableReader,
} from '../../import/reading.js';
import { CELL_MARKS, SEPARATORS } from '../../import/separator.js';
import { linesOf, readTable, type Row } from '../../import/table.js';
import { refuseLesson } from '../lesson/errors.js';
import { LIMITS } from '../lesson/limits.js';
import { refuseClass } from './errors.js';
import { guessRoles, withRole, type Heading } from './list/columns.js';
import { nameIn, styleOf, type Named, type Role } from './list/full-name.js';
import { filled, headingRow, headingsOf, namesColumns } from './list/heading-row.js';
import { runningNames } from './list/one-line.js';
import { nonPupils, SAMPLE_ROWS, type Aside } from './list/other-rows.js';
import { listsIn, rolesSideBySide } from './list/side-by-side.js';
import { framing } from './list/title-rows.js';

export const MOST_PUPILS = 500;
const MOST_MB = 5;
/** An export may have a row for each piece of a pupil's work. */
const MOST_ROWS = MOST_PUPILS * 10;
/** More make too many pupils even without parents and teachers, who are then not looked for. */
const MOST_NAMES = MOST_PUPILS * 4;
/** Of names that follow each other, with their addresses. */
const LONGEST_RUN = MOST_PUPILS * LIMITS.name * 2;

const { dash, colon, gap } = SEPARATORS;
/** What people type between a name and a note. */
const NOTE_MARKS = [dash, colon, gap];

/** Why a row is not a pupil. */
export type Reason = Exclude<Aside, 'heading'> | 'noName' | 'long';

export interface ClassList extends Reading<Role, Reason> {
  pupils: Named[];
  names: string[];
}

export const tooManyPupils = (): Refusal => refuseLesson('classTooLong', { max: MOST_PUPILS });

/** Names that follow each other on a line, each as a row of its own. */
function runningRows(lines: string[]): Row[] | undefined {
  if (lines.join().length > LONGEST_RUN) {
    if (lines.length === 1) throw tooManyPupils();
    return undefined;
  }
  const title =
    lines.length > 1 && /^[^,;\t]*[\p{N}:：][^,;\t]*$/u.test(lines[0]) ? [lines[0]] : [];
  const names = lines.length <= SAMPLE_ROWS ? runningNames(lines.slice(title.length)) : undefined;
  const rows = names && [...title, ...names].map((name, at) => ({ line: at + 1, cells: [name] }));
  // A row of column names with nothing under it is no class.
  return names && !namesColumns({ line: 1, cells: names }) ? rows : undefined;
}

/** `isProse` if a space follows each comma, as people type and programs do not. */
function tableOf(text: string, separator?: string): { rows: Row[]; isProse: boolean } {
  const { lines, outside } = linesOf(text, tooManyPupils);
  const inside = lines.filter((line, at) => /[^\s,;]/.test(line) && !outside.has(at + 1));
  if (inside.length > MOST_ROWS * 2) throw tooManyPupils();
  const running = (separator ?? '\t') === '\t' ? runningRows(inside) : undefined;
  if (running) return { rows: running, isProse: false };
  const isHeading = (cells: string[]): boolean => namesColumns({ line: 1, cells });
  const read = (marks: string[]): Row[] => readTable(text, { marks, separator, isHeading });
  const isSplit = (rows: Row[]): boolean => mostly(rows, (row) => filled(row).length > 1);
  const rows = read(CELL_MARKS);
  const hasColumns = isSplit(rows) || (rows[headingRow(rows)]?.cells.length ?? 0) > 1;
  if (!separator && !hasColumns) {
    const noted = read(NOTE_MARKS);
    if (isSplit(noted) || inside.some((line) => line.includes(dash))) {
      return { rows: isSplit(noted) ? noted : read([dash]), isProse: false };
    }
  }
  const isProse = inside.every((line) => !/\t|[;|]\s*\S|,[^\s,]/.test(line.trim()));
  return { rows, isProse };
}

/** The list as these choices read it, which may give no pupils or too many. */
function listOf(text: string, choices: Choices<Role>): ClassList {
  if (text.length > MOST_MB * 1e6) throw tooManyPupils();
  const { rows, isProse } = tableOf(text, choices.separator);
  if (rows.length > MOST_ROWS) throw tooManyPupils();
  const { heading } = choices;
  const top =
    heading === undefined ? headingRow(rows) : rows.findIndex(({ line }) => line === heading);
  const width = Math.max(1, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const headings = headingsOf(rows, top, width);
  const frame = framing(rows, top);
  const sample = rows
    .filter((row) => !leftOutAs(row, choices, frame.get(row)))
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells);
  const guess = (cells: string[][], above: Heading[]): Role[] => guessRoles(cells, above, isProse);
  const roles =
    choices.roles?.length === width
      ? choices.roles
      : (rolesSideBySide(sample, rows[top]?.cells ?? [], headings, guess) ??
        guess(sample, headings));
  const endsWithGiven = headings.some(
    ({ kinds }, column) =>
      roles[column] !== UNUSED && (kinds.includes('givenLast') || kinds.includes('wholeGivenLast')),
  );
  const lists = listsIn(roles).map((own) => {
    const style = { ...styleOf(sample, own), endsWithGiven };
    const named = rows.map((row) => ({ ...row, ...nameIn(row.cells, own, style) }));
    const body = named.filter((_, at) => !frame.has(rows[at]));
    const isSchool = new Set(body.map(({ name }) => name)).size > MOST_NAMES;
    const asides = nonPupils(isSchool ? [] : body, headings, roles);
    return named.map((row, at) => {
      const { name, others } = row;
      const fault = name ? (name.length > LIMITS.name ? 'long' : undefined) : 'noName';
      const leftOut: ReadRow<Reason>['leftOut'] =
        leftOutAs(row, choices, frame.get(rows[at]) ?? asides.get(row)) ?? fault;
      return { name, others, leftOut, unusable: !!fault };
    });
  });
  const read = rows.map((row, at): ReadRow<Reason> => {
    const across = lists.map((list) => list[at]);
    const { leftOut, unusable } =
      across.find((each) => !each.leftOut) ?? across.find((each) => !each.unusable) ?? across[0];
    return { ...row, leftOut, unusable };
  });
  const pupils = lists
    .flat()
    .flatMap(({ name, others, leftOut }) => (leftOut ? [] : { name, others }));
  const names = pupils.map(({ name }) => name);
  return { rows: read, roles, heading: rows[top]?.line, pupils, names };
}

export const CLASS_LISTS: TableReader<ClassList> = {
  mostMB: MOST_MB,
  marks: [...CELL_MARKS, ...NOTE_MARKS],
  known: Object.values(PEOPLE_WORDS).join(),
  read: listOf,
  withRole,
  check({ names }) {
    if (names.length > MOST_PUPILS) throw tooManyPupils();
    if (!names.length) throw refuseClass('noNames');
  },
};

/** `Muñoz Ruiz, José Luis` is read as two pupils. Gives the choices that make one of such a text. */
export function asOnePupil(text: string): { name: string; choices: Choices<Role> } | undefined {
  const separator = /^[^,，،\n\t@]+([,，،])[^,，،\n\t@]+$/.exec(text.trim())?.[1];
  const choices: Choices<Role> = { separator, roles: ['family', 'given'] };
  const [name] = separator ? listOf(text, choices).names : [];
  return name ? { name, choices } : undefined;
}

/** Throws a `Refusal` that names the cause if the text has no names, or is over a limit. */
export function readClassList(text: string, choices: Choices<Role> = {}): ClassList {
  const list = listOf(text, choices);
  CLASS_LISTS.check(list);
  return list;
}
