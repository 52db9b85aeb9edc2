import type { Task, TaskKind, TaskOf } from '../../../classroom/tasks/kinds.js';
import { codeForm } from './code/form.js';
import { exerciseForm } from './exercise/form.js';
import { gameForm } from './game/form.js';
import { makeForm } from './make/form.js';
import { outputForm } from './output/form.js';
import { predictForm } from './predict/form.js';
import { questionForm } from './question/form.js';
import type { TaskForm } from './task-form.js';
import { watchForm } from './watch/form.js';

const FORMS: { [K in TaskKind]: TaskForm<TaskOf<K>> } = {
  game: gameForm,
  exercise: exerciseForm('exercise'),
  mend: exerciseForm('mend'),
  output: outputForm,
  question: questionForm,
  watch: watchForm,
  predict: predictForm,
  code: codeForm,
  make: makeForm,
};

/** In the order of the editor's menu. */
export const TASK_KINDS = Object.keys(FORMS) as TaskKind[];

export const formFor = (kind: TaskKind): TaskForm<Task> => FORMS[kind];
