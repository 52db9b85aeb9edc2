import { html, nothing, type TemplateResult } from 'lit';
import type { Card, Shelf } from '../../../core/card.js';
import { define } from '../../../shell/element/define.js';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import { badge } from '../../../ui/badge.js';
import { CHECK, PLAY, TROPHY } from '../../../ui/icons.js';
import { CARDS, cardText, freePlayRoute, gameName, pictureOf } from '../../frame/catalogue.js';
import { starCount } from '../progress/star-count.js';
import { sumOf } from '../progress/totals.js';
import { dailyPuzzle } from './daily.js';
import { DoorPage, doorStyles } from './door-page.js';
import { shelf, type Aside, type Tile } from './tiles.js';

/** In this order, two shelves fill each row of a laptop's wall. */
const SHELVES = ['maze', 'puzzle', 'number', 'word', 'quick'] as const satisfies Shelf[];
const FRIENDS =
  'M8 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 20a6 6 0 0 1 12 0M16 4a3 3 0 0 1 0 6m1 4a6 6 0 0 1 5 6';

/** The games. */
export class PlayDoorPage extends DoorPage {
  static override styles = doorStyles;
  protected readonly door = 'play';

  protected behind(): TemplateResult {
    const { t } = this;
    const tilesOn = (kind: Shelf): Tile[] =>
      CARDS.filter((card) => card.kind === kind).map((card) => this.#gameTile(card));
    return html`<div class="wall">
      ${shelf(t('daily'), [this.#dailyTile()])}
      ${SHELVES.map((kind) => shelf(t(`kind.${kind}`), tilesOn(kind)))}
    </div>`;
  }

  #gameTile(card: Card): Tile {
    const { tag, accent, levels } = card;
    return {
      route: levels ? { page: 'journey', tag } : freePlayRoute(card, this.language),
      asides: [...this.#withFriend(card), ...this.#alone(card)],
      accent,
      picture: pictureOf(tag),
      title: gameName(this, tag),
      blurb: cardText(this, tag, 'blurb'),
      badges: [this.#starsBadge(card), this.#resultBadge(card)],
    };
  }

  #alone(card: Card): Aside[] {
    const begun = this.overview?.games.find(({ tag, way }) => tag === card.tag && way === 'free');
    if (!card.levels && !begun) return [];
    const route = begun?.route ?? freePlayRoute(card, this.language);
    return [{ route, label: this.t(begun ? 'resume' : 'freePlay'), icon: PLAY }];
  }

  /** Like any link, it has a save of its own, so a game alone stays as it is. */
  #withFriend({ tag, friend }: Card): Aside[] {
    if (!friend) return [];
    const begun = this.overview?.games.find((game) => game.tag === tag && game.way === 'friend');
    const route = begun?.route ?? { page: 'game', tag, attributes: friend };
    return [{ route, label: this.t('playFriend'), icon: FRIENDS }];
  }

  #starsBadge({ tag, levels }: Card): unknown {
    const stars = this.overview?.progress.stars;
    return levels && stars ? starCount(this, sumOf(stars[tag]), levels * 3) : nothing;
  }

  #resultBadge({ tag }: Card): unknown {
    const { measure, best = null, won } = this.overview?.records[tag] ?? {};
    if (measure && best !== null) {
      return badge(TROPHY, this.t('best', { best: this.text(recordPhrase(measure, best)) }));
    }
    return won ? badge(TROPHY, this.t('wins', { n: won })) : nothing;
  }

  #dailyTile(): Tile {
    const today = new Date();
    const { tag, attributes } = dailyPuzzle(today);
    const solved = this.overview?.progress.dailies[attributes.seed] !== undefined;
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
      asides: [{ route: { page: 'records' }, label: this.t('calendar'), icon: CHECK }],
    };
  }
}

define('recess-play-door-page', PlayDoorPage);
