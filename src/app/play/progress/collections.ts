import * as v from 'valibot';
import { Collection, keepOurs } from '../../../storage/collection.js';

/** By the date that is its seed, the stars won in a daily puzzle. */
export const dailies = new Collection({
  kind: 'daily',
  owner: 'player',
  shape: v.number(),
  merge: Math.max,
});

/** By tag, when the game's feat was first done. */
export const feats = new Collection({
  kind: 'feat',
  owner: 'player',
  shape: v.number(),
  merge: keepOurs,
});
