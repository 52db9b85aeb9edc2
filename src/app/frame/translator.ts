import { texts as appTexts } from '../../compiled/en/app.js';
import { LANGUAGES } from '../../compiled/languages.js';
import { phraseText, type Dictionary, type Phrase, type Texts } from '../../core/text.js';
import {
  addLanguage,
  dictionaryOf,
  fetchTexts,
  languageFor,
  type Language,
} from '../../shell/language/languages.js';

LANGUAGES.forEach(addLanguage);

/** The words that every page has were asked for, and did not come. */
const isMissing = ({ texts }: Language): boolean => appTexts.name in texts && !texts[appTexts.name];

/** The app's words in one language. Each file of texts is fetched when a page first asks for it. */
export class Translator {
  language = languageFor('en');
  readonly #changed: () => void;
  readonly #files = new Set<Texts>();
  readonly #dictionaries = new Map<Texts, Dictionary>();
  #wanted = this.language;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The language that was asked for could not be fetched, so another stands in. */
  get standsIn(): boolean {
    return isMissing(this.#wanted);
  }

  /** The old language stays until the new one's texts are here. */
  switchTo(code: string): Promise<void> {
    this.#wanted = languageFor(code);
    return this.fetch();
  }

  /** Pages ask as they render, and an arrival renders again, so only the first request may fetch. */
  include(file: Texts): void {
    if (!this.#files.has(file)) void this.fetch(file);
  }

  /** Resolves when these files, and all that were asked for before, can be read. */
  async fetch(...files: Texts[]): Promise<void> {
    const language = this.#nearest();
    for (const file of files) this.#files.add(file);
    const fetching = fetchTexts(language, [...this.#files]);
    if (!fetching && language === this.language) return;
    await fetching;
    if (isMissing(language)) {
      this.#changed();
      return this.fetch();
    }
    if (language !== this.#nearest()) return;
    this.language = language;
    this.#dictionaries.clear();
    this.#changed();
  }

  text(phrase: Phrase, file: Texts): string {
    const dictionary = this.#dictionaries.get(file) ?? dictionaryOf(this.language, [file]);
    this.#dictionaries.set(file, dictionary);
    return phraseText(phrase, dictionary);
  }

  /** The wanted language, else the device's own, else English. */
  #nearest(): Language {
    return [this.#wanted, languageFor()].find((each) => !isMissing(each)) ?? languageFor('en');
  }
}
