import { html, type TemplateResult } from 'lit';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Direction } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import { pad } from '../../shell/input/pad.js';
import { COATS, type Coat } from './snake-art.js';

/** A pad for each player, in their snake's coat and on their side of the board. */
export function pads(
  t: Translate<ShellText>,
  steer: (way: Direction, side: number) => void,
): TemplateResult {
  const seat = ({ skin, mark, pattern }: Coat, side: number): TemplateResult =>
    html`<div
      class="seat ${pattern}"
      role="group"
      aria-label=${t('player', { n: side + 1 })}
      .style=${`--skin:${skin};--mark:${mark}`}
    >
      <b aria-hidden="true">${side + 1}</b>${pad(t, (way) => steer(way, side))}
    </div>`;
  return html`<div class="pads" dir="ltr">${COATS.map(seat)}</div>`;
}
