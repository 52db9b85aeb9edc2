import { texts, type Text } from '../../../compiled/en/arena.js';
import type { Phrase, Translate } from '../../../core/text.js';
import type { Forfeit } from '../../../coding/arena/league.js';
import type { Player } from '../../../coding/arena/players.js';
import type { Page } from '../../frame/page.js';

export interface ArenaWords {
  t: Translate<Text>;
  say(phrase: Phrase): string;
  nameOf(player: Player): string;
  reason(forfeit: Forfeit): string;
}

export function arenaWords(page: Page): ArenaWords {
  const t = page.translator(texts);
  const say = ({ key, params }: Phrase): string =>
    (t as (key: string, params: unknown) => string)(key, params);
  return {
    t,
    say,
    nameOf: (player) =>
      'name' in player ? player.name || t('unnamed') : say({ key: `strategy.${player.strategy}` }),
    reason: ({ why, line }) => `${line ? t('fault.line', { n: line }) : ''} ${say(why)}`.trim(),
  };
}
