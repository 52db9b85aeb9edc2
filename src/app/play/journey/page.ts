import { html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../../core/grid.js';
import { starRow } from '../../../shell/journey/stars.js';
import { icon, LOCK, PLAY } from '../../../ui/icons.js';
import { LiveQuery } from '../../../storage/live.js';
import { cardOf, freePlayRoute, gameName } from '../../frame/catalogue.js';
import { linkButton } from '../../../ui/link-button.js';
import type { PageFunction } from '../../frame/view.js';
import { avatar } from '../../frame/avatar.js';
import { isOpen, PROGRESS_KINDS, readProgress } from '../progress/progress.js';
import { sumOf } from '../progress/totals.js';
import { starCount } from '../progress/star-count.js';
import './map.css';
import { trailOf, type Trail } from './trail.js';
import { journeyWords } from './words.js';

const HEADER_PX = 56;

/** `#/journey/<tag>`: the map of a game's levels. */
const journey: PageFunction = async (page, { rest: [tag] }) => {
  const card = cardOf(tag);
  if (!card?.levels) return undefined;
  const levels = range(card.levels).map((n) => n + 1);
  const refresh = (): void => page.requestUpdate();
  const progress = new LiveQuery(PROGRESS_KINDS, readProgress, refresh);
  const [words] = await Promise.all([journeyWords(page, tag), progress.opened]);
  const won = (): Record<string, number> => progress.value?.stars[tag] ?? {};
  addEventListener('resize', refresh);

  /** The level after the furthest that has a star; once all have one, the first that lacks any. */
  const here = (): number => {
    const furthest = levels.findLast((level) => won()[level]);
    if (!furthest) return card.firstLevel?.(page.language) ?? 1;
    const ahead = levels.find((level) => level > furthest);
    return ahead ?? levels.find((level) => (won()[level] ?? 0) < 3) ?? furthest;
  };

  const stop = (level: number, { stops }: Trail): TemplateResult => {
    const stars = won()[level] ?? 0;
    // Until storage has answered, no level is known to be shut.
    const open = !progress.value || isOpen(card, won(), level);
    const name = words(`level.${level}`);
    const state = open ? page.t('starsOf', { n: stars, total: 3 }) : page.t('locked');
    const { x, y } = stops[level - 1];
    return html`<li .style=${`left:${x}px;top:${y}px`}>
      <a
        class="stop ${stars ? 'passed' : ''}"
        role="link"
        href=${open ? `#/${tag}?journey=${level}` : nothing}
        aria-disabled=${!open || nothing}
        aria-current=${level === here() ? 'step' : nothing}
        aria-label="${level} ${name}. ${state}"
      >
        ${level === here() ? avatar(page.roster.current?.avatar ?? 0) : nothing}
        <b>${open ? level : icon(LOCK)}</b>
        <span class="stars">${open ? starRow(stars) : nothing}</span>
        <span class="name" dir="auto">${name}</span>
      </a>
    </li>`;
  };

  const body = (): TemplateResult => {
    const width = document.documentElement.clientWidth;
    const trail = trailOf(levels.length, width, innerHeight - HEADER_PX);
    const whole = trail.pathTo(levels.length - 1);
    const paths = svg`<path class="edge" d=${whole} /><path class="road" d=${whole} />
      <path class="walked" d=${trail.pathTo(here() - 1)} /><path class="steps" d=${whole} />`;
    return html`<div class="map" dir="ltr">
      <svg height=${trail.height} aria-hidden="true">${paths}</svg>
      <ol>
        ${levels.map((level) => stop(level, trail))}
      </ol>
    </div>`;
  };

  return {
    layout: 'fill',
    place: tag,
    title: () => gameName(page, tag),
    actions: () => [
      progress.value ? starCount(page, sumOf(won()), levels.length * 3) : nothing,
      linkButton(freePlayRoute(card, page.language), page.t('freePlay'), PLAY),
    ],
    body,
    focus: () => document.querySelector<HTMLElement>('.stop[aria-current]')?.focus(),
    leave: () => {
      progress.close();
      removeEventListener('resize', refresh);
    },
  };
};

export default journey;
