import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../core/grid.js';
import { button, type Action } from '../../ui/button.js';
import { FRUIT } from './fruit.js';

export const ERASER = 'M9 20h11M9 20l-6-6L13 4l8 8-8 8M8 9l8 8';

interface Keypad {
  size: number;
  fruit: boolean;
  /** The digit that a hint points to. */
  lit: number;
  /** Erase and pencil. */
  tools: Action[];
  name(digit: number): string;
  /** Every copy of the digit is on the board. */
  spent(digit: number): boolean;
  enter(digit: number): void;
}

export function keypad({ size, fruit, lit, tools, name, spent, enter }: Keypad): TemplateResult {
  const face = (digit: number): unknown =>
    fruit
      ? html`<svg class="fruit" viewBox="0 0 24 24" aria-hidden="true">
            ${FRUIT[digit - 1].map(([fill, path]) => svg`<path fill=${fill} d=${path} />`)}</svg
          ><small>${digit}</small>`
      : digit;
  const key = (digit: number): TemplateResult =>
    html`<button
      class="btn ${digit === lit ? 'lit' : spent(digit) ? 'spent' : ''}"
      aria-label=${fruit ? `${digit} ${name(digit)}` : digit}
      @click=${() => enter(digit)}
    >
      ${face(digit)}
    </button>`;
  const shares = `--share:${size === 6 ? 20 : 14}%;--wide-share:${size === 4 ? 20 : size === 9 ? 17 : 30}%`;
  return html`<div class="keys" dir="ltr" .style=${shares}>
    ${range(size).map((n) => key(n + 1))}${tools.map(button)}
  </div>`;
}
