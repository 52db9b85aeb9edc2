/** Finds the rows of a maze in a text, and how their cells are set out. */
import { refusals } from '../core/refusal.js';
import { partsOf, plainLines, textOf, type Part } from '../import/fence.js';
import { gridSeparator } from '../import/separator.js';
import { MAX_SIDE } from './maze.js';
import { texts } from '../compiled/en/maze.js';

const refuse = refusals(texts);

/** The largest maze with a separator after every tile, and room for a title. */
export const MAX_TEXT = 8_100_000;
const MOST_TITLE_LINES = 8;
/** The highest maze, and room for blank lines. */
const MOST_LINES = MAX_SIDE + 1000;

export interface Layout {
  /** Without the blanks at their ends. */
  rows: string[];
  /** The line number of the first row. */
  line: number;
  /** Empty where cells stand side by side. */
  separator: string;
  /** How many characters at the start of every row are blank. */
  margin: number;
}

const BLANK = /[\s,;"]/;

function trimBlanks(line: string): string {
  let end = line.length;
  while (end && BLANK.test(line[end - 1])) end--;
  return line.slice(0, end);
}

/** Words, as opposed to a row with a slip in it. S and E count as neither, being letters too. */
function isTitle(line: string): boolean {
  const sample = line.slice(0, 400);
  const fields = sample.match(/[^\s,;"]+/g) ?? [];
  const tiles = fields.filter((field) => /^[01#@█.$]$/.test(field)).length;
  // A spreadsheet's row with a word, such as an error, in one of its cells.
  if (tiles > 2 && tiles * 2 > fields.length) return false;
  const cells = sample.match(/[01#@█.$]/g)?.length ?? 0;
  const foreign = sample.match(/[^01#@█.$se\s,;"]/gi)?.length ?? 0;
  return foreign >= Math.max(1, Math.min(3, cells), cells / 3);
}

export function marginOf(rows: string[], content: RegExp): number {
  return Math.min(...rows.map((row) => row.search(content)));
}

/** A table's separator, a space, or nothing where tiles stand side by side. */
export function separatorOf(rows: string[]): string {
  const delimiter = gridSeparator(rows);
  if (delimiter) return delimiter;
  const touching = rows.filter((row) => /\S\S/.test(row));
  if (touching.length > 1 || touching.some((row) => /\S{4}/.test(row))) return '';
  const margin = marginOf(rows, /\S/);
  const offBeat = (row: string): boolean => {
    for (let at = margin + 1; at < row.length; at += 2)
      if (row[at] > ' ' && row[at] !== '\u00a0') return true;
    return false;
  };
  return rows.filter(offBeat).length * 4 < rows.length ? ' ' : '';
}

/** Three different letters running. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u;

/** It has three lines of one length running, and no word in them. */
function isDrawn({ text }: Part): boolean {
  const lines = text.slice(0, 50_000).split('\n');
  const widths = lines.map((line) => (WORD.test(line) ? 0 : line.trim().length));
  return widths.some(
    (width, at) => width > 2 && width === widths[at + 1] && width === widths[at + 2],
  );
}

/** The first drawing, in a fence or beside one, or else the first fenced text. Lines keep their numbers. */
export function withoutFence(text: string): string {
  if (text.length > MAX_TEXT) throw refuse('tooBig', { max: MAX_SIDE });
  const parts = partsOf(text, { drawing: true });
  const fenced = parts.find(({ fence }) => fence);
  const maze = fenced && (parts.find(isDrawn) ?? fenced);
  return textOf(parts, (part) => !maze || part === maze);
}

/** Without the blanks at their ends. */
export function linesOf(text: string): string[] {
  const lines = plainLines(text, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw refuse('tooBig', { max: MAX_SIDE });
  return lines.map(trimBlanks);
}

export function layoutOf(text: string): Layout {
  const lines = linesOf(text);
  const top = lines.findIndex(Boolean);
  if (top < 0) throw refuse('noMaze');
  let titles = 0;
  const body = lines.findIndex((line) => line && !(isTitle(line) && titles++ < MOST_TITLE_LINES));
  // A text that is all words is refused at its first one.
  const first = body < 0 || titles > MOST_TITLE_LINES ? top : body;
  const rows = lines.slice(first, lines.findLastIndex(Boolean) + 1);
  if (rows.length > MAX_SIDE) throw refuse('tooBig', { max: MAX_SIDE });
  const filled = rows.filter(Boolean);
  const separator = separatorOf(filled);
  const margin = marginOf(
    filled,
    separator > ' ' || separator === '\t' ? RegExp(`[^${separator}]`) : /\S/,
  );
  return { rows, line: first + 1, separator, margin };
}
