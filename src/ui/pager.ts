import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../core/grid.js';
import { button } from './button.js';
import { BACK, FORWARD } from './icons.js';

/** Arrows that wrap around, and a menu that jumps to any page. Pages count from 0. */
export function pager(
  t: (key: 'previous' | 'next' | 'page') => string,
  page: number,
  pages: number,
  turnTo: (page: number) => void,
): unknown {
  if (pages < 2) return nothing;
  const arrow = (label: string, icon: string, by: number): TemplateResult =>
    button({
      label,
      icon,
      look: 'bare flip',
      repeats: true,
      run: () => turnTo((page + by + pages) % pages),
    });
  const jump = (event: Event): void => turnTo((event.target as HTMLSelectElement).selectedIndex);
  const option = (n: number): TemplateResult =>
    html`<option .selected=${n === page}>${n + 1}/${pages}</option>`;
  // With a width of its own, the browser need not measure hundreds of options at every turn.
  const size = `contain:inline-size;width:calc(${`${pages}/${pages}`.length}ch + 46px)`;
  return html`${arrow(t('previous'), BACK, -1)}
    <select class="pages" dir="ltr" .style=${size} aria-label=${t('page')} @change=${jump}>
      ${range(pages).map(option)}
    </select>
    ${arrow(t('next'), FORWARD, 1)}`;
}
