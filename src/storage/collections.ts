import * as v from 'valibot';
import { Collection } from './collection.js';
import { bestOfBoth, type LevelStars } from './stars.js';

/** By tag and puzzle, the first attempt at a puzzle that a second try would find too easy. */
export const seenPuzzles = new Collection({
  kind: 'seen',
  owner: 'player',
  shape: v.string(),
  merge: 'later',
  incidental: true,
});

/** By tag, the most stars won at each level of its journey. */
export const levelStars = new Collection({
  kind: 'stars',
  owner: 'player',
  shape: v.record(v.string(), v.picklist([0, 1, 2, 3])) as v.GenericSchema<unknown, LevelStars>,
  merge: bestOfBoth,
});
