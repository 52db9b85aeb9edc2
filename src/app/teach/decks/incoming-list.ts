import { Incoming, type Host } from '../../../import/incoming.js';
import { WORD_HEADINGS } from '../../../import/headings/words.js';
import type { TableReader } from '../../../import/reading.js';
import { SEPARATORS } from '../../../import/separator.js';
import { LIMITS, type WordCard } from '../../../words/deck.js';
import { withRole, type Role } from '../../../words/list-columns.js';
import { checkCards, listOf, type WordList } from '../../../words/read-list.js';
import { refuseDeck } from './errors.js';

const WORD_LISTS: TableReader<WordList> = {
  mostMB: LIMITS.bytes / 1e6,
  marks: [...Object.values(SEPARATORS), ' '],
  known: Object.values(WORD_HEADINGS).join(),
  read: listOf,
  withRole,
  check(list) {
    const { roles } = list;
    if (!roles.includes('word') || !roles.includes('meaning')) throw refuseDeck('needSides');
    checkCards(list);
  },
};

/** A word list on its way in, with the languages of its columns. */
export class IncomingList extends Incoming<WordList> {
  /** By column, the language that the user chose for it. */
  readonly #chosen: (string | undefined)[] = [];

  constructor(host: Host) {
    super(WORD_LISTS, host);
  }

  get cards(): WordCard[] {
    return this.result?.cards ?? [];
  }

  get roles(): readonly Role[] {
    return this.reading?.roles ?? ['word', 'meaning'];
  }

  /** As the user chose or the list names them. A language goes with its column when that is swapped. */
  get languages(): { word?: string; meaning?: string } {
    const of = (column: number): string | undefined =>
      this.#chosen[column] ?? this.reading?.columns[column]?.language;
    return { word: of(this.roles.indexOf('word')), meaning: of(this.roles.indexOf('meaning')) };
  }

  forgetLanguages(): void {
    this.#chosen.length = 0;
  }

  setLanguage(language: string): void {
    this.#chosen[this.roles.indexOf('word')] = language;
    this.host.changed();
  }
}
