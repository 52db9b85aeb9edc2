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

/** What programs have done to their files: by path the new content, or null if it was deleted. */
export const writtenFiles = new Collection({
  kind: 'python-written',
  owner: 'player',
  shape: v.record(v.string(), v.nullable(v.string())),
  merge: 'later',
  incidental: true,
});
