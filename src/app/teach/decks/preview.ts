import { html, nothing, type TemplateResult } from 'lit';
import type { WordCard } from '../../../words/deck.js';
import type { Remark, WordList } from '../../../words/read-list.js';
import type { Page } from '../../frame/page.js';
import { deckWords } from './fields.js';

/** `2, 5–7, 9` */
function lineRanges(lines: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const line of lines) {
    const open = ranges.at(-1);
    if (open && line <= open[1] + 1) open[1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}

/** Every line that is not a card, or not all of one, by cause. */
export function remarkList(page: Page, { remarks }: WordList): unknown {
  const t = deckWords(page);
  const items = Object.entries(remarks)
    .filter(([, lines]) => lines.length)
    .map(([remark, numbers]) => {
      // Isolated, so that a range reads from left to right in Arabic too.
      const lines = t('lines', { n: numbers.length, list: `\u2066${lineRanges(numbers)}\u2069` });
      return html`<p class=${remark}>${t(`remark.${remark as Remark}`, { lines })}</p>`;
    });
  return items.length ? html`<div class="remarks" tabindex="0">${items}</div>` : nothing;
}

export function previewTable(
  page: Page,
  cards: readonly WordCard[],
  language: string,
): TemplateResult {
  const t = deckWords(page);
  const row = ({ word, meaning, picture }: WordCard): TemplateResult =>
    html`<tr>
      <td>
        <strong><bdi lang=${language}>${word}</bdi></strong>
      </td>
      <td>${picture ? html`<img src=${picture} alt="" />` : nothing}<bdi>${meaning}</bdi></td>
    </tr>`;
  return html`<table class="words">
    <thead>
      <tr>
        <th>${t('word')}</th>
        <th>${t('meaning')}</th>
      </tr>
    </thead>
    <tbody>
      ${cards.map(row)}
    </tbody>
  </table>`;
}
