import type { Text } from '../../compiled/en/shell.js';
import type { Match } from '../../core/engine/match.js';
import { starLimits, type StarLimit } from '../../core/engine/stars.js';
import { phrases, type Phrase } from '../../core/text.js';
import { duration } from '../time/stopwatch.js';

const phrase = phrases<Text>();

/** What cost a star. A game with a rule of its own for stars states it in its text `threeStars`. */
export function starWords<S, O>(match: Match<S, O>): Phrase[] {
  const say = (limit: StarLimit): Phrase => {
    if (limit === 'ownRule')
      return match.status === 'draw' ? phrase('star.win') : { key: 'threeStars' };
    if (limit === 'par') return phrase('star.atMost', { n: match.parCount ?? 0 });
    if (limit !== 'targets') return phrase(`star.${limit}`);
    const n = match.targets?.[2] ?? 0;
    if (match.measure === 'score') return phrase('star.atLeast', { n });
    return phrase('star.atMost', { n: match.measure === 'time' ? duration(n) : n });
  };
  return starLimits(match).map(say);
}
