/** Turns text into rows of cells. Every reader of tables and lists starts here. */
import type { Refusal } from '../core/refusal.js';
import { refuseImport } from './errors.js';
import { splitLines, type Lines } from './fence.js';
import { guessSeparator, split, type Dialect } from './separator.js';

export interface Row {
  /** Where it starts in the text, from 1. */
  line: number;
  cells: string[];
  /** It stands around a Markdown fence, so it is most likely a remark. */
  outside?: boolean;
}

export const MOST_LINES = 50_000;
const MOST_COLUMNS = 256;

const NOT_TEXT = /^(PK\p{Cc}|%PDF|\s*(<!doctype|<html|<table|<\?xml|\{\\rtf|\[?\s*\{\s*"))/iu;
/** Excel reads and writes a first line that names the separator. */
const DECLARED = /^"?sep=(.)"?[,;\t]*$/i;

function checkText(text: string): void {
  if (NOT_TEXT.test(text.slice(0, 200)) || text.includes('\0\0\0')) throw refuseImport('notText');
  const unreadable = text.search(/[\0\ufffd]/);
  if (unreadable < 0) return;
  throw refuseImport('badLetters', { line: text.slice(0, unreadable).split(/\r\n?|\n/).length });
}

/** A spreadsheet can save a million empty rows after the last that has anything in it. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  for (let at = end - 1; at >= 0 && ',;\t\r\n \x1a'.includes(text[at]); at--) {
    if ('\r\n\x1a'.includes(text[at])) end = at;
  }
  return text.slice(0, end);
}

const tooManyRows = (): Refusal => refuseImport('tooManyRows', { max: MOST_LINES });

/** Refuses what is not text. `declared` is the separator that the first line names, and is empty. */
export function linesOf(text: string, tooLong = tooManyRows): Lines & { declared?: string } {
  checkText(text);
  const { lines, outside } = splitLines(withoutEmptyEnd(text), MOST_LINES);
  if (lines.length > MOST_LINES) throw tooLong();
  const top = lines.findIndex((line) => line.trim());
  const declared = DECLARED.exec(lines[top]?.slice(0, 200) ?? '')?.[1];
  if (declared) lines[top] = '';
  // A spreadsheet that saves the file again keeps the declaration but changes the separator.
  const holds = declared && lines.some((line) => line.includes(declared));
  return { lines, outside, declared: holds ? declared : undefined };
}

export function separatorOf({ lines, outside }: Lines, dialect: Dialect): string {
  return guessSeparator(lines.filter((_, at) => !outside.has(at + 1)).join('\n'), dialect);
}

/** The rows that have something in them, with their cells as they were written. */
export function rowsOf({ lines, outside }: Lines, separator: string): Row[] {
  const { data, errors } = split(lines.join('\n').trimEnd(), separator);
  const rows: Row[] = [];
  let line = 1;
  for (const [index, cells] of data.entries()) {
    if (index === errors[0]?.row) throw refuseImport('openQuote', { line });
    const width = cells.findLastIndex((cell) => cell.trim()) + 1;
    if (width > MOST_COLUMNS) throw refuseImport('tooManyColumns', { line, max: MOST_COLUMNS });
    const row = { line, cells: cells.slice(0, MOST_COLUMNS) };
    if (width) rows.push(outside.has(line) ? { ...row, outside: true } : row);
    line += cells.join('').split('\n').length;
  }
  return rows;
}

/** One line, with single spaces, accents joined to their letters, and nothing unprintable. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufffd\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize()
    .trim();
}

export interface TableOptions extends Dialect {
  /** Overrides what the text declares or seems to use. */
  separator?: string;
  /** For a text of more than `MOST_LINES`, in the words of the reader's own limit. */
  tooLong?(): Refusal;
}

/** The steps above in one, with tidy cells. Throws a `Refusal` that names the cause. */
export function readTable(text: string, options: TableOptions): Row[] {
  const lines = linesOf(text, options.tooLong);
  const separator = options.separator ?? lines.declared ?? separatorOf(lines, options);
  return rowsOf(lines, separator).map((row) => ({ ...row, cells: row.cells.map(tidy) }));
}
