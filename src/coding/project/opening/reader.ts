/** Reads names and texts in whatever code page they have, and keeps a list of its guesses. */
import { decode, type Use } from '../../../import/encodings.js';
import { guessEncoding, isUtf8, previewOf } from '../../../import/guess-encoding.js';
import { mayBeText, unicodeText } from '../../../import/text.js';
import { folderOf, isProgram } from '../files.js';
import { cleanProgram, statedProgram } from '../program-text.js';
import { foldersAround, type Item, type SourceFile } from './source.js';

/** A file's id, or all the names in the zip. */
export type Subject = number | 'names';

export interface Reading {
  subject: Subject;
  /** The file's. Empty for the names. */
  path: string;
  use: Use;
  encoding: string;
  clear: boolean;
  preview: string;
}

/** Enough programs to find some that mention a file, and no more than are quickly read. */
const WITNESSES = { count: 30, bytes: 400_000 };
const MOST_KNOWN = 400_000;

/** Windows' tools may write backslashes, and a Mac writes an accent apart from its letter. */
const tidyPath = (name: string): string =>
  name
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '');

export class Reader {
  readonly guesses = new Map<Subject, Reading>();
  readonly #languages: readonly string[];
  readonly #chosen: ReadonlyMap<Subject, string>;
  /** Text of the same source whose reading is not in doubt. */
  #known = '';

  /** `chosen` are the encodings that the user has set. */
  constructor(languages: readonly string[], chosen: ReadonlyMap<Subject, string> = new Map()) {
    this.#languages = languages;
    this.#chosen = chosen;
  }

  /** The files under their paths. The names that the programs mention show their code page. */
  async named(files: readonly SourceFile[]): Promise<Item[]> {
    const odd = files.filter(({ rawName }) => rawName);
    this.#learn(files.flatMap(({ name, rawName }) => (rawName ? [] : tidyPath(name))).join('\n'));
    const encoding = odd.length ? await this.#encodingOfNames(files, odd) : '';
    return files
      .map((file) => ({
        file,
        path: tidyPath(file.rawName ? decode(file.rawName, encoding) : file.name),
      }))
      .filter(({ path }) => !path.endsWith('/'));
  }

  /** Nothing for bytes that are no text. */
  async text({ path, file }: Item, bytes: Uint8Array): Promise<string | undefined> {
    let text = isProgram(path) ? statedProgram(bytes) : unicodeText(bytes);
    if (text === undefined && !mayBeText(bytes)) return undefined;
    if (text === undefined) {
      const encoding = await this.#guess({ subject: file.id, path, use: 'text' }, bytes);
      text = decode(bytes, encoding);
    }
    if (this.guesses.get(file.id)?.clear !== false) this.#learn(text);
    return isProgram(path) ? cleanProgram(text) : text;
  }

  #learn(text: string): void {
    if (this.#known.length < MOST_KNOWN && /\P{ASCII}/u.test(text)) {
      this.#known += `\n${text.slice(0, MOST_KNOWN).normalize()}`;
    }
  }

  async #encodingOfNames(files: readonly SourceFile[], odd: SourceFile[]): Promise<string> {
    const aroundOdd = new Set(odd.flatMap(({ name }) => foldersAround(tidyPath(name))));
    const witnesses = files
      .filter(({ name, size }) => isProgram(name) && size <= WITNESSES.bytes)
      .filter(({ name }) => aroundOdd.has(folderOf(tidyPath(name))))
      .slice(0, WITNESSES.count);
    let doubtful = '';
    for (const file of witnesses) {
      const bytes = await file.read();
      const text = bytes && (await this.text({ path: file.name, file }, bytes));
      if (this.guesses.get(file.id)?.clear === false) doubtful += `\n${text}`;
    }
    const names = odd.slice(0, 1000).flatMap(({ rawName = [] }) => [...rawName, 10]);
    if (isUtf8(Uint8Array.from(names), 'names', this.#known)) return 'utf-8';
    const about = { subject: 'names', path: '', use: 'names' } as const;
    return this.#guess(about, Uint8Array.from(names), doubtful);
  }

  /** A name that agrees with `doubtful` text is at least the one that the program will ask for. */
  async #guess(
    about: Pick<Reading, 'subject' | 'path' | 'use'>,
    bytes: Uint8Array,
    doubtful = '',
  ): Promise<string> {
    const earlier = this.guesses.get(about.subject);
    const chosen = this.#chosen.get(about.subject);
    const likely = [...this.guesses.values()].filter(({ clear }) => clear);
    const hints = {
      languages: this.#languages,
      known: this.#known + doubtful,
      likely: likely.map(({ encoding }) => encoding),
    };
    const { encoding, clear } = chosen
      ? { encoding: chosen, clear: true }
      : (earlier ?? (await guessEncoding(bytes, about.use, hints)));
    const preview = previewOf(decode(bytes, encoding));
    this.guesses.set(about.subject, { ...about, encoding, clear, preview });
    return encoding;
  }
}
