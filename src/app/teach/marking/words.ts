import { pointsOf } from '../../../classroom/lesson/lesson.js';
import { remarksIn, wordsIn, type Comment } from '../../../classroom/marks/comments.js';
import type { CellState, Mark } from '../../../classroom/marks/register.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { texts, type Text } from '../../../compiled/en/marking.js';
import type { Translate } from '../../../core/text.js';
import { html, nothing, type TemplateResult } from 'lit';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { pointsFor } from '../feedback/points.js';

export const markingWords = (page: Page): Translate<Text> => page.translator(texts);

const SIGNS: Record<CellState, string> = {
  passed: '✓',
  partial: '◐',
  failed: '✗',
  unmarked: '?',
  unchecked: '!',
  missing: '–',
};

export function stateName(page: Page, state: CellState): string {
  return state === 'partial' ? markingWords(page)(state) : wordsOf(page)(`mark.${state}`);
}

export function stateSign(page: Page, state: CellState): TemplateResult {
  return html`<span role="img" aria-label=${stateName(page, state)}>${SIGNS[state]}</span>`;
}

/** Nothing where the sign says it all. */
export function pointsNote(page: Page, task: Task, { share, state }: Mark): unknown {
  const max = pointsOf(task);
  if (share === undefined || (max === 1 && state !== 'partial')) return nothing;
  const numbers = [pointsFor(share, max), max].map((n) => n.toLocaleString(page.language));
  return html`<bdi class="points" dir="ltr">${numbers.join(' / ')}</bdi>`;
}

/** All of a comment, a line for each part. */
export function commentText(page: Page, comment: Comment): string {
  const remarks = remarksIn(comment);
  const isOneFile = remarks.every(({ file }) => file === remarks[0].file);
  const lines = remarks.map(({ file, line, text }) =>
    markingWords(page)('atLine', { n: isOneFile ? line : `${line} (${file})`, text }),
  );
  return [wordsIn(comment), ...lines].filter(Boolean).join('\n');
}
