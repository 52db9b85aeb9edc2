/** Who went wrong in the same way. */
import { grouped } from '../../core/grouped.js';
import type { Task } from '../tasks/kinds.js';
import type { CheckedAttempt } from '../tasks/shapes.js';
import type { Entry, Try } from './register.js';

export interface Mistake {
  words: string;
  pupils: { entry: Entry; work: Try }[];
}

/**
 * Of each pupil's latest work on a task; the largest group first. What the check found decides, so
 * that a group stays together while it is marked. Where the check cannot say, the teacher's mark does.
 */
export function mistakesIn(
  entries: readonly Entry[],
  column: number,
  inWords: (task: Task, attempt: CheckedAttempt) => string,
): Mistake[] {
  const wrong = entries.flatMap((entry) => {
    const [work] = entry.cells[column].tries;
    const { task, checked, given = 1 } = work ?? {};
    if (!task || !checked || (checked.passed ?? given === 1)) return [];
    const words = inWords(task, checked).trim();
    return [[words.replace(/\s+/g, ' ').toLowerCase(), { words, entry, work }] as const];
  });
  return [...grouped(wrong).values()]
    .map((pupils) => ({ words: pupils[0].words, pupils }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
}
