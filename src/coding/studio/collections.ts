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

const formerShape = v.object({
  id: v.string(),
  path: v.string(),
  content: v.string(),
  at: v.number(),
});
export type FormerFile = v.InferOutput<typeof formerShape>;

/** By workspace, the files that were deleted or replaced in it, newest first. */
export const formerFiles = new Collection({
  kind: 'python-former-files',
  owner: 'player',
  shape: v.array(formerShape),
  merge: 'later',
  incidental: true,
});

export const textSizes = new Collection({
  kind: 'python-text-size',
  owner: 'device',
  shape: v.number(),
  merge: 'later',
  incidental: true,
  derived: true,
});
