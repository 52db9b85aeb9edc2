import { readText } from '../../../ui/files.js';
import { LIMITS, type WordCard } from '../../../words/deck.js';
import { listTooBig } from '../../../words/errors.js';
import type { Role } from '../../../words/list-columns.js';
import { readTable } from '../../../words/list-table.js';
import { checkCards, listOf, type Reading, type WordList } from '../../../words/read-list.js';
import { refuseDeck } from './errors.js';
import type { Sheet } from './workbook.js';

export const isWorkbook = (file: File): boolean => /\.xls[xm]$/i.test(file.name);

const unreadable = (): Promise<never> => Promise.reject(refuseDeck('fileUnreadable'));

async function sheetsOf(file: File): Promise<Sheet[]> {
  const loading = Promise.all([import('./workbook.js'), file.arrayBuffer()]);
  const [{ readWorkbook }, zip] = await loading.catch(unreadable);
  return readWorkbook(new Uint8Array(zip));
}

/** A word list on its way in: typed or from a file, read afresh whenever a setting changes. */
export class IncomingList {
  typed = '';
  /** While there is one, it is read in place of what was typed. */
  file?: File;
  encoding = 'utf-8';
  /** A workbook's sheets, and the place of the one that is read. */
  sheets: Sheet[] = [];
  sheet = 0;
  reading: Reading = {};
  /** Both are set if the text is a table, but its columns make no deck as they are chosen. */
  list?: WordList;
  failure?: unknown;
  readonly #changed: () => void;
  /** By column, the language that the user chose for it. */
  #chosen: (string | undefined)[] = [];
  #turn = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get cards(): WordCard[] {
    return this.failure ? [] : (this.list?.cards ?? []);
  }

  get roles(): Role[] {
    return this.list?.columns.map(({ role }) => role) ?? ['word', 'meaning'];
  }

  /** As the user chose or the list names them. A language goes with its column when that is swapped. */
  get languages(): { word?: string; meaning?: string } {
    const of = (column: number): string | undefined =>
      this.#chosen[column] ?? this.list?.columns[column]?.language;
    return { word: of(this.roles.indexOf('word')), meaning: of(this.roles.indexOf('meaning')) };
  }

  setLanguage(language: string): void {
    this.#chosen[this.roles.indexOf('word')] = language;
    this.#changed();
  }

  setRoles(roles: Role[]): Promise<void> {
    return this.change({ reading: { ...this.reading, roles } });
  }

  /** What was chosen for one file would misread the next, so every setting starts again. */
  open(file?: File): Promise<void> {
    this.sheets = [];
    return this.change({ file, encoding: 'utf-8', sheet: 0, reading: {} });
  }

  async change(
    changes: Partial<Pick<IncomingList, 'typed' | 'file' | 'encoding' | 'sheet' | 'reading'>>,
  ): Promise<void> {
    Object.assign(this, changes);
    if (!this.file && !this.typed) this.reading = {};
    const turn = ++this.#turn;
    let list: WordList | undefined;
    let failure: unknown;
    try {
      const text = this.file ? await this.#textOf(this.file) : this.typed;
      if (this.file || text.trim()) {
        const table = readTable(text, this.reading.separator);
        list = listOf(table, this.reading);
        const roles = list.columns.map(({ role }) => role);
        if (!roles.includes('word') || !roles.includes('meaning')) throw refuseDeck('needSides');
        checkCards(list, table);
      }
    } catch (error) {
      failure = error;
    }
    if (turn !== this.#turn) return;
    Object.assign(this, { list, failure });
    this.#changed();
  }

  async #textOf(file: File): Promise<string> {
    if (file.size > LIMITS.bytes) throw listTooBig();
    if (!isWorkbook(file)) return readText(file, this.encoding).catch(unreadable);
    if (!this.sheets.length) {
      const sheets = await sheetsOf(file);
      if (file !== this.file) return '';
      // A cover sheet has one column.
      const table = sheets.findIndex(({ text }) => /\S\t+\S/.test(text));
      Object.assign(this, { sheets, sheet: Math.max(0, table) });
    }
    return this.sheets[this.sheet]?.text ?? '';
  }
}
