import { css, html, type TemplateResult } from 'lit';
import { range } from '../../core/grid.js';
import { icon } from '../../ui/icons.js';
import { HEARTS } from './logic/step.js';

const HEART = 'M12 21C-6 9 7-2 12 7c5-9 18 2 0 14';

export const heartStyles = css`
  .hearts .icon {
    width: 18px;
    vertical-align: middle;
  }

  .hearts .full .icon {
    fill: #ff4d5e;
    stroke: #c4233a;
  }
`;

export function heartRow(left: number): TemplateResult {
  const heart = (n: number): TemplateResult =>
    html`<span class=${n < left ? 'full' : ''}>${icon(HEART)}</span>`;
  return html`<span class="hearts" role="img" aria-label="${left}/${HEARTS}"
    >${range(HEARTS).map(heart)}</span
  >`;
}
