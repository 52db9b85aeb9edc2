import { cardOf, pictureOf } from '../../frame/catalogue.js';
import type { Example } from './examples.js';
import platformerPicture from './pictures/platformer.svg?no-inline';

const PLATFORMER_SKY = '#9fdcff';

export function lookOfExample({ game }: Example): { picture: string; accent: string } {
  return {
    picture: game ? pictureOf(game) : platformerPicture,
    accent: cardOf(game ?? '')?.accent ?? PLATFORMER_SKY,
  };
}
