import { html, nothing, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/progress.js';
import { range } from '../../../core/grid.js';
import { button } from '../../../ui/button.js';
import { BACK, CHECK, FORWARD, icon } from '../../../ui/icons.js';
import { cardOf, gameName } from '../../frame/catalogue.js';
import { dailyPuzzle } from '../home/daily.js';
import type { Page } from '../../frame/page.js';
import { hrefOf } from '../../frame/routes.js';
import type { Progress } from './progress.js';

const A_MONDAY = new Date(2024, 0, 1);

/** A month of daily puzzles. Any day so far can still be played. */
export function calendar(page: Page): (progress: Progress) => TemplateResult {
  const t = page.translator(texts);
  let monthsBack = 0;
  const turn = (by: number) => (): void => {
    monthsBack += by;
    page.requestUpdate();
  };
  const words = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
    date.toLocaleDateString(page.language, parts);
  const daysAfter = (date: Date, n: number): Date =>
    new Date(date.getFullYear(), date.getMonth(), date.getDate() + n);

  const day = (date: Date, { dailies }: Progress): TemplateResult => {
    if (date > new Date()) return html`<span class="day">${date.getDate()}</span>`;
    const { tag, attributes } = dailyPuzzle(date);
    const solved = dailies[attributes.seed] !== undefined;
    const name = [words(date, { day: 'numeric', month: 'long' }), gameName(page, tag)];
    return html`<a
      class="day btn ${solved ? 'primary' : ''}"
      href=${hrefOf({ page: 'game', tag, attributes })}
      aria-label=${[...name, ...(solved ? [t('daySolved')] : [])].join(', ')}
      aria-current=${daysAfter(date, 1) > new Date() ? 'date' : nothing}
      .style=${`--accent:${cardOf(tag)?.accent}`}
    >
      ${date.getDate()}${solved ? icon(CHECK) : nothing}
    </a>`;
  };

  return (progress) => {
    const today = new Date();
    const first = new Date(today.getFullYear(), today.getMonth() - monthsBack, 1);
    const days = range(31).map((n) => daysAfter(first, n));
    const step = { look: 'bare flip', repeats: true };
    return html`<section class="sheet">
      <div class="row">
        <h2 class="grow">${t('dailies')}: ${words(first, { month: 'long', year: 'numeric' })}</h2>
        ${button({ ...step, label: t('monthBefore'), icon: BACK, run: turn(1) })}
        ${button({ ...step, label: t('monthAfter'), icon: FORWARD, disabled: !monthsBack, run: turn(-1) })}
      </div>
      <div class="calendar">
        ${range(7).map((n) => html`<span class="soft" aria-hidden="true">${words(daysAfter(A_MONDAY, n), { weekday: 'narrow' })}</span>`)}
        ${range((first.getDay() + 6) % 7).map(() => html`<span></span>`)}
        ${days.filter((date) => date.getMonth() === first.getMonth()).map((date) => day(date, progress))}
      </div>
      <p class="soft">${t('dailiesText')}</p>
    </section>`;
  };
}
