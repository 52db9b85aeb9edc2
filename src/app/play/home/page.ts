import { html, nothing, type TemplateResult } from 'lit';
import type { Card, Shelf } from '../../../core/card.js';
import { button } from '../../../ui/button.js';
import { CHECK, DOWNLOAD, icon, PLAY, SETTINGS, TROPHY } from '../../../ui/icons.js';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import { CARDS, cardText, freePlayRoute, gameName, pictureOf } from '../../frame/catalogue.js';
import { linkButton } from '../../../ui/link-button.js';
import { gameRoute } from '../../frame/links.js';
import { offline } from '../../frame/offline.js';
import type { LiveQuery } from '../../../storage/live.js';
import type { PageFunction } from '../../frame/view.js';
import { sumOf, totalStars } from '../progress/totals.js';
import { starCount } from '../progress/star-count.js';
import { dailyPuzzle } from './daily.js';
import arenaPicture from './arena.svg?no-inline';
import decksPicture from './decks.svg?no-inline';
import embedPicture from './embed.svg?no-inline';
import lessonsPicture from './lessons.svg?no-inline';
import { offlineState } from './offline-state.js';
import type { Overview } from './overview.js';

/** In this order, two shelves fill each row of a laptop's wall. */
const SHELVES: Shelf[] = ['maze', 'puzzle', 'number', 'code', 'quick', 'word'];

interface Tile {
  href: string;
  accent: string;
  picture: string;
  names: readonly [title: string, blurb: string];
  badges?: unknown[];
  /** A second way in. */
  aside?: { href: string; label: string; icon: string };
}

function tile({ href, accent, picture, names, badges, aside }: Tile): TemplateResult {
  const [title, blurb] = names;
  const second = aside
    ? html`<a class="aside" href=${aside.href} aria-label="${title}: ${aside.label}">
        ${icon(aside.icon)}${aside.label}
      </a>`
    : nothing;
  return html`<div class="tile" .style=${`--accent:${accent}`}>
    <a href=${href}>
      <img src=${picture} alt="" width="160" height="100" fetchpriority="low" />
      <strong>${title}</strong>
      <span>${blurb}</span>
      <span class="badges">${badges}</span>
    </a>
    ${second}
  </div>`;
}

function shelf(title: string, tiles: Tile[]): unknown {
  if (!tiles.length) return nothing;
  return html`<section class="shelf" .style=${`--tiles:${tiles.length}`}>
    <h2>${title}</h2>
    ${tiles.map(tile)}
  </section>`;
}

const badge = (path: string, text: string): TemplateResult =>
  html`<span class="badge">${icon(path)}${text}</span>`;

const home: PageFunction = (page) => {
  const { t } = page;
  // The cards show first, and what is stored follows.
  let overview: LiveQuery<Overview> | undefined;
  const opening = import('./overview.js').then(
    ({ liveOverview }) => (overview = liveOverview(() => page.requestUpdate())),
    () => undefined,
  );

  const gameTile = (card: Card): Tile => {
    const { tag, accent, levels } = card;
    const stars = overview?.value && sumOf(overview?.value.progress.stars[tag]);
    const resume = overview?.value?.resume[tag];
    const { measure, best = null, won } = overview?.value?.records[tag] ?? {};
    const result =
      measure && best !== null
        ? t('best', { best: page.text(recordPhrase(measure, best)) })
        : won && t('wins', { n: won });
    const badges = [
      levels && stars !== undefined && starCount(page, stars, levels * 3),
      result && badge(TROPHY, result),
    ];
    const free = freePlayRoute(card, page.language);
    const aside = { href: resume ?? free, label: t(resume ? 'resume' : 'freePlay'), icon: PLAY };
    return {
      href: card.route ?? (levels ? `#/journey/${tag}` : free),
      aside: !card.route && (levels || resume) ? aside : undefined,
      accent,
      picture: pictureOf(tag),
      names: [gameName(page, tag), cardText(page, tag, 'blurb')],
      badges: badges.filter(Boolean),
    };
  };

  const dailyTiles = (): Tile[] => {
    const today = new Date();
    const { tag, attributes } = dailyPuzzle(today);
    const date = today.toLocaleDateString(page.language, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
    });
    const title = gameName(page, tag);
    const href = gameRoute(tag, attributes);
    const solved = overview?.value?.progress.dailies[attributes.seed] !== undefined;
    const badges = solved ? [badge(CHECK, t('solved'))] : [];
    const aside = { href: '#/records', label: t('calendar'), icon: CHECK };
    return [
      { href, accent: '#ffc53d', picture: pictureOf(tag), names: [title, date], badges, aside },
    ];
  };

  const teacherTiles = (): Tile[] => [
    {
      href: '#/lessons',
      accent: '#d9c7a3',
      picture: lessonsPicture,
      names: [t('lessons'), t('lessonsBlurb')],
    },
    {
      href: '#/decks',
      accent: '#f0c4b8',
      picture: decksPicture,
      names: [t('decks'), t('decksBlurb')],
    },
    {
      href: '#/arena',
      accent: '#b9e3d3',
      picture: arenaPicture,
      names: [t('arena'), t('arenaBlurb')],
    },
    {
      href: '#/embed',
      accent: '#c3cbe0',
      picture: embedPicture,
      names: [t('embed'), t('embedBlurb')],
    },
  ];

  return {
    layout: 'wide',
    back: null,
    title: () => 'Recess',
    actions: () => [
      offline.installable
        ? button({
            label: t('install'),
            icon: DOWNLOAD,
            look: 'primary',
            run: () => offline.install(),
          })
        : nothing,
      html`<a class="btn total" href="#/records">
        ${overview?.value ? starCount(page, totalStars(overview?.value.progress)) : icon(TROPHY)}
        <span>${t('records')}</span>
      </a>`,
      linkButton('#/settings', t('settings'), SETTINGS),
    ],
    body: () =>
      html`<div class="row">
          ${overview?.value?.lessons
            .slice(0, 3)
            .map(({ id, name }) =>
              linkButton(`#/lesson/${id}`, t('myLesson', { name }), PLAY, 'primary'),
            )}
        </div>
        <div class="wall">
          ${shelf(t('daily'), dailyTiles())}
          ${SHELVES.map((kind) =>
            shelf(t(`kind.${kind}`), CARDS.filter((card) => card.kind === kind).map(gameTile)),
          )}
          ${shelf(t('teachers'), teacherTiles())}
        </div>
        ${offlineState(page)}`,
    leave: () => void opening.then((opened) => opened?.close()),
  };
};

export default home;
