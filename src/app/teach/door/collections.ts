import * as v from 'valibot';
import { Collection } from '../../../storage/collection.js';

/** One row, `monday`: the name of the ready lesson that the Teach door's steps are about. */
export const chosenLessons = new Collection({
  kind: 'chosen-lesson',
  owner: 'device',
  shape: v.string(),
  merge: 'later',
  incidental: true,
});
