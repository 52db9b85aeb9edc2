import type { Attempt, CheckedAttempt } from '../shapes.js';
import type { Marking } from '../task-kind.js';
import type { CodeTask } from './model.js';

export function checkedProgram(task: CodeTask, attempt: Attempt, stars: number): CheckedAttempt {
  return { ...attempt, solved: stars > 0, stars, passed: stars >= task.stars, merits: [stars] };
}

export const markCode: Marking<CodeTask> = {
  reuse: 'anyone',
  /** The teacher's device runs the program again, and believes only that. */
  check: (task, tools) => async (attempt) => {
    const { stars, moves } = await tools.judge(attempt.answer ?? '', task.challenge);
    return { ...checkedProgram(task, attempt, stars), count: moves };
  },
  rate: (task, attempt) => checkedProgram(task, attempt, attempt.stars ?? 0),
};
