/** The sheets of an `.xlsx` file, with each cell as the sheet shows it. */
import type { Sheet } from '../sheet.js';
import type { Allowance } from './allowance.js';
import { numberFormats, type ShowNumber } from './number-formats.js';
import { countOf, SheetWriter } from './sheet-writer.js';
import { elementsOf, walk, type Attributes, type Visitor } from './xml.js';

export const XLSX_PARTS =
  /^xl\/(workbook|_rels\/workbook\.xml|sharedStrings|styles|worksheets\/[^/]+)\.(xml|rels)$/i;

const isOn = (flag?: string): boolean => flag === '1' || flag === 'true';

/** Gathers the text of a string or a cell, without the readings that Japanese Excel keeps beside it. */
class Words implements Visitor {
  #text = '';
  #inText = false;
  #inReading = false;

  open(name: string): void {
    if (name === 'rPh') this.#inReading = true;
    this.#inText = !this.#inReading && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.#inText) this.#text += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.#inReading = false;
    this.#inText = false;
  }

  /** What was gathered since the last time. `_x000D_` is how the format writes a control code. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  }
}

function sharedStrings(xml: string): string[] {
  const [strings, words] = [[] as string[], new Words()];
  walk(xml, {
    open: (name) => words.open(name),
    text: (text) => words.text(text),
    close: (name) => (name === 'si' ? strings.push(words.take()) : words.close(name)),
  });
  return strings;
}

/** From 0, for a name such as `AB7`. */
function columnOf(name = ''): number | undefined {
  const [letters] = /^[A-Z]{1,3}/.exec(name) ?? [];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function shown(value: string, cell: Attributes, shared: string[], show: ShowNumber): string {
  const { t: type = 'n', s: style = 0 } = cell;
  if (type === 'n' || type === 'd') return show(value, Number(style));
  if (type === 's') return (value && shared[Number(value)]) || '';
  // A spreadsheet takes the words "true" and "false" for truth values.
  if (type === 'b') return value && String(isOn(value));
  return type === 'e' ? '' : value;
}

function writeSheet(xml: string, writer: SheetWriter, shared: string[], show: ShowNumber): void {
  const words = new Words();
  let [row, column, hidden] = [0, -1, false];
  let cell: Attributes = {};
  walk(xml, {
    open(name, attributes) {
      if (name === 'row') {
        [row, column, hidden] = [countOf(attributes.r, row + 1), -1, isOn(attributes.hidden)];
      } else if (name === 'c') [cell, column] = [attributes, columnOf(attributes.r) ?? column + 1];
      else words.open(name);
    },
    text: (text) => words.text(text),
    close(name) {
      if (name === 'row') writer.endRow(row, hidden);
      else if (name === 'c') writer.cell(column, shown(words.take(), cell, shared, show));
      else words.close(name);
    },
  });
}

/** The sheets that are on show and have something in them. `parts` are by their lower-case paths. */
export function xlsxSheets(parts: Map<string, string>, allowance: Allowance): Sheet[] {
  const part = (path: string): string => parts.get(`xl/${path.toLowerCase()}`) ?? '';
  const book = part('workbook.xml');
  const links = elementsOf(part('_rels/workbook.xml.rels'), 'Relationship');
  const targets = new Map(links.map(({ Id, Target = '' }) => [Id, Target]));
  const strings = part('sharedStrings.xml');
  const shared = strings ? sharedStrings(strings) : [];
  const from1904 = elementsOf(book, 'workbookPr').some(({ date1904 }) => isOn(date1904));
  const show = numberFormats(part('styles.xml'), from1904, navigator.language);
  const read = new Set<string>();
  return elementsOf(book, 'sheet').flatMap(({ id, name = '', state = '' }) => {
    const [path] = /worksheets\/.*/.exec(targets.get(id)?.toLowerCase() ?? '') ?? [];
    // A part that is named again and again would take as much longer.
    if (!path || /hidden/i.test(state) || read.has(path)) return [];
    read.add(path);
    const writer = new SheetWriter(allowance);
    writeSheet(part(path), writer, shared, show);
    return writer.finish(name);
  });
}
