import { html, type TemplateResult } from 'lit';
import type { Page } from '../../frame/page.js';

const MOST = 3;

export function starsWon(page: Page, n: number): TemplateResult {
  const label = page.t('starsOf', { n, total: MOST });
  const stars = '★'.repeat(n).padEnd(MOST, '☆');
  return html`<span class="stars-won" role="img" aria-label=${label}>${stars}</span>`;
}
