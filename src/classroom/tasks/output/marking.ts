import { firstDifference, linesOfText } from '../../../coding/exercise/printed.js';
import { LIMITS } from '../../lesson/limits.js';
import type { Attempt, CheckedAttempt } from '../shapes.js';
import { starsForPass } from '../stars.js';
import type { Marking } from '../task-kind.js';
import type { OutputTask } from './model.js';

/** A keyboard's own choice of quotes and of letters' widths is no mistake. */
export const asTyped = (text: string): string =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** Case and spaces count, since they are often what is to be predicted. */
export function checkedOutput({ prints }: OutputTask, attempt: Attempt): CheckedAttempt {
  const passed = !firstDifference(
    asTyped(prints),
    linesOfText(asTyped(attempt.answer ?? '')),
    true,
  );
  const stars = passed ? starsForPass((attempt.number ?? 1) > 1) : 0;
  return { ...attempt, solved: true, passed, stars };
}

export const markOutput: Marking<OutputTask> = {
  check: (task, tools) => async (attempt, from) =>
    (attempt.answer ?? '').length > LIMITS.answer
      ? undefined
      : checkedOutput(await tools.asRead(task, from.lesson, attempt.language), attempt),
};
