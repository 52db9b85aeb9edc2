import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import type { Cell, CellState, Entry, Register } from '../../../classroom/marks/register.js';
import { nameKey } from '../../../classroom/pupils/names.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { duration } from '../../../shell/time/stopwatch.js';
import { button } from '../../../ui/button.js';
import { PENCIL } from '../../../ui/icons.js';
import { timeOf, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { taskName, viewOf } from '../tasks/views.js';
import { markOnPage } from './marks-in-words.js';

export interface Table extends Register {
  page: Page;
  lesson: Lesson;
}

interface Actions {
  review(entry: Entry, cell: Cell): unknown;
  showCodes(entry: Entry): unknown;
}

const SIGNS: Record<CellState, string> = {
  passed: '✓',
  failed: '✗',
  unmarked: '?',
  unchecked: '!',
  missing: '–',
};

export function columnName({ page, lesson }: Table, task: Task): string {
  const number = lesson.tasks.indexOf(task) + 1;
  return number
    ? `${number}. ${taskName(page, task)}`
    : `${taskName(page, task)} (${wordsOf(page)('takenOut')})`;
}

export function summaryOf(page: Page, { counted }: Cell): string {
  const { task, checked } = counted ?? {};
  return task && checked ? viewOf(task).summary(page, task, checked) : '';
}

function cellButton(page: Page, cell: Cell, review: () => unknown): TemplateResult {
  const t = wordsOf(page);
  const { state, given, superseded } = cell;
  const { hints = 0, time = 0, tries = 1 } = cell.counted?.checked ?? {};
  const notes = [
    time > 0 && page.text(duration(time)),
    hints > 0 && t('hintCount', { n: hints }),
    tries > 1 && t('tries', { n: tries }),
    given !== undefined && t('yourMark'),
    superseded && t('newWork'),
  ];
  return html`<button class="btn ${state}" title=${t(`mark.${state}`)} @click=${review}>
    <span class=${state === 'passed' ? 'solved' : ''}>
      <span role="img" aria-label=${t(`mark.${state}`)}>${SIGNS[state]}</span>
      <bdi>${state === 'unchecked' ? t('mark.unchecked') : summaryOf(page, cell)}</bdi>
    </span>
    <span class="soft">${notes.filter(Boolean).join(' · ')}</span>
  </button>`;
}

function entryRow(
  table: Table,
  entry: Entry,
  hasNamesake: boolean,
  actions: Actions,
): TemplateResult {
  const { page, lesson, tasks } = table;
  const t = wordsOf(page);
  const { scripts, twin } = entry;
  const name = entry.name || '?';
  const flags = scripts
    .filter(({ flag }) => flag)
    .map(({ flag }) => html`<div class="flagged">⚠ ${page.explain(flag)}</div>`);
  const notes = [
    hasNamesake && scripts.length > 0 && timeOf(page, scripts[0].made),
    scripts.length > 1 && t('codesSent', { n: scripts.length }),
    twin && `⚠ ${t('sameWork', { name: twin })}`,
  ];
  const refused = flags.length > 0 && entry.percent === undefined;
  const codes = {
    label: t('codesOf', { name }),
    icon: PENCIL,
    look: 'bare',
    run: () => actions.showCodes(entry),
  };
  return html`<tr>
    <th scope="row">
      <bdi>${name}</bdi
      >${notes.filter(Boolean).map((note) => html`<div class="soft">${note}</div>`)}
    </th>
    ${
      refused && !entry.onList
        ? html`<td class="flagged" colspan=${tasks.length + 1}>${flags}</td>`
        : html`<td class="mark">${refused ? nothing : markOnPage(t, lesson, entry)}${flags}</td>
            ${entry.cells.map((cell) => html`<td>${cellButton(page, cell, () => actions.review(entry, cell))}</td>`)}`
    }
    <td>${scripts.length ? button(codes) : nothing}</td>
  </tr>`;
}

/** How many passed each task, of those who handed in and whose work on it is marked. */
function passRates({ page, lesson, entries, tasks }: Table): TemplateResult {
  const t = wordsOf(page);
  const marked = entries.filter(({ percent }) => percent !== undefined);
  const rates = tasks.map((_, column) => {
    const states = marked.map(({ cells }) => cells[column].state);
    const total = states.filter((state) => state !== 'unmarked' && state !== 'unchecked').length;
    return { n: states.filter((state) => state === 'passed').length, total };
  });
  const shares = rates.slice(0, lesson.tasks.length).map(({ n, total }) => (total ? n / total : 1));
  const cell = ({ n, total }: (typeof rates)[number], column: number): TemplateResult =>
    html`<td>
      <bdi dir="ltr">${n} / ${total}</bdi>
      ${n < total && shares[column] === Math.min(...shares) ? html`<div class="flagged">${t('hardest')}</div>` : nothing}
    </td>`;
  return html`<tr>
    <th scope="row" colspan="2">${t('passedBy')}</th>
    ${rates.map(cell)}
    <td></td>
  </tr>`;
}

/** Pupils by tasks. Each cell is a button that shows the work and takes the teacher's mark. */
export function resultsTable(table: Table, actions: Actions): TemplateResult {
  const { page, tasks, entries } = table;
  const t = wordsOf(page);
  const uses = new Map<string, number>();
  for (const { name } of entries) uses.set(nameKey(name), (uses.get(nameKey(name)) ?? 0) + 1);
  const heading = (task: Task): TemplateResult =>
    html`<th scope="col">
      <bdi>${columnName(table, task)}</bdi
      >${task.optional ? html`<div class="soft">${t('optional')}</div>` : nothing}
    </th>`;
  return html`<div class="scroller" tabindex="0" role="region" aria-label=${t('results')}>
    <table class="results">
      <thead>
        <tr>
          ${[t('pupil'), t('mark')].map((name) => html`<th scope="col">${name}</th>`)}
          ${tasks.map(heading)}
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${entries.map((entry) => entryRow(table, entry, !!entry.name && uses.get(nameKey(entry.name)) !== 1, actions))}
      </tbody>
      <tfoot>
        ${passRates(table)}
      </tfoot>
    </table>
  </div>`;
}
