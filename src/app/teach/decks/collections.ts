import * as v from 'valibot';
import { Collection, keepOurs } from '../../../storage/collection.js';

/** By form, the text in its fields that is not yet part of a deck. */
export const unsent = new Collection<Record<string, string>>({
  kind: 'deck-typing',
  owner: 'device',
  shape: v.record(v.string(), v.string()),
  merge: keepOurs,
});
