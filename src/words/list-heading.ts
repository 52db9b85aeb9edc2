/** Tells a row of column names from a card. */
import { languageNamed } from '../import/headings/languages.js';
import { folded } from '../import/headings/match.js';
import { wordHeading } from '../import/headings/words.js';

/** Codes that are hardly ever a word on a card. */
const CODES = 'en de fr es ru zh ar pt nl pl ko';

export interface ColumnName {
  role?: 'word' | 'meaning' | 'aside';
  language?: string;
}

/** `Word`, `German`, `German word` and `German example` are all column names. */
function columnName(cell: string): ColumnName | undefined {
  if (cell.length > 60) return undefined;
  const parts = wordHeading(cell.replace(/\(.*\)|(?<!column) \d+$/gi, ''));
  if (cell === '#' || parts.some(({ kind }) => kind === 'aside')) return { role: 'aside' };
  const name: ColumnName = {};
  for (const { kind, text } of parts) {
    if (kind === 'meaning') name.role = 'meaning';
    else if (kind === 'word') name.role ??= 'word';
    else if (languageNamed(text)) name.language = languageNamed(text);
    else if (!kind) return undefined;
  }
  return name.role || name.language ? name : undefined;
}

/** `DE, EN`, but not the card `de, of`. */
function languageCodes(cells: string[]): ColumnName[] | undefined {
  const codes = cells.map(folded);
  const known = codes.filter((code) => CODES.split(' ').includes(code));
  if (new Set(known).size < 2 || cells.some((cell) => cell !== cell.toUpperCase()))
    return undefined;
  return codes.map((code) => (known.includes(code) ? { language: code } : { role: 'aside' }));
}

/** For each column, what its name says, if that is known. */
export type Heading = (ColumnName | undefined)[];

/** For a row that is known to be the heading. */
export const columnNames = (cells: string[]): Heading =>
  languageCodes(cells) ?? cells.map((cell) => columnName(cell.trim()));

/**
 * Nothing unless two cells are column names. `Wort, word` and `Deutsch, German` say one thing twice,
 * so they are cards.
 */
export function headingOf(cells: string[]): Heading | undefined {
  const names = columnNames(cells);
  const sides = names.filter((name) => name && name.role !== 'aside');
  const kinds = new Set(sides.map((name) => `${name?.role} ${name?.language}`));
  if (kinds.size > 1) return names;
  // One side has a name of its own, as in `No., Animal, Translation`.
  const asides = names.filter((name) => name?.role === 'aside');
  const unknown = cells.filter((cell, column) => !names[column] && /\p{L}/u.test(cell));
  return sides.length === 1 && unknown.length === 1 && asides.length ? names : undefined;
}
