import { markCode } from './code/marking.js';
import { markExercise } from './exercise/marking.js';
import { markGame } from './game/marking.js';
import type { Task, TaskKind, TaskOf } from './kinds.js';
import { markMake } from './make/marking.js';
import { markOutput } from './output/marking.js';
import { markPrediction } from './predict/marking.js';
import { markQuestion } from './question/marking.js';
import type { Check, Marking, MarkingTools } from './task-kind.js';
import { markWatch } from './watch/marking.js';
import type { RatedAttempt } from './shapes.js';

const MARKINGS: { [K in TaskKind]: Marking<TaskOf<K>> } = {
  game: markGame,
  question: markQuestion,
  watch: markWatch,
  predict: markPrediction,
  code: markCode,
  make: markMake,
  exercise: markExercise,
  mend: markExercise,
  output: markOutput,
};

const markingOf = ({ kind }: Task): Marking<Task> => MARKINGS[kind];

export const reuseFor = (task: Task): Marking<Task>['reuse'] => markingOf(task).reuse;

export function checkFor(task: Task, tools: MarkingTools): Check {
  return markingOf(task).check(task, tools);
}

export async function ratedAgain(
  task: Task,
  attempt: RatedAttempt,
  tools: MarkingTools,
): Promise<RatedAttempt> {
  return markingOf(task).rate?.(task, attempt, tools) ?? attempt;
}
