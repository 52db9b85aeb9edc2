import type { Attempt, CheckedAttempt } from '../shapes.js';
import type { Marking } from '../task-kind.js';
import type { CodeTask } from './model.js';

export function checkedProgram(task: CodeTask, attempt: Attempt, stars: number): CheckedAttempt {
  return { ...attempt, solved: stars > 0, stars, passed: stars >= task.stars, merits: [stars] };
}

export const markCode: Marking<CodeTask> = {
  /** The teacher's device runs the program again, and believes only that. */
  check: (task, tools) => {
    const verdicts = new Map<string, { stars: number; moves: number }>();
    return async (attempt) => {
      const program = attempt.answer ?? '';
      const verdict = verdicts.get(program) ?? (await tools.judge(program, task.challenge));
      verdicts.set(program, verdict);
      return { ...checkedProgram(task, attempt, verdict.stars), count: verdict.moves };
    };
  },
  rate: (task, attempt) => checkedProgram(task, attempt, attempt.stars ?? 0),
};
