import { html, unsafeCSS, type TemplateResult } from 'lit';
import { icon, STAR } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import styles from './star-count.css?inline';

export const starCountStyles = unsafeCSS(styles);

export function starCount(page: Page, n: number, total?: number): TemplateResult {
  const label = total ? page.t('starsOf', { n, total }) : page.t('starCount', { n });
  return html`<span class="star-count" role="img" aria-label=${label} dir="ltr">
    ${icon(STAR)}${total ? `${n}/${total}` : n}
  </span>`;
}
