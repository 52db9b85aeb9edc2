/** The map: a trail of challenges through each game's land. Nothing on it is locked. */
import { html, nothing, type TemplateResult } from 'lit';
import type { LevelStars } from '../../../../storage/stars.js';
import { button } from '../../../../ui/button.js';
import { icon, PLAY } from '../../../../ui/icons.js';
import { card as bachet } from '../../../../games/bachet-game/card.js';
import { card as flood } from '../../../../games/flood-it/card.js';
import { card as guess } from '../../../../games/guess-number/card.js';
import { card as maze } from '../../../../games/maze-hunter/card.js';
import { card as snake } from '../../../../games/snake-game/card.js';
import { card as sort } from '../../../../games/sort-scales/card.js';
import { CODE } from '../../../../ui/icons.js';
import { FAMILY_NAMES, type FamilyName } from '../../../challenges/families.js';
import { challengeOf, challengesOf, numberOf } from '../../../challenges/challenges.js';
import { titleOf, type Words } from '../words.js';
import { star, starRow } from './stars.js';

const CARDS: Record<FamilyName, { accent: string }> = { maze, guess, sort, bachet, flood, snake };

interface Journey {
  here: string;
  /** Undefined while storage has not answered. */
  stars?: Readonly<LevelStars>;
  /** Leaves out the challenges that are for Python only. */
  blocksOnly: boolean;
  go(id: string): void;
}

export function mapSheet(words: Words, { here, stars, blocksOnly, go }: Journey): TemplateResult {
  const { t, say } = words;
  const stop = (id: string): TemplateResult =>
    html`<li>
      <button
        type="button"
        class="stop ${stars?.[id] ? 'done' : ''}"
        aria-current=${id === here || nothing}
        ?autofocus=${id === here}
        @click=${() => go(id)}
      >
        <span class="disc"
          >${numberOf(id)}${challengeOf(id)?.toolbox ? nothing : html`<span class="typed" role="img" aria-label="Python">${icon(CODE)}</span>`}</span
        >
        ${stars ? starRow(words, stars[id] ?? 0) : nothing}
        <span>${titleOf(words, id)}</span>
      </button>
    </li>`;
  const land = (family: FamilyName): TemplateResult => {
    const ids = challengesOf(family).filter((id) => !blocksOnly || challengeOf(id)?.toolbox);
    const earned = ids.reduce((sum, id) => sum + (stars?.[id] ?? 0), 0);
    return html`<section class="land" .style=${`--land:${CARDS[family].accent}`}>
      <header>
        <h3>${say({ key: `family.${family}` })}</h3>
        <span class="earned"
          >${star(true)}<bdi>${stars ? earned : '…'} / ${3 * ids.length}</bdi></span
        >
        ${button({ label: t('freePlay'), icon: PLAY, run: () => go(family) })}
      </header>
      <ol>
        ${ids.map(stop)}
      </ol>
    </section>`;
  };
  return html`<div class="map">${FAMILY_NAMES.map(land)}</div>`;
}
