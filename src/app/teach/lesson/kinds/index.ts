import type { KindName, Lesson, Task, TaskOf } from '../../codes/shapes.js';
import type { Page } from '../../../frame/page.js';
import { code } from './code.js';
import { forecast } from './forecast.js';
import { game } from './game.js';
import type { Kind } from './kind.js';
import { make } from './make.js';
import { predict } from './predict.js';
import { question } from './question.js';
import { watch } from './watch.js';

export const KINDS: { [K in KindName]: Kind<TaskOf<K>> } = {
  game,
  question,
  watch,
  predict,
  forecast,
  code,
  make,
};

export function kindOf(task: Task): Kind<Task> {
  return KINDS[task.kind ?? 'game'] as Kind<Task>;
}

export function loadTasks(page: Page, { tasks }: Lesson): Promise<unknown> {
  return Promise.all(tasks.map((task) => kindOf(task).load?.(page, task)));
}

export function taskName(page: Page, task: Task): string {
  return task.title?.trim() || kindOf(task).name(page, task);
}
