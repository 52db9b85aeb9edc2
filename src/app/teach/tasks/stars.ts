import { html, type TemplateResult } from 'lit';
import { MOST_STARS } from '../../../classroom/tasks/stars.js';
import type { Page } from '../../frame/page.js';

export function starsWon(page: Page, n: number): TemplateResult {
  const label = page.t('starsOf', { n, total: MOST_STARS });
  const stars = '★'.repeat(n).padEnd(MOST_STARS, '☆');
  return html`<span class="stars-won" role="img" aria-label=${label}>${stars}</span>`;
}
