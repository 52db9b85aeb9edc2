import { html, nothing } from 'lit';
import { sourcesIn } from '../../../../classroom/tasks/exercise/marking.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import { highlighted } from '../../../../coding/editor/highlight.js';
import resultsCss from '../../../../coding/exercise/results.css?inline';
import { programsOf } from '../../../../coding/project/project-data.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { PROGRAM_FIGURES, type TaskView } from '../task-view.js';
import { promptOf } from '../typed-text.js';
import css from './exercise.css?inline';
import { exerciseWords, slipText } from './words.js';

export const exerciseCss = resultsCss + css;

/** What needs Python is large, and is fetched when it is used. */
export const exerciseView: TaskView<Exercise> = {
  tag: () => 'python-studio',
  parts: () => ['python-studio', 'exercise'],
  name: (page, { kind }) => wordsOf(page)(`kind.${kind}`),
  details(page, { checks, unseen = 0 }) {
    const n = checks.length + unseen;
    return [exerciseWords(page)(n ? 'checkCount' : 'byTeacher', { n })];
  },
  beside: true,
  done: ({ checks }) => (checks.length ? undefined : 'answered'),

  play: async (page, task, work) => (await import('./playing.js')).playExercise(page, task, work),
  isBegun: async (task, work) => (await import('./pupil-copy.js')).isBegun(task, work),
  settle: async (page, task, work) => (await import('./attempts.js')).settle(page, task, work),

  summary(page, _, { count, par, answer = '' }) {
    const t = exerciseWords(page);
    if (count === undefined) return t('lineCount', { n: answer.trim().split('\n').length });
    return t('checksPassed', { n: count, total: par ?? count });
  },
  figures: PROGRAM_FIGURES,

  mistake: (page, _, attempt) => slipText(page, attempt),
  listing: (task, attempt) => programsOf(sourcesIn(task, attempt)),
  review: async (...given) => (await import('./review.js')).reviewExercise(...given),

  key: (task) => [
    promptOf(task),
    task.solution
      ? html`<pre class="listing" dir="ltr" tabindex="0">
${highlighted(task.solution.trimEnd())}</pre>`
      : nothing,
  ],
};
