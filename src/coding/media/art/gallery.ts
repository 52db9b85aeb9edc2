import { CHARACTERS } from './characters.js';
import type { Picture } from './picture.js';
import { PLACES } from './places.js';
import { THINGS } from './things.js';

export const GALLERY = { characters: CHARACTERS, things: THINGS, places: PLACES };

const ALL: Record<string, Picture> = { ...CHARACTERS, ...THINGS, ...PLACES };

/** Other names that worksheets use. */
const ALSO = {
  player: 'hunter',
  hero: 'hunter',
  enemy: 'monster',
  spaceship: 'ship',
  rocket: 'ship',
  bat: 'paddle',
  block: 'brick',
  laser: 'bullet',
  diamond: 'gem',
  meteor: 'asteroid',
  sky: 'background',
};

export const PICTURES = new Map([
  ...Object.entries(ALL),
  ...Object.entries(ALSO).map(([name, same]) => [name, ALL[same]] as const),
]);
