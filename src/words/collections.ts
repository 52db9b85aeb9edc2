/** What the talking tags and the deck pages store. */
import * as v from 'valibot';
import { Collection } from '../storage/collection.js';
import { LANGUAGE_TAG, PICTURE, RECORDING } from './deck.js';
import { mergedStandings, type Standings } from './repetition.js';
import { MEDIA_ID, withCardIds, withMediaIds, type StoredDeck } from './stored-deck.js';
import { byName } from '../storage/declaration.js';

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const media = (inline: RegExp): v.GenericSchema<string> =>
  v.union([matching(MEDIA_ID), matching(inline)]);

const card = v.object({
  id: v.optional(v.string()),
  word: v.string(),
  meaning: v.string(),
  picture: v.optional(media(PICTURE)),
  recording: v.optional(media(RECORDING)),
});

export const decks = new Collection<StoredDeck>({
  kind: 'deck',
  owner: 'device',
  named: true,
  shape: v.object({
    name: v.string(),
    language: matching(LANGUAGE_TAG),
    meaningLanguage: v.optional(matching(LANGUAGE_TAG)),
    cards: v.pipe(v.array(card), v.transform(withCardIds)),
  }),
  merge: 'parts',
  listing: byName('deck', 100),
  comparable: withMediaIds,
});

/** Pictures and recordings as `data:` URLs. The id follows from the content, so decks share rows. */
export const deckMedia = new Collection<string>({
  kind: 'deck-media',
  owner: 'device',
  shape: v.union([matching(PICTURE), matching(RECORDING)]),
  merge: 'never',
  incidental: true,
});

/** By subject: `letters:<alphabet>`, or what `wordsSubject` gives. */
export const standings = new Collection<Standings>({
  kind: 'progress',
  owner: 'player',
  shape: v.record(v.string(), v.tuple([v.number(), v.number()])),
  merge: mergedStandings,
});

export const wordsSubject = (deck: string): string => `words:${deck}`;
