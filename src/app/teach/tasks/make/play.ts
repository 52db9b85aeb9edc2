import { html, nothing } from 'lit';
import { projectIn } from '../../../../classroom/tasks/make/marking.js';
import type { MakeTask } from '../../../../classroom/tasks/make/model.js';
import { NO_MOVES } from '../../../../classroom/tasks/shapes.js';
import { projects } from '../../../../coding/project/collections.js';
import {
  attributesFor,
  mainOf,
  type ProjectData,
} from '../../../../coding/project/project-data.js';
import { listProjects, projectToData } from '../../../../coding/project/projects.js';
import { menuField } from '../../../../ui/fields.js';
import { NEW } from '../../../../ui/icons.js';
import { linkButton } from '../../../../ui/link-button.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { hrefOf } from '../../../frame/routes.js';
import { createTag } from '../../../frame/tags.js';
import type { TaskView } from '../task-view.js';
import { isProgram } from '../../../../coding/project/files.js';

const TAG = 'python-game';

/** Every program of a project, each under its path if there are several. */
function listingOf(project: ProjectData): unknown {
  const others = Object.entries(project.files).filter(([path]) => isProgram(path));
  if (!others.length) return project.program;
  const all = [[mainOf(project), project.program], ...others];
  return all.map(([path, text]) => [html`<b>${path}</b>`, `\n${text.trimEnd()}\n\n`]);
}

export const makeView: TaskView<MakeTask> = {
  tag: () => TAG,
  parts: () => [TAG, 'python-studio', 'make'],
  name: (page) => wordsOf(page)('kind.make'),
  details: () => [],
  done: () => 'chosen',

  async play(page, task, work) {
    const t = wordsOf(page);
    const all = await page.liveQuery([projects.kind], listProjects).opened;
    const choose = (answer: string): void =>
      work.set(task, answer ? { ...NO_MOVES, answer, solved: true, passed: null } : undefined);
    const body = (): unknown => {
      const chosen = work.on(task).attempt?.answer ?? '';
      // What was made before the lesson was started afresh is the last pupil's.
      const own = all.value?.filter(
        ({ id, updated }) => id === chosen || updated > (work.now.since ?? 0),
      );
      const items = (own ?? []).map(({ id, value }) => [id, value.name || '?'] as const);
      const exists = items.some(([id]) => id === chosen);
      return html`<section class="sheet answer">
        <p>${t('makeText')}</p>
        ${own && chosen && !exists ? html`<p class="problem" role="alert">${t('workGone')}</p>` : nothing}
        ${menuField(t('whichProject'), [['', '–'], ...items], exists ? chosen : '', choose)}
        <div class="row">
          ${linkButton(hrefOf({ page: 'make' }), t('kind.make'), NEW, 'primary')}
          ${exists ? linkButton(hrefOf({ page: 'make', key: chosen }), t('open')) : nothing}
        </div>
      </section>`;
    };
    return { body };
  },

  isGone: async ({ answer = '' }) => !(await projects.get(answer)),

  async whole(attempt) {
    const project = await projectToData(attempt.answer ?? '');
    return project ? { ...attempt, answer: JSON.stringify(project) } : undefined;
  },

  summary: (page, _, { answer }) => answer || wordsOf(page)('kind.make'),

  async review(page, _, { answer }) {
    const project = projectIn(answer);
    if (!project) return () => nothing;
    const { show } = await createTag(page, TAG, { ...attributesFor(project), save: 'off' });
    return () =>
      html`<div class="beside">
        ${show()}
        <pre dir="ltr" tabindex="0">${listingOf(project)}</pre>
      </div>`;
  },
};
