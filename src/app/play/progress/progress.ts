/** What a player has won. */
import type { Card } from '../../../core/card.js';
import type { Collection } from '../../../storage/collection.js';
import { levelStars } from '../../../storage/collections.js';
import type { LevelStars } from '../../../storage/stars.js';
import { DAILIES, feats } from './collections.js';

export interface Progress {
  /** By tag. */
  stars: Record<string, LevelStars | undefined>;
  /** By date. */
  dailies: Record<string, number | undefined>;
  feats: Record<string, number | undefined>;
}

export const PROGRESS_KINDS = [levelStars, feats].map(({ kind }) => kind);

async function byId<T>(collection: Collection<T>): Promise<Record<string, T>> {
  return Object.fromEntries((await collection.list()).map(({ id, value }) => [id, value]));
}

export async function readProgress(): Promise<Progress> {
  const [{ [DAILIES]: days = {}, ...stars }, done] = await Promise.all([
    byId(levelStars),
    byId(feats),
  ]);
  return { stars, dailies: days, feats: done };
}

/** One level that is too hard may be skipped. */
export function isOpen({ chapters = [] }: Card, stars: LevelStars, level: number): boolean {
  const near = [0, 1, 2].some((back) => stars[level - back]);
  return near || level === 1 || chapters.includes(level);
}
