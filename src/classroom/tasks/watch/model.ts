import * as v from 'valibot';
import { anyTask, position, positionParts } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

export const watchShape = v.object({
  ...anyTask,
  kind: v.literal('watch'),
  ...position,
  demo: v.string(),
});
export type WatchTask = v.InferOutput<typeof watchShape>;

/** An algorithm to watch to its end. */
export const watch: TaskModel<WatchTask> = {
  counts: () => 'latest',
  substance: (task) => [...positionParts(task), task.puzzle, task.demo],
  response: () => '✓',
};
