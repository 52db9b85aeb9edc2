/** Reads a list or a table of roads, and says of each line what became of it. */
import { Refusal } from '../../../../core/refusal.js';
import { splitLines } from '../../../../import/fence.js';
import { leftOutAs, type Choices, type Reading, type ReadRow } from '../../../../import/reading.js';
import { linesOf } from '../../../../import/table.js';
import { EMPTY, LIMITS, type Atlas } from '../atlas.js';
import { tidyName } from '../names.js';
import { assemble } from './assemble.js';
import { readCode, startsAsCode } from './code.js';
import { ROLES, type Role } from './columns.js';
import { refuse, unreadable, type Entry, type Line } from './entries.js';
import { unitNamedIn, unitOfTitles } from './lengths.js';
import { markLookalikes } from './lookalikes.js';
import { withHeads } from './neighbours.js';
import { doubtFirstRoad, readCounts, readKey, withoutLineNumbers } from './numbered.js';
import { plain } from './plain.js';
import { markRemarks } from './remarks.js';
import { settle } from './settle.js';
import { listsNeighbours, statementsIn, withoutMark } from './statements.js';
import { readTables, type Table } from './tables.js';
import { markTitles } from './titles.js';
import { readWritten } from './written.js';

export interface RoadList extends Reading<Role, 'counts'> {
  /** Empty if there is a `problem`. */
  atlas: Atlas;
  problem?: Refusal;
  /** The first line that was guessed at. */
  doubt?: Refusal;
}

const COMMENT = /^\s*(?:#(?![,;|\t])|\/\/)/;

/** An empty row or a rule. A bracket may close code, and a lone quotation mark a cell. */
const saysNothing = (text: string): boolean =>
  !/[\p{L}\p{N}[\]{}()]/u.test(text) && text.split('"').length % 2 === 1;

const tooLong = (): Refusal => refuse('tooMuchText', { max: LIMITS.text });

/** The lines that have something to read. Comments, and words around a fence, are set aside. */
function linesIn(text: string): { lines: Line[]; declared?: string } {
  // Other readers refuse JSON, but a graph may well be written so.
  const source: ReturnType<typeof linesOf> = startsAsCode(text)
    ? splitLines(text, LIMITS.text)
    : linesOf(text, tooLong);
  if (source.lines.join('\n').length > LIMITS.text) throw tooLong();
  const lines = source.lines.flatMap((raw, at): Line[] => {
    const line: Line = { line: at + 1, text: plain(raw) };
    if (saysNothing(line.text)) return [];
    if (COMMENT.test(line.text)) line.aside = 'heading';
    else if (source.outside.has(line.line)) {
      line.aside = 'heading';
      if (statementsIn(line.text, false)) line.doubt = refuse('outsideFence', { line: line.line });
    }
    return [line];
  });
  return { lines, declared: source.declared };
}

function readStatements(lines: readonly Line[]): void {
  const unread = lines.filter(({ entries, aside, problem }) => !entries && !aside && !problem);
  const bare = withoutLineNumbers(unread).map((text) => withoutMark(text.replace(COMMENT, '')));
  const hasNeighbours = bare.some(listsNeighbours);
  withHeads(bare).forEach((text, at) => {
    const isHead = text !== bare[at] && text.endsWith(':');
    const entries = isHead ? [] : statementsIn(text, hasNeighbours || text !== bare[at]);
    if (entries) Object.assign(unread[at], { entries, cells: undefined });
  });
}

/** Fills in each line. A row that is unticked keeps its place in a table, but is no evidence. */
function understand(
  lines: readonly Line[],
  choices: Choices<Role>,
  declared?: string,
): Table | undefined {
  if (readWritten(lines)) return undefined;
  readCode(lines);
  const table = readTables(
    lines.filter(({ entries }) => !entries),
    choices,
    choices.separator ?? declared,
  );
  readStatements(lines.filter(({ text }) => text));
  const ticked = lines.filter(
    ({ line, text }) => text && line !== choices.heading && choices.rows?.get(line) !== false,
  );
  settle(ticked);
  markTitles(ticked);
  const used = ticked.filter(({ aside, line }) => !aside || choices.rows?.get(line));
  markLookalikes(used);
  readKey(used);
  readCounts(used);
  doubtFirstRoad(used);
  markRemarks(ticked);
  return table;
}

function cellsOfEntry(entry: Entry): string[] {
  if (entry.kind === 'road')
    return [
      ...entry.ends.map(tidyName),
      `${entry.length.number} ${entry.length.unit ?? ''}`.trim(),
    ];
  if (entry.kind === 'unit') return ['unit:', entry.unit];
  if (entry.kind === 'spot') return [entry.name, `@${entry.x},${entry.y}`];
  return entry.kind === 'name' ? [`${entry.short} =`, entry.name] : [`${entry.kind}:`, entry.name];
}

/** A table's own cells; else what the line was taken to say; else the line. */
function cellsOf({ text, cells, entries = [], problem }: Line, isLeftOut: boolean): string[] {
  if (cells) return cells;
  if (problem || isLeftOut || !entries.length) return [text.trim()];
  if (entries.length === 1) return cellsOfEntry(entries[0]);
  // Several roads share the three columns, in the same order in each.
  const parts = entries.map(cellsOfEntry);
  const isOneTown = parts.every(([from]) => from === parts[0][0]);
  return ROLES.map((_, column) =>
    (!column && isOneTown ? parts.slice(0, 1) : parts)
      .flatMap((each) => each[column] ?? [])
      .join(' · '),
  );
}

/** Throws a `Refusal` only for what is not text, or is too long. */
export function readRoads(text: string, choices: Choices<Role>): RoadList {
  const { lines: all, declared } = linesIn(text);
  for (const line of all) if (choices.rows?.get(line.line)) line.aside = line.doubt = undefined;
  const table = understand(
    all.filter(({ aside }) => !aside),
    choices,
    declared,
  );
  const lines = all.filter((line) => line.text);
  const heading = table?.heading ?? (choices.heading || undefined);
  const rows = lines.map((line): ReadRow<'counts'> => {
    const row = { line: line.line, cells: [] };
    const leftOut = line.line === heading ? 'heading' : leftOutAs(row, choices, line.aside);
    return { ...row, cells: cellsOf(line, !!leftOut), leftOut };
  });
  const used = lines.filter((_, at) => !rows[at].leftOut);
  const list = {
    rows,
    heading,
    roles: table?.roles ?? [],
    fixedRoles: table ? undefined : ROLES,
    atlas: EMPTY,
    doubt: lines.find((line) => line.doubt)?.doubt,
  };
  const broken = used.find(({ entries, problem }) => problem ?? !entries);
  if (broken) return { ...list, doubt: undefined, problem: broken.problem ?? unreadable(broken) };
  const titles = lines.filter(
    ({ text }, at) => rows[at].leftOut === 'heading' && !COMMENT.test(text),
  );
  // The heading of a table with columns speaks only of its own columns.
  const corner = list.roles.length
    ? undefined
    : titles.find(({ line }) => line === heading)?.cells?.find(Boolean);
  const unit =
    unitNamedIn(corner ?? '') ??
    unitOfTitles(titles.filter(({ line }) => line !== heading).map(({ text }) => text));
  try {
    return { ...list, atlas: assemble(used, unit) };
  } catch (error) {
    if (error instanceof Refusal) return { ...list, problem: error };
    throw error;
  }
}

export function checkRoads({ problem }: RoadList): void {
  if (problem) throw problem;
}
