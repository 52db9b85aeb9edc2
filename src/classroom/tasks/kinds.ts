/** The kinds of task. Nothing else in the classroom asks which kind a task is. */
import * as v from 'valibot';
import { hash } from '../../core/random.js';
import { code, codeShape } from './code/model.js';
import { exercise, exerciseShape, mendShape } from './exercise/model.js';
import { game, gameShape } from './game/model.js';
import { make, makeShape } from './make/model.js';
import { output, outputShape } from './output/model.js';
import { predict, predictShape } from './predict/model.js';
import { question, questionShape } from './question/model.js';
import type { TaskModel } from './task-kind.js';
import { watch, watchShape } from './watch/model.js';

export const taskShape = v.union([
  gameShape,
  questionShape,
  watchShape,
  predictShape,
  codeShape,
  makeShape,
  exerciseShape,
  mendShape,
  outputShape,
]);
export type Task = v.InferOutput<typeof taskShape>;
export type TaskKind = Task['kind'];
export type TaskOf<K extends TaskKind> = Extract<Task, { kind: K }>;

const MODELS: { [K in TaskKind]: TaskModel<TaskOf<K>> } = {
  game,
  question,
  watch,
  predict,
  code,
  make,
  exercise: exercise(),
  mend: exercise(),
  output,
};

export function modelOf({ kind }: Task): TaskModel<Task> {
  return MODELS[kind];
}

/**
 * Names work on a task: by its id, and by what the work depends on. Moves on one puzzle mean
 * nothing on another, so they are never checked against it.
 */
export function workKey(task: Task): string {
  return `${task.id}@${hash(JSON.stringify([task.kind, modelOf(task).substance(task)])).toString(36)}`;
}

export const taskIdIn = (key: string): string => key.slice(0, key.lastIndexOf('@'));
