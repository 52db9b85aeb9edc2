import { phraseText, type Keyed, type Params, type Phrase, type Texts } from './text.js';

/** Bad input. `message` names the cause in English; `phrase` lets an element translate it. */
export class Refusal extends Error {
  readonly phrase: Phrase;
  /** The file that has the phrase. One that came from a worker does not know it. */
  readonly texts?: Texts;

  constructor(message: string, phrase: Phrase, texts?: Texts) {
    super(message);
    this.phrase = phrase;
    this.texts = texts;
  }
}

/** `throw refuse('tooBig', { max })`, where `refuse = refusals(texts)`. */
export function refusals<D>(texts: Texts<D>): Keyed<D, Refusal> {
  return (key: string, params?: Params) => {
    const phrase = { key, params };
    return new Refusal(phraseText(phrase, texts.english), phrase, texts);
  };
}

/** Enough of a bad value to recognise it in a message. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

/** What `read` gives, or the `Refusal` that it throws. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
