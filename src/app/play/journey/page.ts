import { html, nothing, svg, unsafeCSS, type TemplateResult } from 'lit';
import type { Card } from '../../../core/card.js';
import { range } from '../../../core/grid.js';
import type { Point } from '../../../shell/canvas/draw.js';
import { define } from '../../../shell/element/define.js';
import { starRow } from '../../../shell/journey/stars.js';
import type { LevelStars } from '../../../storage/stars.js';
import { icon, LOCK, PLAY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { avatar } from '../../frame/avatar.js';
import { cardOf, freePlayRoute, gameName } from '../../frame/catalogue.js';
import { notFound, Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { isOpen, PROGRESS_KINDS, readProgress } from '../progress/progress.js';
import { starCount, starCountStyles } from '../progress/star-count.js';
import { sumOf } from '../progress/totals.js';
import styles from './map.css?inline';
import { trailOf } from './trail.js';
import { journeyWords, type JourneyWords } from './words.js';

const HEADER_PX = 56;

/** The map of a game's levels. */
export class JourneyPage extends Page<RouteTo<'journey'>> {
  static override styles = [starCountStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'fill';
  override place = this.route.tag;
  readonly #progress = this.liveQuery(PROGRESS_KINDS, readProgress);
  #card!: Card;
  #levels: number[] = [];
  #words!: JourneyWords;

  protected override async open(): Promise<void> {
    const card = cardOf(this.route.tag);
    if (!card?.levels) throw notFound();
    this.#card = card;
    this.#levels = range(card.levels).map((n) => n + 1);
    [this.#words] = await Promise.all([journeyWords(this, card.tag), this.#progress.opened]);
    addEventListener('resize', this.refresh);
    this.keep({ close: () => removeEventListener('resize', this.refresh) });
  }

  protected heading(): string {
    return gameName(this, this.route.tag);
  }

  protected override actions(): unknown {
    return [
      this.#progress.value ? starCount(this, sumOf(this.#won), this.#levels.length * 3) : nothing,
      linkButton(hrefOf(freePlayRoute(this.#card, this.language)), this.t('freePlay'), PLAY),
    ];
  }

  protected body(): TemplateResult {
    const levels = this.#levels;
    const width = document.documentElement.clientWidth;
    const trail = trailOf(levels.length, width, innerHeight - HEADER_PX);
    const whole = trail.pathTo(levels.length - 1);
    const paths = svg`<path class="edge" d=${whole} /><path class="road" d=${whole} />
      <path class="walked" d=${trail.pathTo(this.#here - 1)} /><path class="steps" d=${whole} />`;
    return html`<div class="map" dir="ltr">
      <svg height=${trail.height} aria-hidden="true">${paths}</svg>
      <ol>
        ${levels.map((level) => this.#stop(level, trail.stops[level - 1]))}
      </ol>
    </div>`;
  }

  protected override takeFocus(): boolean {
    this.querySelector<HTMLElement>('.stop[aria-current]')?.focus();
    return true;
  }

  get #won(): LevelStars {
    return this.#progress.value?.stars[this.route.tag] ?? {};
  }

  /** The level after the furthest that has a star; once all have one, the first that lacks any. */
  get #here(): number {
    const [levels, won] = [this.#levels, this.#won];
    const furthest = levels.findLast((level) => won[level]);
    if (!furthest) return this.#card.firstLevel?.(this.language) ?? 1;
    const ahead = levels.find((level) => level > furthest);
    return ahead ?? levels.find((level) => (won[level] ?? 0) < 3) ?? furthest;
  }

  #stop(level: number, { x, y }: Point): TemplateResult {
    const stars = this.#won[level] ?? 0;
    const here = level === this.#here;
    // Until storage has answered, no level is known to be shut.
    const open = !this.#progress.value || isOpen(this.#card, this.#won, level);
    const name = this.#words(`level.${level}`);
    const state = open ? this.t('starsOf', { n: stars, total: 3 }) : this.t('locked');
    const href = hrefOf({
      page: 'game',
      tag: this.route.tag,
      attributes: { journey: String(level) },
    });
    return html`<li .style=${`left:${x}px;top:${y}px`}>
      <a
        class="stop ${stars ? 'passed' : ''}"
        role="link"
        href=${open ? href : nothing}
        aria-disabled=${!open || nothing}
        aria-current=${here ? 'step' : nothing}
        aria-label="${level} ${name}. ${state}"
      >
        ${here ? avatar(this.roster.current?.avatar ?? 0) : nothing}
        <b>${open ? level : icon(LOCK)}</b>
        <span class="stars">${open ? starRow(stars) : nothing}</span>
        <span class="name" dir="auto">${name}</span>
      </a>
    </li>`;
  }
}

define('recess-journey-page', JourneyPage);
