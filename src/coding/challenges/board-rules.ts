/** One of a family's boards as rules for the engine. A move of theirs is a program's act. */
import type { Rules, Status } from '../../core/rules.js';
import type { Phrase } from '../../core/text.js';
import { say, type Board, type Family } from './family.js';

export interface Position<S> {
  state: S;
  /** The game's own move that led here, where the last act was one. */
  move?: string;
  /** The moves of side 0. */
  count: number;
  ending?: 'won' | Phrase;
  /** The last act was not allowed. It changed nothing, and lost the board. */
  illegal?: boolean;
}

export function boardRules<S>(family: Family<S>, board: Board): Rules<Position<S>, object> {
  const turnOf = (state: S): number => family.turn?.(state) ?? 0;

  function endingOf(state: S, count: number): Position<S>['ending'] {
    const spent = count === board.limit && !family.atEnd;
    return (
      family.outcome(state, board, count) ?? (spent ? say('lost.limit', { n: count }) : undefined)
    );
  }

  function status({ state, ending, illegal }: Position<S>): Status {
    if (!ending) return 'playing';
    if (illegal) return turnOf(state) ? 'won' : 'lost';
    if (ending === 'won') return 'won';
    return ending.key === 'lost.draw' ? 'draw' : 'lost';
  }

  return {
    options: {},
    deal: () => board.puzzle,

    start() {
      const state = family.start(board);
      return { state, count: 0, ending: family.outcome(state, board, 0) };
    },

    // Any text is an act, since a wrong one loses the board, so there is no list to give.
    legalMoves: () => [],

    play({ state, count, ending }, act) {
      if (ending) return null;
      const next = family.play(state, act, board);
      if ('illegal' in next) {
        const why = act === 'None' ? say('illegal.none') : next.illegal;
        return { state, count, ending: why, illegal: true };
      }
      const moves = next.move && !turnOf(state) ? count + 1 : count;
      return { ...next, count: moves, ending: endingOf(next.state, moves) };
    },

    status,
    computerToMove: ({ state }) => !!family.reply && board.rule !== 'duel' && turnOf(state) > 0,
    moveCount: ({ count }) => count,
  };
}
