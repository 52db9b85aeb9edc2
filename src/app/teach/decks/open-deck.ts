import { transact } from '../../../storage/collection.js';
import { newId } from '../../../storage/ids.js';
import { LiveRow } from '../../../storage/live.js';
import { decks } from '../../../words/collections.js';
import { readMedia } from '../../../words/deck-store.js';
import { tidy } from '../../../import/table.js';
import { swapped, type WordCard } from '../../../words/deck.js';
import { mediaId, mediaOf, type StoredCard, type StoredDeck } from '../../../words/stored-deck.js';
import { refuseDeck } from './errors.js';
import { reverted, type Edit } from './revert.js';
import { changeWithMedia, checkLimits, dropUnusedMedia } from './store.js';

const UNDO_STEPS = 50;

type Change = (deck: StoredDeck) => StoredDeck;
type MediaKind = 'picture' | 'recording';

export interface UndoStep extends Edit {
  /** The `data:` URLs that the edit took out of the deck. Their rows may be gone. */
  media: Promise<(string | null)[]>;
  /** Edits with the same run, such as the keys typed into one field, are undone together. */
  run?: object;
}

function inCard(id: string, change: (card: StoredCard) => StoredCard): Change {
  return (deck) => ({
    ...deck,
    cards: deck.cards.map((card) => (card.id === id ? change(card) : card)),
  });
}

function mediaLost({ before, after }: Edit): string[] {
  const kept = new Set(mediaOf(after));
  return mediaOf(before).filter((media) => !kept.has(media));
}

/**
 * A deck being edited. Every change is made to the deck as it is in storage, and can be undone. One
 * that would make a deck that does not export and import again throws a `Refusal`.
 */
export class OpenDeck {
  readonly row: LiveRow<StoredDeck>;
  /** The last write failed. The change is then still here, to export or to store with the next. */
  unsaved = false;
  #steps: UndoStep[] = [];
  /** One undo at a time, since one that brings media back has to wait for storage. */
  #undoing: Promise<unknown> = Promise.resolve();
  readonly #changed: () => void;

  constructor(id: string, changed: () => void) {
    this.row = new LiveRow(decks, id, changed);
    this.#changed = changed;
  }

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  rename(name: string, run: object): void {
    this.#edit((deck) => ({ ...deck, name }), run);
  }

  setLanguage(language: string): void {
    this.#edit((deck) => ({ ...deck, language }));
  }

  /** `guess` is the language of the meanings, if the deck does not know it. */
  swap(guess: string): void {
    this.#edit((deck) => ({
      ...deck,
      language: deck.meaningLanguage ?? guess,
      meaningLanguage: deck.language,
      cards: swapped(deck.cards),
    }));
  }

  add(typed: WordCard): void {
    const card = { id: newId(), word: tidy(typed.word), meaning: tidy(typed.meaning) };
    if (!card.word || !card.meaning) throw refuseDeck('needBoth');
    this.#edit((deck) => ({
      ...deck,
      cards: [...deck.cards.filter(({ id }) => id !== card.id), card],
    }));
  }

  setText(id: string, side: 'word' | 'meaning', text: string, run: object): void {
    this.#edit(
      inCard(id, (card) => ({ ...card, [side]: text })),
      run,
    );
  }

  /** Takes a `data:` URL. If it cannot be stored, this throws and the card keeps what it had. */
  async setMedia(id: string, kind: MediaKind, url: string): Promise<void> {
    const media = mediaId(url);
    const change = inCard(id, (card) => ({ ...card, [kind]: media }));
    const step = this.#stepFor(change);
    if (!step) return;
    await step.media;
    await this.#storeWithMedia(change, [url], step);
  }

  removeMedia(id: string, kind: MediaKind): void {
    this.#edit(
      inCard(id, (card) => {
        const changed = { ...card };
        delete changed[kind];
        return changed;
      }),
    );
  }

  remove(id: string): UndoStep | undefined {
    return this.#edit((deck) => ({ ...deck, cards: deck.cards.filter((card) => card.id !== id) }));
  }

  /**
   * Takes back the last edit made in this tab, or the one given. If the media that it brings back
   * cannot be stored, this throws and the edit can still be undone later.
   */
  undo(step?: UndoStep): Promise<void> {
    const undone = this.#undoing.then(() => this.#revert(step));
    this.#undoing = undone.catch(() => undefined);
    return undone;
  }

  async #revert(step = this.#steps.at(-1)): Promise<void> {
    if (!step) return;
    const change: Change = (deck) => reverted(deck, step);
    const returning = (await step.media).filter((url) => url !== null);
    if (returning.length) await this.#storeWithMedia(change, returning);
    else void this.#store(change, mediaLost({ before: step.after, after: step.before }));
    this.#steps = this.#steps.filter((other) => other !== step);
    this.#changed();
  }

  #stepFor(change: Change, run?: object): UndoStep | undefined {
    const before = this.row.current;
    if (!before) return undefined;
    const after = change(before);
    checkLimits(after);
    const lost = mediaLost({ before, after });
    const media = Promise.all(lost.map((each) => readMedia(each).catch(() => null)));
    return { before, after, media, run };
  }

  #remember(step: UndoStep): void {
    this.#steps = [...this.#steps, step].slice(-UNDO_STEPS);
  }

  #edit(change: Change, run?: object): UndoStep | undefined {
    const step = this.#stepFor(change, run);
    if (!step) return undefined;
    const last = this.#steps.at(-1);
    if (run && last?.run === run) last.after = change(last.after);
    else this.#remember(step);
    void this.#store(change, mediaLost(step), step.media);
    return this.#steps.at(-1);
  }

  /** `released` media lose their rows if no deck uses them, but not until `remembered` settles. */
  async #store(change: Change, released: string[], remembered?: Promise<unknown>): Promise<void> {
    this.unsaved = !(await this.row.update((deck) => deck && change(deck)));
    this.#changed();
    if (this.unsaved || !released.length) return;
    await remembered;
    // A row that could not be removed only takes up room.
    await transact((rows) => dropUnusedMedia(rows, released)).catch(() => undefined);
  }

  async #storeWithMedia(change: Change, gained: string[], step?: UndoStep): Promise<void> {
    await changeWithMedia(this.row.id, change, gained);
    this.unsaved = false;
    if (step) this.#remember(step);
    await this.row.refresh();
  }
}
