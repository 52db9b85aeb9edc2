/** A deck of word cards, as a word list reads. */

export interface WordCard {
  word: string;
  meaning: string;
  /** `data:` URLs. */
  picture?: string;
  recording?: string;
}

export interface Deck {
  /** The language of the words, as a BCP 47 tag. */
  language: string;
  cards: WordCard[];
}

export const LIMITS = { cards: 5000, bytes: 5_000_000, letters: 200 };
export const DEFAULT_LANGUAGE = 'de';

export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i;
export const PICTURE = /^data:image\/(png|jpeg|webp|gif);base64,[\w+/=]+$/;
export const RECORDING = /^data:audio\/[\w-]+(; ?codecs="?[\w.]+"?)?;base64,[\w+/=]+$/;

export function swapped<C extends WordCard>(cards: readonly C[]): C[] {
  return cards.map((card) => ({ ...card, word: card.meaning, meaning: card.word }));
}
