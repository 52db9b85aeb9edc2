/** Apart from the drafts, because the home screen reads it. */
import * as v from 'valibot';
import { Collection } from '../../../../storage/collection.js';

/** By challenge, the most stars that a run has earned. */
export const challengeStars = new Collection({
  kind: 'code-stars',
  owner: 'player',
  shape: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(3)),
  merge: (here, imported) => Math.max(here, imported),
});
