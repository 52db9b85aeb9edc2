/** The ways that the rows of a grid are written. Each gives a row as one character for each cell. */
import { gridSeparator, split } from '../../../import/separator.js';

/** What is drawn or written between cells. */
const BETWEEN = /[\s|+!:,;"'[\]{}()─-╿]/g;

export const isRule = (line: string): boolean =>
  /[-=_─-╿]/.test(line) && !/[^\s|+!:*.'=_─-╿-]/.test(line) && !/\.[\s|│║]*\./.test(line);

/** Every cell has a character, and anything else is drawn around them. */
export function drawnRows(lines: string[]): string[] {
  const unlabelled = (line: string): string => line.replace(/^\s*[a-i](?=[\s|:])/i, '');
  return lines.map((line) => unlabelled(line).replace(BETWEEN, '')).filter(Boolean);
}

/** Nothing unless the lines are a table's. */
export function fieldsOf(lines: string[]): string[][] | undefined {
  const separator = gridSeparator(lines);
  // A spreadsheet may have put a whole row in quotation marks.
  return separator ? split(lines.join('\n').replaceAll('"', ''), separator).data : undefined;
}

/** A table's lines, with a space for each empty field. Nothing unless each field is one cell. */
export function tableOf(lines: string[]): string[] | undefined {
  const cell = (field: string): string =>
    field.replace(/\s|(?<=\d)(\.0+(e\+0+)?|e\+0+)/gi, '') || ' ';
  const table = fieldsOf(lines)?.map((fields) => fields.map(cell));
  if (!table || table.some((fields) => fields.some(({ length }) => length > 1))) return undefined;
  return table.map((fields) => (fields.length > 1 ? fields.join('') : fields[0].trim()));
}

/** The rows of grids that show their whole width and height. They may have an empty margin. */
export function tableRows(table: string[]): string[] {
  const rows = table.filter(Boolean);
  const filled = rows.filter((row) => row.trim());
  // Where blanks are written out, a short row is a slip, and is not filled up.
  const writtenOut = /[^1-9 ]/.test(rows.join('')) && !rows.some((row) => /\S +\S/.test(row));
  if (writtenOut) return filled.map((row) => row.trim());
  const left = filled.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const right = filled.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const top = rows.findIndex((row) => row.trim());
  const bottom = rows.findLastIndex((row) => row.trim()) + 1;
  const cut = (part: string[], from: number, width: number): string[] =>
    part.map((row) => row.slice(from).padEnd(width).slice(0, width).replaceAll(' ', '0'));
  // An outer row or column may be all blanks, so a table of the right shape is taken whole.
  if (rows.length === widest && [3, 4, 6, 9].includes(widest)) return cut(rows, 0, widest);
  const side = right - left;
  return cut(filled.length % side ? rows.slice(top, bottom) : filled, left, side);
}

/** Blanks are spaces, so a digit's place in its line tells its column. Every column needs a digit. */
export function spacedRows(lines: string[]): string[] {
  const rows = lines.filter((line) => line.trim());
  const places = rows.flatMap((row) => [...row.matchAll(/\d/g)].map(({ index }) => index));
  const columns = [...new Set(places)].sort((a, b) => a - b);
  if (columns.length > 9 || /[^1-9]/.test(rows.join('').replace(BETWEEN, ''))) return [];
  return rows.map((row) => columns.map((at) => (/\d/.test(row[at]) ? row[at] : '0')).join(''));
}
