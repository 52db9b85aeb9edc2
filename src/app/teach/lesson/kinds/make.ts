import { html, nothing } from 'lit';
import * as v from 'valibot';
import { NEW } from '../../../../ui/icons.js';
import { newId } from '../../../../storage/database.js';
import { LiveQuery } from '../../../../storage/live.js';
import type { TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { linkButton } from '../../../../ui/link-button.js';
import { projects } from '../../../../coding/project/collections.js';
import {
  attributesFor,
  projectDataShape,
  type ProjectData,
} from '../../../../coding/project/project-data.js';
import { listProjects, projectToData } from '../../../../coding/project/projects.js';
import { createTag } from '../../../frame/tags.js';
import { formSheet, menuField } from '../../../../ui/fields.js';
import { NO_MOVES, type Kind } from './kind.js';
import { hrefOf } from '../../../frame/routes.js';

const TAG = 'python-game';

function projectIn(answer = ''): ProjectData | undefined {
  try {
    return v.parse(projectDataShape, JSON.parse(answer));
  } catch {
    return undefined;
  }
}

/** A game of the pupil's own. Their work names the project; the code carries it as it is by then. */
export const make: Kind<TaskOf<'make'>> = {
  blank: () => ({ kind: 'make', id: newId() }),
  tag: () => TAG,
  name: (page) => wordsOf(page)('kind.make'),
  details: () => [],
  fields: (page) => ({
    render: (above, below) =>
      formSheet([above, html`<p class="soft">${wordsOf(page)('markedByYou')}</p>`, below]),
  }),

  async play({ page, index, work }) {
    const t = wordsOf(page);
    const own = await new LiveQuery([projects.kind], listProjects, () => page.requestUpdate())
      .opened;
    const choose = (answer: string): void =>
      work.set(index, answer ? { ...NO_MOVES, answer, solved: true, passed: null } : undefined);
    const body = (): unknown => {
      const chosen = work.attempt(index)?.answer ?? '';
      const items = (own.value ?? []).map(({ id, value }) => [id, value.name || '?'] as const);
      return html`<section class="sheet answer">
        <p>${t('makeText')}</p>
        ${menuField(t('whichProject'), [['', '–'], ...items], chosen, choose)}
        <div class="row">
          ${linkButton('#/make', t('kind.make'), NEW, 'primary')}
          ${chosen ? linkButton(hrefOf({ page: 'make', key: chosen }), t('open')) : nothing}
        </div>
      </section>`;
    };
    return { body, leave: own.close };
  },

  async handIn(attempt) {
    const project = await projectToData(attempt.answer ?? '');
    return project && { ...attempt, answer: JSON.stringify(project) };
  },

  checker: () => async (attempt) => projectIn(attempt.answer) && { ...attempt, passed: null },
  summary: (page, _, { answer }) => projectIn(answer)?.name || wordsOf(page)('kind.make'),

  async review(page, _, { answer }) {
    const project = projectIn(answer) as ProjectData;
    const { show } = await createTag(page, TAG, { ...attributesFor(project), save: 'off' });
    return () =>
      html`<div class="beside">
        ${show()}
        <pre dir="ltr" tabindex="0">${project.program}</pre>
      </div>`;
  },
};
