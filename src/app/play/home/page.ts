import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { Card, Shelf } from '../../../core/card.js';
import { define } from '../../../shell/element/define.js';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import type { LiveQuery } from '../../../storage/live.js';
import { badge, badgeStyles } from '../../../ui/badge.js';
import { button } from '../../../ui/button.js';
import { CHECK, DOWNLOAD, icon, PLAY, SETTINGS, TROPHY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { CARDS, cardText, freePlayRoute, gameName, pictureOf } from '../../frame/catalogue.js';
import { offline } from '../../frame/offline.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { starCount, starCountStyles } from '../progress/star-count.js';
import { sumOf, totalStars } from '../progress/totals.js';
import arenaPicture from './arena.svg?no-inline';
import { dailyPuzzle } from './daily.js';
import decksPicture from './decks.svg?no-inline';
import embedPicture from './embed.svg?no-inline';
import firstPythonPicture from './first-python.svg?no-inline';
import styles from './home.css?inline';
import lessonsPicture from './lessons.svg?no-inline';
import { offlineState } from './offline-state.js';
import type { Overview } from './overview.js';
import { shelf, type Tile } from './tiles.js';

/** In this order, two shelves fill each row of a laptop's wall. */
const SHELVES: Shelf[] = ['maze', 'puzzle', 'number', 'code', 'word', 'quick'];
const FOR_TEACHERS = [
  { page: 'lessons', accent: '#d9c7a3', picture: lessonsPicture },
  { page: 'decks', accent: '#f0c4b8', picture: decksPicture },
  { page: 'arena', accent: '#b9e3d3', picture: arenaPicture },
  { page: 'embed', accent: '#c3cbe0', picture: embedPicture },
] as const;
const MOST_LESSONS = 3;

export class HomePage extends Page<RouteTo<'home'>> {
  static override styles = [badgeStyles, starCountStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'wide';
  override back = null;
  #stored?: LiveQuery<Overview>;

  /** The cards show first, and what is stored follows. */
  protected override open(): void {
    const opening = import('./overview.js').then(
      ({ liveOverview }) => (this.#stored = liveOverview(this.refresh)),
      () => undefined,
    );
    this.keep({ close: () => void opening.then((opened) => opened?.close()) });
  }

  protected heading(): string {
    return 'Recess';
  }

  protected override actions(): unknown {
    const { t } = this;
    const progress = this.#overview?.progress;
    const install = { label: t('install'), icon: DOWNLOAD, run: () => offline.install() };
    return [
      offline.installable ? button({ ...install, look: 'primary' }) : nothing,
      html`<a class="btn total" href=${hrefOf({ page: 'records' })}>
        ${progress ? starCount(this, totalStars(progress)) : icon(TROPHY)}
        <span>${t('records')}</span>
      </a>`,
      linkButton(hrefOf({ page: 'settings' }), t('settings'), SETTINGS),
    ];
  }

  protected body(): TemplateResult {
    const { t } = this;
    return html`<div class="row">${this.#lessonButtons()}</div>
      <div class="wall">
        ${shelf(t('daily'), [this.#dailyTile()])}
        ${SHELVES.map((kind) => shelf(t(`kind.${kind}`), this.#tilesOn(kind)))}
        ${shelf(t('teachers'), this.#teacherTiles())}
      </div>
      ${offlineState(this)}`;
  }

  get #overview(): Overview | undefined {
    return this.#stored?.value;
  }

  #lessonButtons(): unknown {
    return this.#overview?.lessons.slice(0, MOST_LESSONS).map(({ id, name }) => {
      const href = hrefOf({ page: 'lesson', mode: 'link', key: id });
      return linkButton(href, this.t('myLesson', { name }), PLAY, 'primary');
    });
  }

  #tilesOn(kind: Shelf): Tile[] {
    const games = CARDS.filter((card) => card.kind === kind).map((card) => this.#gameTile(card));
    return kind === 'code' ? [this.#firstPythonTile(), ...games] : games;
  }

  #firstPythonTile(): Tile {
    const stars = this.#overview?.firstPythonStars;
    return {
      route: { page: 'first-python' },
      accent: '#bfe6a8',
      picture: firstPythonPicture,
      title: this.t('firstPython'),
      blurb: this.t('firstPythonBlurb'),
      badges: stars === undefined ? [] : [starCount(this, stars)],
    };
  }

  #gameTile(card: Card): Tile {
    const { tag, accent, levels } = card;
    const resume = this.#overview?.resume[tag];
    const free = freePlayRoute(card, this.language);
    const label = this.t(resume ? 'resume' : 'freePlay');
    const hasAside = !card.route && (levels || resume);
    return {
      route: card.route ?? (levels ? { page: 'journey', tag } : free),
      aside: hasAside ? { route: resume ?? free, label, icon: PLAY } : undefined,
      accent,
      picture: pictureOf(tag),
      title: gameName(this, tag),
      blurb: cardText(this, tag, 'blurb'),
      badges: [this.#starsBadge(card), this.#resultBadge(card)],
    };
  }

  #starsBadge({ tag, levels }: Card): unknown {
    const stars = this.#overview?.progress.stars;
    return levels && stars ? starCount(this, sumOf(stars[tag]), levels * 3) : nothing;
  }

  #resultBadge({ tag }: Card): unknown {
    const { measure, best = null, won } = this.#overview?.records[tag] ?? {};
    if (measure && best !== null) {
      return badge(TROPHY, this.t('best', { best: this.text(recordPhrase(measure, best)) }));
    }
    return won ? badge(TROPHY, this.t('wins', { n: won })) : nothing;
  }

  #dailyTile(): Tile {
    const today = new Date();
    const { tag, attributes } = dailyPuzzle(today);
    const solved = this.#overview?.progress.dailies[attributes.seed] !== undefined;
    return {
      route: { page: 'game', tag, attributes },
      accent: '#ffc53d',
      picture: pictureOf(tag),
      title: gameName(this, tag),
      blurb: today.toLocaleDateString(this.language, {
        weekday: 'long',
        day: 'numeric',
        month: 'long',
      }),
      badges: solved ? [badge(CHECK, this.t('solved'))] : [],
      aside: { route: { page: 'records' }, label: this.t('calendar'), icon: CHECK },
    };
  }

  #teacherTiles(): Tile[] {
    return FOR_TEACHERS.map(({ page, accent, picture }) => ({
      route: { page },
      accent,
      picture,
      title: this.t(page),
      blurb: this.t(`${page}Blurb`),
    }));
  }
}

define('recess-home-page', HomePage);
