/** A map's unit, in words. */
import type { Text } from '../../../compiled/en/road-map.js';
import { phrases, type Phrase, type Translate } from '../../../core/text.js';
import type { Atlas } from './atlas.js';

/** As it stands after a number. */
export const unitOn = ({ unit = 'km' }: Atlas): Phrase => phrases<Text>()('unit', { unit });

/** As it heads a column. */
export const unitName = (t: Translate<Text>, { unit = 'km' }: Atlas): string => t('unit', { unit });

/** As it heads a sum. */
export const totalName = (t: Translate<Text>, { unit = 'km' }: Atlas): string =>
  t('total', { unit });
