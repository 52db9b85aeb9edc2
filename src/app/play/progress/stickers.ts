import { CARDS } from '../../frame/catalogue.js';
import type { Progress } from './progress.js';
import { totalStars } from './totals.js';

export interface Sticker {
  kind: 'stars' | 'days' | 'journey' | 'feat';
  /** The game that it shows, for a journey or a feat. */
  tag?: string;
  need: number;
  have: number;
}

const STAR_MARKS = [1, 25, 100, 250];
const DAY_MARKS = [1, 7, 30];

export const isWon = ({ have, need }: Sticker): boolean => have >= need;

/** The whole album, always in the same order. Days count however far apart they are. */
export function stickersOf(progress: Progress): Sticker[] {
  const [stars, days] = [totalStars(progress), Object.keys(progress.dailies).length];
  const ofGames = CARDS.flatMap(({ tag, levels, feat }): Sticker[] => {
    const passed = Object.values(progress.stars[tag] ?? {}).filter(Boolean).length;
    return [
      ...(levels ? [{ kind: 'journey', tag, need: levels, have: passed } as const] : []),
      ...(feat ? [{ kind: 'feat', tag, need: 1, have: progress.feats[tag] ? 1 : 0 } as const] : []),
    ];
  });
  return [
    ...STAR_MARKS.map((need): Sticker => ({ kind: 'stars', need, have: stars })),
    ...DAY_MARKS.map((need): Sticker => ({ kind: 'days', need, have: days })),
    ...ofGames,
  ];
}
