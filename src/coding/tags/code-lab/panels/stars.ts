import { html, type TemplateResult } from 'lit';
import { icon, STAR } from '../../../../ui/icons.js';
import type { Words } from '../words.js';

export const star = (lit: boolean): TemplateResult =>
  html`<span class="star ${lit ? 'lit' : ''}">${icon(STAR)}</span>`;

export function starRow({ t }: Words, n: number): TemplateResult {
  return html`<span class="star-row" role="img" aria-label=${t('stars', { n })}
    >${[1, 2, 3].map((each) => star(each <= n))}</span
  >`;
}
