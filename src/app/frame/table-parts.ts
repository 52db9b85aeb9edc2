/** What a page hands to the importer. */
import { texts, type Text } from '../../compiled/en/chooser.js';
import type { Translate } from '../../core/text.js';
import type { Host } from '../../import/incoming.js';
import type { Page } from './page.js';

export const chooserWords = (page: Page): Translate<Text> => page.translator(texts);

export const hostOf = (page: Page, changed = page.refresh): Host => ({
  changed,
  language: () => page.language,
});
