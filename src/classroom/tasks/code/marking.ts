import type { Attempt, CheckedAttempt } from '../shapes.js';
import type { Marking } from '../task-kind.js';
import type { CodeTask } from './model.js';
import { movesForStars } from './own-maze.js';

/** A challenge gives its own stars. A teacher's maze has them by the moves that a win took. */
export function starsOn(
  { maze }: CodeTask,
  won: boolean,
  { stars, moves }: { stars: number; moves: number },
): number {
  if (!maze) return stars;
  const { two, three } = movesForStars(maze);
  return won ? 1 + Number(moves <= two) + Number(moves <= three) : 0;
}

export function checkedProgram(task: CodeTask, attempt: Attempt, stars: number): CheckedAttempt {
  return { ...attempt, solved: stars > 0, stars, passed: stars >= task.stars, merits: [stars] };
}

export const markCode: Marking<CodeTask> = {
  reuse: 'anyone',
  /** The teacher's device runs the program again, and believes only that. */
  check: (task, tools) => async (attempt) => {
    const verdict = await tools.judge(attempt.answer ?? '', task.challenge, task.maze);
    const stars = starsOn(task, verdict.status === 'passed', verdict);
    return { ...checkedProgram(task, attempt, stars), count: verdict.moves };
  },
  rate: (task, attempt) => checkedProgram(task, attempt, attempt.stars ?? 0),
};
