import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import type { Task, TaskKind, TaskOf } from '../../../classroom/tasks/kinds.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { isAlone } from '../pupil/alone.js';
import { codeView } from './code/play.js';
import { exerciseCss, exerciseView } from './exercise/play.js';
import { gameView } from './game/play.js';
import { makeView } from './make/play.js';
import { outputView } from './output/play.js';
import { predictView } from './predict/play.js';
import { questionView } from './question/play.js';
import type { TaskView } from './task-view.js';
import css from './tasks.css?inline';
import proseCss from './typed-text.css?inline';
import { watchView } from './watch/play.js';

export const taskStyles = unsafeCSS(css + proseCss + exerciseCss);

const VIEWS: { [K in TaskKind]: TaskView<TaskOf<K>> } = {
  game: gameView,
  question: questionView,
  watch: watchView,
  predict: predictView,
  code: codeView,
  make: makeView,
  exercise: exerciseView,
  mend: exerciseView,
  output: outputView,
};

export const viewOf = ({ kind }: Task): TaskView<Task> => VIEWS[kind];

export function loadTasks(tasks: readonly Task[]): Promise<unknown> {
  return Promise.all(tasks.map((task) => viewOf(task).load?.(task)));
}

export function taskName(page: Page, task: Task): string {
  return task.title?.trim() || viewOf(task).name(page, task);
}

export function taskRow(
  page: Page,
  task: Task,
  index: number,
  actions: unknown,
  more?: unknown,
): TemplateResult {
  const view = viewOf(task);
  const points = pointsOf(task) > 1 && wordsOf(page)('pointCount', { n: pointsOf(task) });
  const details = [
    task.optional && wordsOf(page)('optional'),
    // Points and who gives them mean nothing to a child at home.
    ...(isAlone(page.route) ? [] : [points, ...view.details(page, task)]),
    view.passMark?.(page, task),
  ];
  return html`<li class="task">
    ${view.tag ? thumbnail(view.tag(task)) : html`<span class="thumb asking" aria-hidden="true">?</span>`}
    <div>
      <strong>${index + 1}. <bdi>${taskName(page, task)}</bdi></strong>
      <bdi class="soft">${details.filter(Boolean).join(' · ')}</bdi>
      ${more || nothing}
    </div>
    <div class="row">${actions}</div>
  </li>`;
}
