import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { TRASH } from '../../../ui/icons.js';
import { duration } from '../../../shell/time/stopwatch.js';
import type { Entry } from '../classes/register.js';
import type { Lesson } from '../codes/shapes.js';
import { wordsOf, type T } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { kindOf } from './kinds/index.js';
import type { Marking } from './marking.js';
import type { Mark, Paper } from './marks.js';

export interface Table {
  page: Page;
  lesson: Lesson;
  taskNames: readonly string[];
  entries: readonly Entry[];
  explain(flag: unknown): string;
  review(paper: Paper, task: number): unknown;
  remove(papers: readonly Paper[]): unknown;
}

const SIGNS = { passed: '✓', failed: '✗', unmarked: '?' };

export function checkingStatus(t: T, markings: readonly Marking[]): unknown {
  const all = markings.flatMap(({ progress }) => progress ?? []);
  const sum = (part: 'done' | 'total'): number => all.reduce((sum, each) => sum + each[part], 0);
  return all.length
    ? html`<label
        >${t('checking')} <progress max=${sum('total')} value=${sum('done')}></progress
      ></label>`
    : nothing;
}

function markCell(
  { page, lesson }: Table,
  task: number,
  mark: Mark,
  review: () => unknown,
): TemplateResult {
  const t = wordsOf(page);
  const { passed, hints, time, tries = 1 } = mark;
  const state = passed === null ? 'unmarked' : passed ? 'passed' : 'failed';
  const effort = [
    time > 0 && page.text(duration(time)),
    hints > 0 && t('hintCount', { n: hints }),
    tries > 1 && t('tries', { n: tries }),
  ];
  return html`<button class="btn ${state}" @click=${review}>
    <span class=${passed ? 'solved' : ''}>
      <span role="img" aria-label=${t(`mark.${state}`)}>${SIGNS[state]}</span>
      <bdi>${kindOf(lesson.tasks[task]).summary(page, lesson.tasks[task], mark)}</bdi>
    </span>
    <span class="soft">${effort.filter(Boolean).join(' · ')}</span>
  </button>`;
}

function paperRow(table: Table, entry: Entry, paper: Paper): TemplateResult {
  const { page, taskNames, explain, review, remove } = table;
  const t = wordsOf(page);
  const counts = paper === entry.papers[0];
  const notes = [
    !counts && t('otherCode'),
    paper.twin && `⚠ ${t('sameWork', { name: paper.twin })}`,
  ];
  const cell = (mark: Mark | null, task: number): TemplateResult =>
    html`<td>${mark ? markCell(table, task, mark, () => review(paper, task)) : '–'}</td>`;
  const removal = {
    label: t('removeRow', { name: entry.name || '?' }),
    icon: TRASH,
    look: 'bare danger',
  };
  return html`<tr class=${counts ? '' : 'spare'}>
    <th scope="row">
      <bdi>${entry.name || '?'}</bdi
      >${notes.filter(Boolean).map((note) => html`<div class="soft">${note}</div>`)}
    </th>
    ${
      paper.flag
        ? html`<td class="flagged" colspan=${taskNames.length + 1}>⚠ ${explain(paper.flag)}</td>`
        : html`<td><strong>${t('percent', { n: paper.percent })}</strong></td>
            ${paper.marks.map(cell)}`
    }
    <td>${button({ ...removal, run: () => remove([paper]) })}</td>
  </tr>`;
}

/** How many passed each task, of those who handed in and whose work on it is marked. */
function passRates({ page, entries, taskNames }: Table): TemplateResult {
  const t = wordsOf(page);
  const papers = entries.flatMap(({ papers: [best] }) => (best && !best.flag ? best : []));
  const rates = taskNames.map((_, task) => {
    const marked = papers.filter(({ marks }) => marks[task]?.passed !== null);
    return { n: marked.filter(({ marks }) => marks[task]?.passed).length, total: marked.length };
  });
  const lowest = Math.min(...rates.map(({ n, total }) => (total ? n / total : 1)));
  const cell = ({ n, total }: (typeof rates)[number]): TemplateResult =>
    html`<td>
      <bdi dir="ltr">${n} / ${total}</bdi>
      ${n < total && n / total === lowest ? html`<div class="flagged">${t('hardest')}</div>` : nothing}
    </td>`;
  return html`<tr>
    <th scope="row" colspan="2">${t('passedBy')}</th>
    ${rates.map(cell)}
    <td></td>
  </tr>`;
}

/** Pupils by tasks. Each attempt is a button that shows it. */
export function resultsTable(table: Table): TemplateResult {
  const { page, lesson, taskNames, entries } = table;
  const t = wordsOf(page);
  const rows = (entry: Entry): unknown =>
    entry.papers.length
      ? entry.papers.map((paper) => paperRow(table, entry, paper))
      : html`<tr>
          <th scope="row"><bdi>${entry.name}</bdi></th>
          <td class="flagged" colspan=${taskNames.length + 2}>${t('notHandedIn')}</td>
        </tr>`;
  const heading = (name: string, task: number): TemplateResult =>
    html`<th scope="col">
      <bdi>${name}</bdi
      >${lesson.tasks[task].optional ? html`<div class="soft">${t('optional')}</div>` : nothing}
    </th>`;
  return html`<div class="scroller" tabindex="0" role="region" aria-label=${t('results')}>
    <table class="results">
      <thead>
        <tr>
          ${[t('pupil'), t('mark')].map((name) => html`<th scope="col">${name}</th>`)}
          ${taskNames.map(heading)}
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${entries.map(rows)}
      </tbody>
      <tfoot>
        ${passRates(table)}
      </tfoot>
    </table>
  </div>`;
}
