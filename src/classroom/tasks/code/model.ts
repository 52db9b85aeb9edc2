import * as v from 'valibot';
import { anyTask, upTo } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

export const codeShape = v.object({
  ...anyTask,
  kind: v.literal('code'),
  challenge: v.string(),
  stars: upTo(3),
});
export type CodeTask = v.InferOutput<typeof codeShape>;

/** A code-lab challenge. */
export const code: TaskModel<CodeTask> = {
  counts: () => 'best',
  substance: ({ challenge }) => [challenge],
  response: (_, { stars = 0 }) => `${stars}/3`,
  outgrowsReport: () => 'always',
};
