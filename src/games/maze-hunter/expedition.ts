/** The expedition's ten levels, as places in the journey. */
import type { Text } from '../../compiled/en/maze-hunter.js';
import type { Translate } from '../../core/text.js';
import type { LevelStars } from '../../storage/stars.js';
import { JOURNEY_LEVELS } from './logic/stages.js';

type Level = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;

export const placeInJourney = (level: number): number => JOURNEY_LEVELS[level - 1];

/** The first level without a star; the first of all once each has one. */
export function nextLevel(stars: LevelStars): number {
  return JOURNEY_LEVELS.findIndex((place) => !stars[place]) + 1 || 1;
}

/** A level's name, and the sentence that brings in its new thing. */
export function levelText(t: Translate<Text>, level: number): string[] {
  return t(`level.${level as Level}`).split('\n');
}
