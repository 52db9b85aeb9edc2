import { isSameOutput } from '../../../coding/exercise/printed.js';
import { LIMITS } from '../../lesson/limits.js';
import type { Attempt, CheckedAttempt } from '../shapes.js';
import { starsFor } from '../stars.js';
import type { Marking } from '../task-kind.js';
import type { OutputTask } from './model.js';

export function checkedOutput({ prints }: OutputTask, attempt: Attempt): CheckedAttempt {
  const passed = isSameOutput(prints, attempt.answer ?? '');
  const stars = passed ? starsFor((attempt.number ?? 1) > 1) : 0;
  return { ...attempt, solved: true, passed, stars };
}

export const markOutput: Marking<OutputTask> = {
  check: (task, tools) => async (attempt, from) =>
    (attempt.answer ?? '').length > LIMITS.answer
      ? undefined
      : checkedOutput(await tools.asRead(task, from.lesson, attempt.language), attempt),
};
