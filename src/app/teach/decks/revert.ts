/** Takes one edit back out of a deck that may have changed since, here or in another tab. */
import type { StoredCard, StoredDeck } from '../../../words/stored-deck.js';

export interface Edit {
  before: StoredDeck;
  after: StoredDeck;
}

const DECK_FIELDS = ['name', 'language', 'meaningLanguage'] as const;
const CARD_FIELDS = ['word', 'meaning', 'picture', 'recording'] as const;

/** A field goes back only if it still holds what the edit put there. */
function fieldsReverted<T>(now: T, before: T, after: T, fields: readonly (keyof T)[]): T {
  const result = { ...now };
  for (const field of fields) {
    if (now[field] !== after[field]) continue;
    if (before[field] === undefined) delete result[field];
    else result[field] = before[field];
  }
  return result;
}

const byId = ({ cards }: StoredDeck): Map<string, StoredCard> =>
  new Map(cards.map((card) => [card.id, card]));

export function reverted(now: StoredDeck, { before, after }: Edit): StoredDeck {
  const [earlier, later, present] = [byId(before), byId(after), byId(now)];
  const cards = now.cards.flatMap((card) => {
    const [was, became] = [earlier.get(card.id), later.get(card.id)];
    if (!became) return card;
    return was ? fieldsReverted(card, was, became, CARD_FIELDS) : [];
  });
  // A deleted card returns behind the nearest card that stood before it and is still there.
  let previous: string | undefined;
  for (const card of before.cards) {
    const returns = !later.has(card.id) && !present.has(card.id);
    if (returns) cards.splice(cards.findIndex(({ id }) => id === previous) + 1, 0, card);
    if (returns || present.has(card.id)) previous = card.id;
  }
  return { ...fieldsReverted(now, before, after, DECK_FIELDS), cards };
}
