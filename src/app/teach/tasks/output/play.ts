import { html } from 'lit';
import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import { highlighted } from '../../../../coding/editor/highlight.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { TaskView } from '../task-view.js';

/** Large, so it comes only when such a task is opened. */
const predicting = (): Promise<typeof import('./predicting.js')> => import('./predicting.js');

export const outputView: TaskView<OutputTask> = {
  tag: () => 'python-studio',
  parts: () => ['python-studio', 'exercise'],
  name: (page) => wordsOf(page)('kind.output'),
  details: () => [],
  beside: true,
  done: ({ practice }) => (practice ? undefined : 'answered'),

  play: async (page, task, work) => (await predicting()).predict(page, task, work),
  review: async (page, task, attempt, lesson) =>
    (await predicting()).reviewPrediction(page, task, attempt, lesson),
  summary: (_, __, { answer = '' }) => answer.trim().replace(/\s*\n\s*/g, ' ⏎ '),

  key: ({ program, input, prints }) =>
    html`<pre class="listing" dir="ltr" tabindex="0">${highlighted(program.trimEnd())}</pre>
      ${input.length ? html`<p dir="ltr"><code>input()</code> ← ${input.join(', ')}</p>` : ''}
      <pre class="listing right" dir="auto" tabindex="0">${prints}</pre>`,
};
