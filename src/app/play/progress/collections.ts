import * as v from 'valibot';
import { Collection } from '../../../storage/collection.js';

/** The row of `levelStars` whose levels are the dates that seed the daily puzzles. */
export const DAILIES = 'daily';

/** By tag, when the game's feat was first done. */
export const feats = new Collection({
  kind: 'feat',
  owner: 'player',
  shape: v.number(),
  merge: Math.min,
});
