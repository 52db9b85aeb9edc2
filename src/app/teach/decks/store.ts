/** Writing decks. Reading them is shared with the tag, in src/words. */
import { transact, type Rows } from '../../../storage/collection.js';
import { newId } from '../../../storage/ids.js';
import { StorageUnavailable } from '../../../storage/health.js';
import { deckMedia, decks, standings, wordsSubject } from '../../../words/collections.js';
import { readMedia, storeMedia } from '../../../words/deck-store.js';
import { LIMITS, type Deck, type WordCard } from '../../../words/deck.js';
import { listTooBig, listTooLong } from '../../../words/errors.js';
import {
  isInline,
  mapMedia,
  mediaId,
  mediaLength,
  mediaOf,
  withMediaIds,
  type StoredDeck,
} from '../../../words/stored-deck.js';
import { writeList } from '../../../words/write-list.js';
import { unsent } from './collections.js';
import { refuseDeck } from './errors.js';
import { importForm, newCardForm } from './kept-form.js';
import { deleteToBin } from '../../../storage/bin.js';

/** No card's text takes more bytes than this for each of its characters, in quotation marks. */
const BYTES_PER_LETTER = 3;
/** Room in an export for a card's separators and quotation marks, and for the heading. */
const ROW_BYTES = 60;
/** Room for the marks between the pieces of long recordings. */
const PIECE_BYTES = 1000;

/** Refuses a deck whose export would be too large to open again. */
export function checkLimits(deck: Deck): void {
  const { cards } = deck;
  if (cards.length > LIMITS.cards) throw listTooLong();
  const media = mediaOf(deck).reduce((sum, each) => sum + mediaLength(each), 0);
  const room = LIMITS.bytes - media - PIECE_BYTES - ROW_BYTES * (cards.length + 1);
  const letters = cards.reduce((sum, { word, meaning }) => sum + word.length + meaning.length, 0);
  // This runs at every key, so the list is written out only when it may be near the limit.
  if (letters * BYTES_PER_LETTER <= room) return;
  if (new Blob([writeList(deck, false)]).size > room) throw listTooBig();
}

/** The deck with its pictures and recordings in it, to pass on. */
export async function withMedia(deck: Deck): Promise<Deck> {
  const urls = new Map<string, string | null>();
  for (const media of new Set(mediaOf(deck))) urls.set(media, await readMedia(media));
  return mapMedia(deck, (media) => urls.get(media) ?? undefined);
}

function orRefuse(work: (rows: Rows) => Promise<void>): Promise<void> {
  return transact(work).catch((error: unknown) => {
    throw error instanceof StorageUnavailable ? refuseDeck('notStored') : error;
  });
}

/** Adds cards to a deck as it is now. `fresh` is the deck to begin with if there is none. */
export function addCards(
  id: string,
  cards: readonly WordCard[],
  fresh?: Omit<StoredDeck, 'cards'>,
): Promise<void> {
  return orRefuse(async (rows) => {
    const before = (await rows.get(decks, id)) ?? (fresh && { ...fresh, cards: [] });
    if (!before) throw refuseDeck('noSuchDeck');
    const batch = newId();
    const added = cards.map((card, place) => ({ id: `${batch}-${place}`, ...card }));
    const deck = { ...before, cards: [...before.cards, ...added] };
    checkLimits(deck);
    await storeMedia(rows, mediaOf(deck).filter(isInline));
    await rows.update(decks, id, () => withMediaIds(deck));
  });
}

/**
 * Changes a deck and stores the `data:` URLs that it gains, all or nothing. Media that it loses
 * go with the same transaction.
 */
export async function changeWithMedia(
  id: string,
  change: (deck: StoredDeck) => StoredDeck,
  gained: readonly string[],
): Promise<void> {
  // Earlier edits go first, as the card itself may be one.
  await decks.update(id, (deck) => deck).catch(() => Promise.reject(refuseDeck('notStored')));
  await orRefuse(async (rows) => {
    const before = await rows.get(decks, id);
    if (!before) throw refuseDeck('noSuchDeck');
    const after = change(before);
    const used = new Set(mediaOf(after));
    await storeMedia(
      rows,
      gained.filter((url) => used.has(mediaId(url))),
    );
    await rows.update(decks, id, () => after);
    await dropUnusedMedia(
      rows,
      mediaOf(before).filter((media) => !used.has(media)),
    );
  });
}

/** Removes those of `candidates` that no deck uses. */
export async function dropUnusedMedia(rows: Rows, candidates: string[]): Promise<void> {
  const unused = new Set(candidates.filter((media) => !isInline(media)));
  if (!unused.size) return;
  for (const id of await rows.ids(decks)) {
    const deck = await rows.get(decks, id);
    // There is no telling what a damaged deck uses.
    if (!deck) return;
    for (const media of mediaOf(deck)) unused.delete(media);
  }
  for (const id of unused) await rows.update(deckMedia, id, () => null);
}

/** With its media and what was learned of it. Gives the bin's entry. */
export function deleteDeck(id: string, name: string): Promise<string | undefined> {
  return deleteToBin({ what: 'deck', name }, async (rows, include) => {
    const deck = await rows.get(decks, id);
    const used = deck ? mediaOf(deck).filter((media) => !isInline(media)) : [];
    for (const media of used) await include(deckMedia, media);
    await rows.update(decks, id, () => null);
    await rows.update(standings, wordsSubject(id), () => null);
    for (const form of [importForm(id), newCardForm(id)])
      await rows.update(unsent, form, () => null);
    await dropUnusedMedia(rows, used);
  });
}
