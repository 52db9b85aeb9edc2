import { html, nothing, type TemplateResult } from 'lit';
import { lineRanges } from '../../../import/chooser.js';
import type { WordCard } from '../../../words/deck.js';
import type { WordList } from '../../../words/read-list.js';
import type { Page } from '../../frame/page.js';
import { chooserWords } from '../../frame/table-parts.js';
import { deckWords } from './fields.js';

/** The lines of cards that have more text than the card takes. */
export function extraText(page: Page, { remarks: { extra } }: WordList): unknown {
  if (!extra.length) return nothing;
  const lines = chooserWords(page)('lines', { n: extra.length, list: lineRanges(extra) });
  return html`<p class="remarks" tabindex="0">${deckWords(page)('remark.extra', { lines })}</p>`;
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
