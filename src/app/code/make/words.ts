import { texts, type Text } from '../../../compiled/en/make.js';
import type { Translate } from '../../../core/text.js';
import type { Page } from '../../frame/page.js';

export const makeWords = (page: Page): Translate<Text> => page.translator(texts);

export const nameOr = (page: Page, name: string): string =>
  name.trim() || makeWords(page)('myProject');
