import { html } from 'lit';
import type { MakeTask } from '../../../../classroom/tasks/make/model.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { formSheet, type TaskForm } from '../task-form.js';

export const makeForm: TaskForm<MakeTask> = {
  blank: (id) => ({ id, kind: 'make' }),
  fields: (page) => ({
    render: (above, below) =>
      formSheet([above, html`<p class="soft">${wordsOf(page)('markedByYou')}</p>`, below]),
  }),
};
