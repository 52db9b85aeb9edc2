import * as v from 'valibot';
import { Collection } from '../../../storage/collection.js';

/** What programs put in `storage`, as JSON. */
export const programStorage = new Collection({
  kind: 'python-storage',
  owner: 'player',
  shape: v.string(),
  merge: 'later',
  incidental: true,
});
