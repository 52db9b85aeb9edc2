/** Reads the cells of an `.xlsx` file. Imported only when one is opened. */
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { listTooLong } from '../../../words/errors.js';
import { MOST_COLUMNS, MOST_LINES } from '../../../words/list-table.js';
import { refuseDeck } from './errors.js';

const MOST_UNPACKED_MB = 20;
const WANTED = /^xl\/(workbook|_rels\/workbook\.xml|sharedStrings|worksheets\/[^/]+)\.(xml|rels)$/;

export interface Sheet {
  name: string;
  /** A line for each row, with tabs between its cells. */
  text: string;
}

const within = (parent: Document | Element | undefined, name: string): Element[] => [
  ...(parent?.getElementsByTagNameNS('*', name) ?? []),
];

/** The zip's directory gives each part's size, so too large a workbook is never inflated. */
function unpacked(zip: Uint8Array): Record<string, Uint8Array | undefined> {
  let bytes = 0;
  const measure = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (WANTED.test(name)) bytes += originalSize;
    return false;
  };
  try {
    unzipSync(zip, { filter: measure });
    const fits = bytes <= MOST_UNPACKED_MB * 1e6;
    if (fits) return unzipSync(zip, { filter: ({ name }) => WANTED.test(name) });
  } catch {
    throw refuseDeck('badWorkbook');
  }
  throw refuseDeck('workbookTooBig', { max: MOST_UNPACKED_MB });
}

/** Without the readings that Japanese Excel keeps beside a text. */
function textOf(item: Element): string {
  const runs = within(item, 't').filter((run) => run.parentElement?.localName !== 'rPh');
  const text = runs.map((run) => run.textContent).join('');
  return text.replace(/_x000[9AD]_|[\t\r\n]/g, ' ');
}

function cellText(cell: Element, shared: string[]): string {
  const value = within(cell, 'v')[0]?.textContent ?? '';
  const type = cell.getAttribute('t');
  if (type === 's') return shared[Number(value)] ?? '';
  if (type === 'inlineStr') return textOf(cell);
  // A spreadsheet takes the words "true" and "false" for truth values.
  if (type === 'b') return String(value === '1');
  return type === 'e' ? '' : value;
}

/** From 0, for a name such as `AB7`. */
function columnOf(cell: Element): number | undefined {
  const [letters] = /^[A-Z]+/.exec(cell.getAttribute('r') ?? '') ?? [];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** Empty rows are kept, so that a line's number is its row's. */
function sheetText(sheet: Document, shared: string[]): string {
  const rows: string[][] = [];
  let line = 0;
  for (const row of within(sheet, 'row')) {
    line = Number(row.getAttribute('r')) || line + 1;
    let column = -1;
    for (const cell of within(row, 'c')) {
      column = columnOf(cell) ?? column + 1;
      const text = cellText(cell, shared);
      if (!text || column >= MOST_COLUMNS) continue;
      if (line > MOST_LINES) throw listTooLong();
      (rows[line - 1] ??= [])[column] = text;
    }
  }
  const table = Array.from(rows, (cells = ['']) => Array.from(cells, (cell = '') => cell));
  return Papa.unparse(table, { delimiter: '\t', newline: '\n' });
}

/** The sheets that are on show and have something in them. */
export function readWorkbook(zip: Uint8Array): Sheet[] {
  const parts = unpacked(zip);
  const xml = (path: string): Document => {
    const text = strFromU8(parts[`xl/${path}`] ?? new Uint8Array());
    const parsed = new DOMParser().parseFromString(text, 'application/xml');
    if (parsed.querySelector('parsererror')) throw refuseDeck('badWorkbook');
    return parsed;
  };
  const links = within(xml('_rels/workbook.xml.rels'), 'Relationship');
  const strings = parts['xl/sharedStrings.xml'] && xml('sharedStrings.xml');
  const shared = within(strings, 'si').map(textOf);
  return within(xml('workbook.xml'), 'sheet').flatMap((sheet) => {
    const id = [...sheet.attributes].find(({ localName }) => localName === 'id')?.value;
    const target = links.find((link) => link.getAttribute('Id') === id)?.getAttribute('Target');
    const [path] = /worksheets\/.*/.exec(target ?? '') ?? [];
    if (!path || /hidden/i.test(sheet.getAttribute('state') ?? '')) return [];
    const text = sheetText(xml(path), shared);
    return text ? { name: sheet.getAttribute('name') ?? '', text } : [];
  });
}
