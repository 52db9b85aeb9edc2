import type { Texts } from '../../../core/text.js';
import type { Page } from '../../frame/page.js';

/** A level's name under `level.<n>`, and what wins the game's sticker under `feat`. */
export type JourneyWords = (key: `level.${number}` | 'feat') => string;

const files = import.meta.glob<Texts>('../../../compiled/en/*-journey.ts', { import: 'texts' });

export async function journeyWords(page: Page, tag: string): Promise<JourneyWords> {
  return page.translator(await files[`../../../compiled/en/${tag}-journey.ts`]()) as JourneyWords;
}
