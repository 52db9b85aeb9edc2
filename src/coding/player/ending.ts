/** How a run ended, as the event and the card that every game has. */
import type { TemplateResult } from 'lit';
import type { Text } from '../../compiled/en/python-game.js';
import type { Translate } from '../../core/text.js';
import type { GameEnd } from '../../shell/element/events.js';
import type { Locale } from '../../shell/language/locale.js';
import type { Action } from '../../ui/button.js';
import { endCard } from '../../shell/panels/end-card.js';
import type { Run } from '../run/run.js';

/** A program has no moves, par, stars or hints. */
export function plainEnding(status: GameEnd['status']): GameEnd {
  return {
    status,
    score: null,
    time: 0,
    moves: 0,
    par: null,
    proven: false,
    stars: 0,
    hints: 0,
    usedHints: false,
    usedUndo: false,
    seen: false,
  };
}

export function endingOf({ status, facts }: Run, time = 0): GameEnd {
  const score = facts.outcome?.score ?? null;
  return { ...plainEnding(status === 'playing' ? 'draw' : status), score, time };
}

export function endPanel(
  locale: Locale,
  t: Translate<Text>,
  run: Run,
  again: Action,
): TemplateResult {
  const end = endingOf(run);
  const title = t(`end.${end.status}`);
  return endCard(locale, { title, end, beaten: false, twoPlayers: false, actions: [again] });
}
