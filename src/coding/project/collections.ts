import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { byName } from '../../storage/declaration.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const projectShape = v.object({
  name: v.string(),
  program: v.string(),
  /** The path of `program`, if not main.py. */
  main: v.optional(v.string()),
  /** By path, the id of each file's row in `contents`. */
  files: v.record(v.string(), v.string()),
  /** The guide that it follows, the step on show (from 1) and the steps whose check it passed. */
  guide: v.optional(v.object({ id: v.string(), step: count, passed: v.array(count) })),
});
export type Project = v.InferOutput<typeof projectShape>;

export const projects = new Collection({
  kind: 'python-project',
  owner: 'player',
  shape: projectShape,
  merge: 'parts',
  listing: byName('project', 60),
  named: true,
});

/** One file's content. It never changes, so copies of a project share it. */
export const contents = new Collection({
  kind: 'python-file',
  owner: 'player',
  shape: v.string(),
  merge: 'never',
  incidental: true,
});
