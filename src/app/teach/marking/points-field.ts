import { html, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { endAtNextClick, field } from '../../../ui/fields.js';
import { CHECK, CLOSE } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { pointsFor } from '../feedback/points.js';
import { markingWords } from './words.js';

/** Nothing, all, or any points between. `give` gets a part of `max`, at each key unless `whenDone`. */
export function pointsField(
  page: Page,
  max: number,
  share: number | undefined,
  give: (share: number) => void,
  whenDone = false,
): TemplateResult {
  const [t, m] = [wordsOf(page), markingWords(page)];
  const shown = share === undefined ? '' : String(pointsFor(share, max));
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.value && input.validity.valid) give(input.valueAsNumber / max);
  };
  const settle = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (!input.validity.valid && input.value !== shown) page.notify(m('badPoints', { max }));
    input.value = shown;
  };
  const input = html`<input
    type="number"
    min="0"
    max=${max}
    step="0.5"
    .value=${shown}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    @input=${whenDone ? endAtNextClick : take}
    @change=${whenDone ? take : undefined}
    @blur=${settle}
  />`;
  return html`<div class="verdicts">
      ${button({ label: t('mark.passed'), icon: CHECK, pressed: share === 1, run: () => give(1) })}
      ${button({ label: t('mark.failed'), icon: CLOSE, pressed: share === 0, run: () => give(0) })}
    </div>
    ${field(m('pointsUpTo', { max }), input)}`;
}
