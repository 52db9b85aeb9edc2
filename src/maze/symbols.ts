/** Finds the table of symbols in a maze's text, whatever they are and whatever surrounds them. */
import { split } from '../import/separator.js';
import { marginOf, separatorOf } from './layout.js';
import { lineDrawing } from './line-drawing.js';
import { listing, stringRows } from './listing.js';

export interface Symbols {
  /** An empty cell is a space. */
  rows: string[][];
  /** The numbers above the maze: its size, then perhaps the places of the start and the exit. */
  numbers: number[];
}

const NUMBERS = /^\s*(?!0\d)\d{1,4}([\s,;x×]+\d{1,4}){0,5}$/;
/** As NumPy saves them. */
const DECIMALS = /^[\s"]*(-?\d\.\d+(e[+-]\d+)?([\s,;"]+|$)){2}/;
/** Where a program's string of many lines begins. */
const OPENING = /^[\w .]{1,80}[=(] *("""|'''|`)/;
const QUOTED_CELLS = /^"[^"]*"[,;\t]"/;
const NUMBER_CELL = /(^|[,;\t])[\d.]+(?=[,;\t]|$)/g;
const LONGEST_LINE = 20_000;
const MOST_NUMBER_LINES = 4;

const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

/** How many lines at the top are numbers that begin with the size, in tiles or in rooms. */
function sizeLines(lines: string[]): number {
  const size = numbersIn(lines[0].slice(0, 40)).slice(0, 2);
  for (let count = 1; count <= MOST_NUMBER_LINES && NUMBERS.test(lines[count - 1]); count++) {
    const rows = lines.slice(count).filter(Boolean);
    const fits = (side: number): boolean => side > 2 && [side, side * 2 + 1].includes(rows.length);
    const isRow = (line: string): boolean => line.length === lines[count - 1].length;
    if (size.some(fits) && !rows.every(isRow)) return count;
  }
  return 0;
}

/** A size or decimals would pass for tiles, and a first row behind `maze =` for a title. */
export const looksPlainButIsNot = (lines: string[]): boolean =>
  sizeLines(lines) > 0 || DECIMALS.test(lines[0]) || OPENING.test(lines[0]);

export function tally(symbols: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** Without the lines above and below that are mostly not the maze's commonest characters. */
function withoutProse(lines: string[]): string[] {
  const content = (line: string): string[] => [...line.replace(/[\s,;"]/g, '')];
  const middle = lines.slice(lines.length >> 2, (lines.length >> 2) + 40);
  const common = [...tally(content(middle.join(''))).keys()].slice(0, 2);
  const isRow = (line: string): boolean => {
    const chars = content(line);
    const foreign = chars.filter((char) => !common.includes(char) && !/[01.#@SE]/.test(char));
    const isShortNumbers = NUMBERS.test(line) && line.length * 2 < middle[0].length;
    // A spreadsheet's row with a word, such as an error, in one of its cells.
    const isTableRow = (line.match(NUMBER_CELL)?.length ?? 0) > 1;
    const isFamiliar = foreign.length * 2 < chars.length && new Set(foreign).size < 4;
    return (isTableRow || isFamiliar) && !isShortNumbers;
  };
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** Nothing if a cell is out of line. */
function cellsOf(lines: string[]): string[][] | undefined {
  const filled = lines.filter(Boolean);
  if (filled.length < 2) return undefined;
  const separator = separatorOf(filled);
  if (separator.trim() || separator === '\t') {
    const margin = marginOf(filled, RegExp(`[^${separator}]`));
    // A row's last quotation mark went with its blanks, and no tile needs them.
    const body = lines.map((line) => line.slice(margin).replaceAll('"', ''));
    return split(body.join('\n'), separator).data;
  }
  const numeric = (line: string): boolean => /^(\s*-?\d+(\s+|$)){3,}$/.test(line.slice(0, 200));
  if (DECIMALS.test(filled[0]) || (!separator && filled.every(numeric))) {
    return lines.map((line) => line.trim().split(/\s+/));
  }
  const margin = marginOf(filled, /\S/);
  const rows = lines.map((line) => [...line.slice(margin)]);
  if (!separator) return rows;
  const offBeat = rows.some((row) => row.some((char, at) => at % 2 && char.trim()));
  return offBeat ? undefined : rows.map((row) => row.filter((_, at) => at % 2 === 0));
}

/** `1.0` and `1` are one symbol. */
function symbolOf(cell: string): string {
  const text = cell.trim();
  return text.length > 1 && Number.isFinite(Number(text)) ? String(Number(text)) : text || ' ';
}

function tableOf(rows: string[][] | undefined, numbers: number[]): Symbols | undefined {
  return rows && { rows: rows.map((row) => row.map(symbolOf)), numbers };
}

/** `lines` are those of `whole`, trimmed, from the first with something in it to the last. */
export function symbolsOf(whole: string, lines: string[]): Symbols | undefined {
  // A list of lists may be all on one line.
  if (lines.some(({ length }) => length > LONGEST_LINE)) return tableOf(listing(whole), []);
  const top = sizeLines(lines);
  // Emoji may carry a variation selector.
  const text = lines
    .slice(top)
    .join('\n')
    .replace(OPENING, '')
    .replace(/\ufe0f|("""|'''|`)[);]*$/g, '');
  const strings = QUOTED_CELLS.test(lines[0]) ? undefined : stringRows(whole);
  const body = strings ?? text.split('\n');
  const rows = listing(whole) ?? lineDrawing(body) ?? cellsOf(withoutProse(body));
  return tableOf(rows, numbersIn(lines.slice(0, top).join()));
}
