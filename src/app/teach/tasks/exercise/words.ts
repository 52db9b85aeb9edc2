import type { RatedAttempt } from '../../../../classroom/tasks/shapes.js';
import { missPhrase, type Say } from '../../../../coding/exercise/messages.js';
import { texts, type Text } from '../../../../compiled/en/exercise.js';
import type { Params, Translate } from '../../../../core/text.js';
import type { Page } from '../../../frame/page.js';

export type Words = Translate<Text>;

export const exerciseWords = (page: Page): Words => page.translator(texts);

export function sayOn(page: Page): Say {
  const t = exerciseWords(page) as (key: string, params?: Params) => string;
  return ({ key, params }) => t(key, params);
}

/** The first check that a program fails, and why. */
export function slipText(page: Page, { slip }: RatedAttempt): string {
  if (!slip?.miss) return '';
  return exerciseWords(page)('slip', {
    n: slip.check + 1,
    what: sayOn(page)(missPhrase(slip.miss)),
  });
}
