import Papa from 'papaparse';
import type { Deck } from './deck.js';

/** The newest format. It is declared only by a file that has a cell beginning with `CONTINUED`. */
export const FORMAT = 2;
/** Begins a cell that goes on from the one to its left. */
export const CONTINUED = 'more:';
/** Excel cuts a cell off after 32,767 characters. */
const CELL_LETTERS = 32_000;

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
function written(format: number, language: string, rows: string[][], delimiter = ','): string {
  // Unquoted, a row of nothing but separators would pass for an empty one.
  const quotes = (cell: string): boolean => /^[,; ]+$/.test(cell);
  const table = Papa.unparse(rows, {
    delimiter,
    quotes,
    newline: '\n',
    escapeFormulae: /^'*[=+\-@]/,
  });
  return `#recess:${format}\n#language:${language}\n${table}\n`;
}

function rowsOf({ cards }: Deck, withMedia: boolean): string[][] {
  const media = withMedia && cards.some((card) => card.picture ?? card.recording);
  const fields = [
    'word',
    'meaning',
    ...(media ? (['picture', 'recording'] as const) : []),
  ] as const;
  return [[...fields], ...cards.map((card) => fields.map((field) => card[field] ?? ''))];
}

/** A deck as a word list that reads back the same, for the `words` attribute. */
export function writeList(deck: Deck, withMedia = true): string {
  return written(1, deck.language, rowsOf(deck, withMedia));
}

function inPieces(cell: string): string[] {
  const pieces = [cell.slice(0, CELL_LETTERS)];
  for (let at = CELL_LETTERS; at < cell.length; at += CELL_LETTERS) {
    pieces.push(CONTINUED + cell.slice(at, at + CELL_LETTERS));
  }
  return pieces;
}

/** The same as a file that a spreadsheet can open and save again. The byte-order mark says UTF-8. */
export function writeSpreadsheet(deck: Deck, separator: string): string {
  const rows = rowsOf(deck, true).map((cells) => cells.flatMap(inPieces));
  const continued = rows.some((cells) => cells.length > rows[0].length);
  return `\ufeff${written(continued ? FORMAT : 1, deck.language, rows, separator)}`;
}
