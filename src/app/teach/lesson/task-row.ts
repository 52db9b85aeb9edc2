import { html, nothing, type TemplateResult } from 'lit';
import type { Task } from '../codes/shapes.js';
import { thumbnail, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { kindOf, taskName } from './kinds/index.js';

export function taskRow(
  page: Page,
  task: Task,
  index: number,
  actions: unknown,
  more?: string,
): TemplateResult {
  const kind = kindOf(task);
  const details = [task.optional && wordsOf(page)('optional'), ...kind.details(page, task)];
  return html`<li class="task">
    ${kind.tag ? thumbnail(kind.tag(task)) : html`<span class="thumb asking" aria-hidden="true">?</span>`}
    <div>
      <strong>${index + 1}. <bdi>${taskName(page, task)}</bdi></strong>
      <bdi class="soft">${details.filter(Boolean).join(' · ')}</bdi>
      ${more ? html`<span>${more}</span>` : nothing}
    </div>
    <div class="row">${actions}</div>
  </li>`;
}
