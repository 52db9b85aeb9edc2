import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';
import { unfinishedWork } from '../../storage/unfinished.js';
import { byName } from '../../storage/declaration.js';

const keptMaze = v.object({ name: v.string(), text: v.string() });
export type KeptMaze = v.InferOutput<typeof keptMaze>;

export const mazes = new Collection<KeptMaze>({
  kind: 'maze',
  owner: 'device',
  shape: keptMaze,
  merge: 'whole',
  listing: byName('copy', 60),
  named: true,
});

const draft = v.object({
  /** What the page asked for. The draft resumes only while it asks the same. */
  asked: v.string(),
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  seed: v.string(),
  /** Empty while the maze is just what the options and the seed build. */
  text: v.string(),
});
export type Draft = v.InferOutput<typeof draft>;

/** The maze on each lab's board, so that a reload loses no drawing. */
export const drafts = unfinishedWork<Draft>({
  area: 'maze-draft',
  owner: 'player',
  shape: draft,
});
