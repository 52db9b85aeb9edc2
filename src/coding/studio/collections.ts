import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';

const copyShape = v.object({
  /** By path, what differs from the starter. Null is a file that was deleted. */
  changes: v.record(v.string(), v.nullable(v.string())),
  main: v.string(),
});
export type Copy = v.InferOutput<typeof copyShape>;

/** By slot and starter, what a pupil has made of what came with a page. */
export const copies = new Collection({
  kind: 'python-studio',
  owner: 'player',
  shape: copyShape,
  merge: 'parts',
});

export const textSizes = new Collection({
  kind: 'python-text-size',
  owner: 'device',
  shape: v.number(),
  merge: 'later',
  incidental: true,
  derived: true,
});
