import * as v from 'valibot';
import { CHECK_LIMITS } from '../../../coding/exercise/check.js';
import { LIMITS } from '../../lesson/limits.js';
import { anyTask, textUpTo } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

export const outputShape = v.object({
  ...anyTask,
  kind: v.literal('output'),
  program: textUpTo(LIMITS.instructions),
  /** What is typed in, which the pupil is told. */
  input: v.pipe(v.array(textUpTo(CHECK_LIMITS.line)), v.maxLength(CHECK_LIMITS.list)),
  /** Without prompts and typed answers. It is no secret, since the pupil has the program. */
  prints: textUpTo(LIMITS.answer),
  /** A wrong prediction can be put right after the run. */
  practice: v.optional(v.boolean()),
  /** Each pupil reads it in their own language. */
  translated: v.optional(v.boolean()),
});
export type OutputTask = v.InferOutput<typeof outputShape>;

/** What will this program print? The prediction is fixed by running it. */
export const output: TaskModel<OutputTask> = {
  counts: () => 'latest',
  substance: ({ program, input, translated }) => (translated ? [] : [program, input]),
  response: (_, { answer = '' }) => answer,
  outgrowsReport: () => true,
};
