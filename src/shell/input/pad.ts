import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import { BACK, DOWN, FORWARD, icon, UP } from '../../ui/icons.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';

const KEYS = [
  ['L', BACK],
  ['U', UP],
  ['D', DOWN],
  ['R', FORWARD],
] as const;

/** The on-screen arrows. They act on the way down; `release` lets a game repeat a held one. */
export function pad(
  t: Translate<ShellText>,
  press: (direction: Direction) => void,
  release?: () => void,
): TemplateResult {
  const key = ([direction, path]: (typeof KEYS)[number]): TemplateResult => {
    const click = (event: MouseEvent): void => {
      if (event.detail) return;
      press(direction);
      release?.();
    };
    return html`<button
      class="btn ${direction}"
      aria-label=${t(`dir.${direction}`)}
      @pointerdown=${(event: PointerEvent) => event.button || press(direction)}
      @pointerup=${release}
      @pointerleave=${release}
      @click=${click}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div class="pad" dir="ltr">${KEYS.map(key)}</div>`;
}
