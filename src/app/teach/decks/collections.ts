import * as v from 'valibot';
import { unfinishedWork } from '../../../storage/unfinished.js';

/** By form, the text in its fields that is not yet part of a deck. */
export const unsent = unfinishedWork<Record<string, string>>({
  area: 'deck-typing',
  owner: 'device',
  shape: v.record(v.string(), v.string()),
});
