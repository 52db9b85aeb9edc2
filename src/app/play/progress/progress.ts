/** What a player has won. */
import type { Card } from '../../../core/card.js';
import type { Collection } from '../../../storage/collection.js';
import { bestOfBoth, levelStars, type LevelStars } from '../../../storage/collections.js';
import { dailies, feats } from './collections.js';

/** What a game's `own-stars.ts` exports, if it keeps stars in a collection of its own. */
export interface StarSource {
  kind: string;
  read(): Promise<LevelStars>;
}

export interface Progress {
  /** By tag. */
  stars: Record<string, LevelStars | undefined>;
  /** By date. */
  dailies: Record<string, number | undefined>;
  feats: Record<string, number | undefined>;
}

const sources = Object.entries(
  import.meta.glob<StarSource>('../../../{games,coding/tags}/*/own-stars.ts', {
    eager: true,
    import: 'ownStars',
  }),
).map(([path, source]) => ({ ...source, tag: path.split('/').at(-2) as string }));

export const PROGRESS_KINDS = [levelStars, dailies, feats, ...sources].map(({ kind }) => kind);

async function byId<T>(collection: Collection<T>): Promise<Record<string, T>> {
  return Object.fromEntries((await collection.list()).map(({ id, value }) => [id, value]));
}

export async function readProgress(): Promise<Progress> {
  const [stars, days, done] = await Promise.all([byId(levelStars), byId(dailies), byId(feats)]);
  for (const { tag, read } of sources) stars[tag] = bestOfBoth(stars[tag] ?? {}, await read());
  return { stars, dailies: days, feats: done };
}

/** One level that is too hard may be skipped. */
export function isOpen({ chapters = [] }: Card, stars: LevelStars, level: number): boolean {
  const near = [0, 1, 2].some((back) => stars[level - back]);
  return near || level === 1 || chapters.includes(level);
}
