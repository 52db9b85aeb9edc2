import * as v from 'valibot';
import { checksShape } from '../../../coding/exercise/check.js';
import { sourcesShape } from '../../../coding/project/project-data.js';
import { LIMITS as PYTHON } from '../../../coding/runtime/limits.js';
import { LIMITS } from '../../lesson/limits.js';
import { anyTask, count, textUpTo } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

const fields = {
  ...anyTask,
  starter: sourcesShape,
  /** Markdown, shown one at a time. */
  hints: v.pipe(v.array(textUpTo(LIMITS.answer)), v.maxLength(LIMITS.hints)),
  /** With none, the teacher marks it. */
  checks: checksShape,
  /** In place of the starter's program. */
  solution: v.optional(textUpTo(PYTHON.program)),
  /** In the pupils' copy: how many hidden checks were taken out. */
  unseen: v.optional(count),
};

export const exerciseShape = v.object({ ...fields, kind: v.literal('exercise') });
/** An exercise whose starter is a whole program, with mistakes in it. */
export const mendShape = v.object({ ...fields, kind: v.literal('mend') });
export type Exercise = v.InferOutput<typeof exerciseShape | typeof mendShape>;

function withoutAnswers<T extends Exercise>(task: T, ready = false): T {
  const checks = task.checks.filter(({ hidden }) => ready || !hidden);
  const unseen = (task.unseen ?? 0) + task.checks.length - checks.length;
  return { ...task, checks, solution: undefined, unseen: unseen || undefined };
}

/** A program is `answer`, with the pupil's changes to other files in `files`. */
export const exercise = <T extends Exercise>(): TaskModel<T> => ({
  counts: ({ checks }) => (checks.length ? 'best' : 'latest'),
  substance: () => [],
  markedBy: ({ starter, checks, unseen }) => [starter, checks, unseen],
  withoutAnswers,
  sealed: withoutAnswers,
  markedByHand: ({ checks }) => !checks.length,
  response: ({ checks }, { count = 0 }) => (checks.length ? `${count}/${checks.length}` : ''),
  outgrowsReport: () => 'always',
});
