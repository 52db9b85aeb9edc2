import { diffLines } from 'diff';
import { html, nothing, type TemplateResult } from 'lit';
import { linesOf } from '../../../classroom/marks/remarks.js';
import type { Page } from '../../frame/page.js';
import { markingWords } from './words.js';

/** Unchanged lines shown on each side of a change. */
const CONTEXT = 2;
/** Comparing takes time by the square of this. */
const MOST_CHANGED_LINES = 1000;

const ended = (program: string): string => program && `${linesOf(program.trimEnd()).join('\n')}\n`;

function shortened(lines: string[]): string[] {
  if (lines.length <= 2 * CONTEXT + 1) return lines;
  return [...lines.slice(0, CONTEXT), '…', ...lines.slice(-CONTEXT)];
}

function changesIn(page: Page, before: string, after: string): TemplateResult {
  const m = markingWords(page);
  const parts = diffLines(ended(before), ended(after), { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return html`<p>${m('tooDifferent')}</p>`;
  const sign = (text: string, label: string): TemplateResult =>
    html`<span role="img" aria-label=${label}>${text}</span>`;
  const rows = parts.flatMap(({ value, added, removed }) => {
    const lines = linesOf(value).slice(0, -1);
    if (added) return lines.map((line) => html`<ins>${sign('+', m('added'))}${line}</ins>`);
    if (removed) return lines.map((line) => html`<del>${sign('−', m('removed'))}${line}</del>`);
    return shortened(lines).map((line) => html`<div><span></span>${line}</div>`);
  });
  return html`<div class="diff" dir="ltr">${rows}</div>`;
}

/** Line by line, for each file that differs. Both are by path. */
export function differencesView(
  page: Page,
  before: Record<string, string>,
  after: Record<string, string>,
): TemplateResult[] {
  const paths = Object.keys({ ...after, ...before });
  return paths
    .filter((path) => before[path] !== after[path])
    .map(
      (path) =>
        html`${paths.length > 1 ? html`<h3 dir="ltr">${path}</h3>` : nothing}
        ${changesIn(page, before[path] ?? '', after[path] ?? '')}`,
    );
}
