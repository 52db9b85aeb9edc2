import { bachet } from './families/bachet.js';
import { flood } from './families/flood.js';
import { guess } from './families/guess.js';
import { maze } from './families/maze.js';
import { snake } from './families/snake.js';
import { sort } from './families/sort.js';
import type { Family } from './family.js';

/** In the order of the map. */
const ALL = { maze, guess, sort, bachet, flood, snake };

export type FamilyName = keyof typeof ALL;
export const FAMILIES = ALL as Readonly<Record<FamilyName, Family>>;
export const FAMILY_NAMES = Object.keys(ALL) as FamilyName[];
