import { Collection } from '../../../storage/collection.js';
import { count } from '../shapes.js';

/** By a task's slot, how many of its hints the pupil has opened. */
export const openedHints = new Collection({
  kind: 'exercise-hints',
  owner: 'player',
  shape: count,
  merge: (later, earlier) => Math.max(later, earlier),
  incidental: true,
});
