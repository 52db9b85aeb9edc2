import type { LevelStars } from '../../../storage/stars.js';
import type { Progress } from './progress.js';

export function sumOf(stars: LevelStars = {}): number {
  return Object.values(stars).reduce((sum, n) => sum + n, 0);
}

export function totalStars({ stars, dailies }: Progress): number {
  return [...Object.values(stars), dailies as LevelStars].reduce(
    (sum, each) => sum + sumOf(each),
    0,
  );
}
