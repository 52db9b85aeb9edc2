/** The sheets of an `.ods` file, which keeps each cell's text as the sheet shows it. */
import type { Sheet } from '../sheet.js';
import type { Allowance } from './allowance.js';
import { countOf, SheetWriter } from './sheet-writer.js';
import { walk, type Attributes } from './xml.js';

export const ODS_PARTS = /^content\.xml$/;

const CELL = /^(covered-)?table-cell$/;
/** Comments, pictures, shapes, furigana and copies of other files have text that is no cell's. */
const ASIDE = /^(annotation|frame|shapes|custom-shape|ruby-text|tracked-changes|dde-links)$/;
const SPACE = /^(s|tab|line-break)$/;

/** The sheets that are on show and have something in them. */
export function odsSheets(parts: Map<string, string>, allowance: Allowance): Sheet[] {
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let writer = new SheetWriter(allowance);
  let [style, table, row, cell]: Attributes[] = [{}, {}, {}, {}];
  let [line, column, asides, paragraphs] = [1, 0, 0, 0];
  let text = '';

  function spaces(count: number): string {
    allowance.spend(count);
    return ' '.repeat(count);
  }

  function open(name: string, attributes: Attributes): void {
    if (ASIDE.test(name)) asides++;
    if (asides) return;
    if (name === 'style') style = attributes;
    else if (name === 'table-properties' && attributes.display === 'false') {
      hiddenStyles.add(style.name);
    } else if (name === 'table')
      [table, writer, line] = [attributes, new SheetWriter(allowance), 1];
    else if (name === 'table-row') [row, column] = [attributes, 0];
    else if (CELL.test(name)) [cell, text] = [attributes, ''];
    else if (name === 'p' && !paragraphs++ && text) text += ' ';
    else if (SPACE.test(name)) text += spaces(countOf(attributes.c, 1));
  }

  function close(name: string): void {
    if (asides) asides -= Number(ASIDE.test(name));
    else if (name === 'p') paragraphs--;
    else if (CELL.test(name)) {
      const repeats = countOf(cell['number-columns-repeated'], 1);
      const isShown = name === 'table-cell' && cell['value-type'] !== 'error';
      // As for an .xlsx file: a spreadsheet takes the words "true" and "false" for truth values.
      if (isShown) writer.cell(column, cell['boolean-value'] ?? text, repeats);
      column += repeats;
    } else if (name === 'table-row') {
      const repeats = countOf(row['number-rows-repeated'], 1);
      writer.endRow(line, /collapse|filter/.test(row.visibility ?? ''), repeats);
      line += repeats;
    } else if (name === 'table' && !hiddenStyles.has(table['style-name'] ?? '')) {
      sheets.push(...writer.finish(table.name ?? ''));
    }
  }

  const take = (more: string): unknown => paragraphs && !asides && (text += more);
  walk(parts.get('content.xml') ?? '', { open, close, text: take });
  return sheets;
}
