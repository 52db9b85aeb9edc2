import * as v from 'valibot';
import { anyTask } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

export const makeShape = v.object({ ...anyTask, kind: v.literal('make') });
export type MakeTask = v.InferOutput<typeof makeShape>;

/** A game of the pupil's own. Their work names the project; the code carries it as it is by then. */
export const make: TaskModel<MakeTask> = {
  counts: () => 'latest',
  substance: () => [],
  markedByHand: () => true,
  response: () => '',
  outgrowsReport: () => 'always',
};
