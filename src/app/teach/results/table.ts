import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { hardestOf } from '../../../classroom/marks/hardest.js';
import type { Markbook, Results } from '../../../classroom/marks/markbook-store.js';
import { ClassIndex } from '../../../classroom/marks/owners.js';
import type { MarkScheme } from '../../../classroom/marks/paper.js';
import {
  registerOf,
  type Cell,
  type Entry,
  type Register,
  type Try,
} from '../../../classroom/marks/register.js';
import { nameKey } from '../../../classroom/pupils/names.js';
import type { SchoolClass } from '../../../classroom/pupils/school-class.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { timeSpent } from '../../../shell/time/stopwatch.js';
import { button } from '../../../ui/button.js';
import { PENCIL } from '../../../ui/icons.js';
import { timeOf, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { markingWords, pointsNote, stateName, stateSign } from '../marking/words.js';
import { taskName, viewOf } from '../tasks/views.js';
import { markOnPage } from './marks-in-words.js';

export interface Table extends Register {
  page: Page;
  lesson: Lesson;
  scheme: MarkScheme;
  index: ClassIndex;
}

interface Actions {
  /** Opens a task for marking, at one pupil or at the first who needs it. */
  mark(column: number, entry?: Entry): unknown;
  showCodes(entry: Entry): unknown;
}

/** The class in its own order, then any other senders by name. */
export function tableOf(
  page: Page,
  book: Markbook,
  results: Results,
  schoolClass?: SchoolClass,
): Table {
  const { scheme, decisions } = results;
  const index = new ClassIndex(schoolClass);
  const register = registerOf(scheme, book.scriptsOf(results), decisions, index);
  const { compare } = new Intl.Collator(page.language, { numeric: true });
  const entries = register.entries.toSorted(
    (a, b) => Number(b.onList) - Number(a.onList) || (a.onList ? 0 : compare(a.name, b.name)),
  );
  return { ...register, entries, page, scheme, index, lesson: scheme.lesson };
}

export function columnName({ page, lesson }: Table, task: Task): string {
  const number = lesson.tasks.indexOf(task) + 1;
  return number
    ? `${number}. ${taskName(page, task)}`
    : `${taskName(page, task)} (${wordsOf(page)('takenOut')})`;
}

export function summaryOf(page: Page, work?: Try): string {
  const { task, checked } = work ?? {};
  return task && checked ? viewOf(task).summary(page, task, checked) : '';
}

function cellButton(page: Page, cell: Cell, mark: () => unknown): TemplateResult {
  const t = wordsOf(page);
  const { state, given, superseded } = cell;
  const { hints = 0, time = 0, tries = 1 } = cell.counted?.checked ?? {};
  const notes = [
    time > 0 && page.text(timeSpent(time)),
    hints > 0 && t('hintCount', { n: hints }),
    tries > 1 && t('tries', { n: tries }),
    given !== undefined && t('yourMark'),
    superseded && t('newWork'),
  ];
  return html`<button
    class="btn ${state} ${superseded ? 'new' : ''}"
    title=${stateName(page, state)}
    @click=${mark}
  >
    <span class=${state === 'passed' ? 'solved' : ''}>
      ${stateSign(page, state)}
      <bdi>${state === 'unchecked' ? t('mark.unchecked') : summaryOf(page, cell.counted)}</bdi>
    </span>
    ${pointsNote(page, cell.task, cell)}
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
            ${entry.cells.map((cell, column) => html`<td>${cellButton(page, cell, () => actions.mark(column, entry))}</td>`)}`
    }
    <td>${scripts.length ? button(codes) : nothing}</td>
  </tr>`;
}

/** How many passed each task, of those who handed in and whose work on it is marked. */
function passRates({ page, lesson, entries, tasks }: Table): TemplateResult {
  const t = wordsOf(page);
  const marked = entries.filter(({ percent }) => percent !== undefined);
  const rates = tasks.map((_, column) => {
    const shares = marked
      .map(({ cells }) => cells[column])
      .filter(({ state }) => state !== 'unmarked' && state !== 'unchecked')
      .map(({ share = 0 }) => share);
    return {
      n: shares.filter((share) => share === 1).length,
      total: shares.length,
      mean: shares.length ? shares.reduce((sum, share) => sum + share) / shares.length : 1,
      partial: shares.some((share) => share > 0 && share < 1),
    };
  });
  const hardest = hardestOf(rates.slice(0, lesson.tasks.length));
  const cell = (
    { n, total, mean, partial }: (typeof rates)[number],
    column: number,
  ): TemplateResult =>
    html`<td>
      <bdi dir="ltr">${n} / ${total}</bdi>
      ${partial ? html`<div class="soft">${markingWords(page)('mean', { n: Math.round(mean * 100) })}</div>` : nothing}
      ${hardest.includes(column) ? html`<div class="flagged">${t('hardest')}</div>` : nothing}
    </td>`;
  return html`<tr>
    <th scope="row" colspan="2">${t('passedBy')}</th>
    ${rates.map(cell)}
    <td></td>
  </tr>`;
}

/** Pupils by tasks. Each cell is a button that leads to marking it. */
export function resultsTable(table: Table, actions: Actions): TemplateResult {
  const { page, tasks, entries } = table;
  const t = wordsOf(page);
  const uses = new Map<string, number>();
  for (const { name } of entries) uses.set(nameKey(name), (uses.get(nameKey(name)) ?? 0) + 1);
  const m = markingWords(page);
  const heading = (task: Task, column: number): TemplateResult =>
    html`<th scope="col">
      <bdi>${columnName(table, task)}</bdi
      >${task.optional ? html`<div class="soft">${t('optional')}</div>` : nothing}
      <div>
        <button
          class="btn"
          aria-label=${m('markTaskN', { n: column + 1 })}
          @click=${() => actions.mark(column)}
        >
          ${m('markTask')}
        </button>
      </div>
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
