import { html, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/progress.js';
import { CARDS, gameName } from '../../frame/catalogue.js';
import { thumbnail } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { hrefOf } from '../../frame/routes.js';
import { avatar } from '../../frame/avatar.js';
import type { Progress } from './progress.js';
import { sumOf, totalStars } from './totals.js';
import { starCount } from './star-count.js';

/** The player with all their stars, and how far each journey has come. */
export function starShelf(page: Page, progress: Progress): TemplateResult {
  const t = page.translator(texts);
  const { name = '', avatar: face = 0 } = page.roster.current ?? {};
  const journeys = CARDS.flatMap(({ tag, levels, accent }) => {
    const stars = sumOf(progress.stars[tag]);
    return levels
      ? html`<a
          class="journey-bar"
          href=${hrefOf({ page: 'journey', tag })}
          .style=${`--accent:${accent};--share:${stars / (levels * 3)}`}
        >
          ${thumbnail(tag)}<strong>${gameName(page, tag)}</strong>${starCount(page, stars, levels * 3)}
        </a>`
      : [];
  });
  return html`<section class="sheet">
    <h2 class="row hero">
      ${avatar(face)}<bdi class="grow">${name || t('yourStars')}</bdi
      >${starCount(page, totalStars(progress))}
    </h2>
    <div class="journey-bars">${journeys}</div>
  </section>`;
}
