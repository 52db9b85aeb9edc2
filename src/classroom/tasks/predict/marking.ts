import { range } from '../../../core/grid.js';
import { SOLVERS } from '../../../maze/solve.js';
import { parseMaze } from '../../../maze/text.js';
import { Trace } from '../../../maze/trace.js';
import { NO_MOVES, type CheckedAttempt } from '../shapes.js';
import type { Marking } from '../task-kind.js';
import { MAZE, type MazeSearch, type Prediction } from './model.js';

/** A maze's search after some steps. */
export function traceAfter({ puzzle, demo }: Prediction, steps: number): Trace {
  const trace = new Trace(parseMaze(puzzle));
  const search = SOLVERS[demo as MazeSearch](trace);
  for (let step = 0; step < steps; step++) search.next();
  return trace;
}

/** The tiles that a maze's search is on at each of the steps to be predicted. */
export function nextTiles(task: Prediction): string[] {
  return range(task.steps).map((n) => String(traceAfter(task, task.after + n + 1).at));
}

/** Of all that a demo chooses, the steps to be predicted. */
export function nextChoices({ after, steps }: Prediction, choices: string[]): string[] {
  return choices.slice(after, after + steps);
}

export function checkedPrediction(
  { steps }: Prediction,
  right: string[],
  picked: string[],
): CheckedAttempt {
  const moves = picked.slice(0, steps);
  const wrong = range(steps).findIndex((n) => !right[n] || right[n] !== moves[n]);
  const solved = moves.filter(Boolean).length === steps;
  return { ...NO_MOVES, moves, count: wrong < 0 ? steps : wrong, solved, passed: wrong < 0 };
}

export const markPrediction: Marking<Prediction> = {
  check: (task, tools) => {
    let right: string[] | undefined;
    return async ({ moves }) => {
      right ??=
        task.tag === MAZE
          ? nextTiles(task)
          : nextChoices(task, await tools.choices(task, task.demo));
      return checkedPrediction(task, right, moves);
    };
  },
};
