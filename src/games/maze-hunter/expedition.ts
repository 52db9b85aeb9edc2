/** The expedition's progress, its map, and the card at the end of a level. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import { button, type Action } from '../../ui/button.js';
import { icon } from '../../ui/icons.js';
import { LEVEL_SCENERY } from './art.js';
import { gems as gemRows } from './collections.js';
import { LEVEL_COUNT } from './logic/world.js';
import type { Text } from '../../compiled/en/maze-hunter.js';

export const GEM = 'M7 4h10l5 6-10 11L2 10zm-5 6h20';
const LOCK = 'M6 11h12v9H6zm2 0V8a4 4 0 0 1 8 0v3';
const FLAG = 'M6 21V4h13l-3 4 3 4H6';

type Level = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
const LEVELS = range(LEVEL_COUNT).map((n) => n + 1);

export const expeditionStyles = css`
  .gems {
    display: flex;
    justify-content: center;
    color: var(--soft);
  }

  .found .icon {
    fill: #ff8fc7;
    stroke: #c21f76;
  }

  /* The places stand to either side of a trail, each half a row below the one before. */
  .levels {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 24px;
    padding-bottom: 33px;
    background: radial-gradient(circle, #f08a3c 4px, #0000 5px) top / 24px 16.5px repeat-y;

    > :nth-child(even) {
      translate: 0 33px;
    }

    .btn {
      justify-content: start;
      width: 100%;
      min-height: 56px;
      padding-inline: 6px;
      font-size: 13.5px;
      text-align: start;
    }

    .icon {
      padding: 6px;
      border-radius: 50%;
      background: var(--place);
      box-sizing: content-box;
      stroke: #fff;
    }
  }
`;

/** The levels whose gems were found. */
export async function readGems(): Promise<number[]> {
  const found = (await gemRows.list()).map(({ id }) => Number(id));
  return LEVELS.filter((level) => found.includes(level));
}

export function keepGem(level: number): void {
  // A failed write is tried again with the next one, and the shell warns meanwhile.
  gemRows.put(String(level), { won: true }).catch(() => undefined);
}

/** The first level without its gem; the first of all once the expedition is over. */
export function nextLevel(gems: ReadonlySet<number>): number {
  return LEVELS.find((level) => !gems.has(level)) ?? 1;
}

/** A level's name, and the sentence that brings in its new thing. */
export function levelText(t: Translate<Text>, level: number): string[] {
  return t(`level.${level as Level}`).split('\n');
}

export function levelMap(
  t: Translate<Text>,
  gems: ReadonlySet<number>,
  current: number,
  enter: (level: number) => void,
): TemplateResult {
  const door = (level: number): TemplateResult => {
    const open = level === 1 || level === current || gems.has(level) || gems.has(level - 1);
    const place = button({
      label: `${level}. ${levelText(t, level)[0]}${gems.has(level) ? ' ✓' : ''}`,
      icon: gems.has(level) ? GEM : open ? FLAG : LOCK,
      look: gems.has(level) ? 'found' : '',
      pressed: level === current,
      disabled: !open,
      run: () => enter(level),
    });
    return html`<div .style=${`--place:${LEVEL_SCENERY[level - 1][0]}`}>${place}</div>`;
  };
  return html`<p>${t('story')}</p>
    <div class="levels">${LEVELS.map(door)}</div>`;
}

/** Gems take the place of stars: in fog nobody could be expected to walk at par. */
export function levelEnd(
  title: string,
  line: string,
  gems: ReadonlySet<number>,
  actions: Action[],
): TemplateResult {
  const gem = (level: number): TemplateResult =>
    html`<span class=${gems.has(level) ? 'found' : ''}>${icon(GEM)}</span>`;
  return html`<section class="end" part="end">
    <header><strong>${title}</strong></header>
    <div class="gems">${LEVELS.map(gem)}</div>
    ${line ? html`<p>${line}</p>` : nothing}
    <div class="row">${actions.map(button)}</div>
  </section>`;
}
