import * as v from 'valibot';
import { Collection, keepOurs } from '../../../storage/collection.js';

const classShape = v.object({
  name: v.string(),
  /** As the teacher typed or pasted it. */
  list: v.string(),
  /** By the key of a doubtful name, the pupil whom the teacher says that it means, or nobody. */
  meant: v.record(v.string(), v.string()),
});
export type SchoolClass = v.InferOutput<typeof classShape>;

export const classes = new Collection({
  kind: 'class',
  owner: 'device',
  shape: classShape,
  merge: 'both',
});

/** By a lesson's id, the class whose results were looked at last. */
export const shownClasses = new Collection({
  kind: 'shown-class',
  owner: 'device',
  shape: v.string(),
  merge: keepOurs,
  incidental: true,
});
