import type { Measure } from '../../../core/rules.js';
import type { Params } from '../../../core/text.js';
import { recordPhrase } from '../../../shell/time/stopwatch.js';
import type { AnyDefinition } from '../../frame/catalogue.js';
import { gameText } from '../../frame/option-words.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';

export interface Units {
  /** `own` says that supplied puzzles are among the games, and may bring units of their own. */
  name(measure: Measure, own: boolean): string;
  amount(measure: Measure, n: number): string;
  par: string;
}

/** A game that counts weighings or kilometres has its own texts `moves`, `moveCount` and `par`. */
export function unitsOf(page: Page, game: AnyDefinition): Units {
  const t = wordsOf(page);
  const ofGame = (key: string, params?: Params): string | undefined =>
    key in game.texts.english ? gameText(page, game)({ key, params }) : undefined;
  return {
    name: (measure, own) => ofGame(measure, { own: String(own) }) ?? t(measure),
    amount: (measure, n) =>
      measure === 'moves'
        ? (ofGame('moveCount', { n }) ?? t('moveCount', { n }))
        : page.text(recordPhrase(measure, n)),
    par: ofGame('par') ?? t('par'),
  };
}
