import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { UNDO } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { deckWords } from './fields.js';

/** What stands in a list where something was deleted. */
export interface Gap {
  id: string;
  name: string;
  place: number;
  undo(): unknown;
}

/** Keeps a deleted row's place in its list, so that nothing slides under a finger that taps twice. */
export class Gaps {
  #gaps: Gap[] = [];

  add(gap: Gap): void {
    this.#gaps = [...this.#gaps.filter(({ id }) => id !== gap.id), gap];
    this.#gaps.sort((a, b) => a.place - b.place);
  }

  clear(): void {
    this.#gaps = [];
  }

  /** The rows, with a gap for each deleted one that has not come back. */
  among<T extends { id: string }>(rows: readonly T[]): (T | Gap)[] {
    const all: (T | Gap)[] = [...rows];
    for (const gap of this.#gaps) {
      if (!rows.some(({ id }) => id === gap.id)) all.splice(gap.place, 0, gap);
    }
    return all;
  }
}

export const isGap = (row: object): row is Gap => 'undo' in row;

/** Undo stands at the far end from where Delete was. */
export function gapRow(page: Page, { name, undo }: Gap): TemplateResult {
  const t = deckWords(page);
  return html`<li class="gap">
    ${button({ label: t('undo'), icon: UNDO, look: 'flip', run: undo })}
    <span role="status">${t('deleted', { name })}</span>
  </li>`;
}

/** The button that was pressed is gone, so the keyboard moves on to the same place in the list. */
export function focusRow(place: number): void {
  requestAnimationFrame(() => {
    const row = document.querySelector('main .tasks')?.children[place];
    row?.querySelector<HTMLElement>('.btn:is(button, a)')?.focus({ preventScroll: true });
  });
}
