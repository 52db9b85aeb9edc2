import type { Phrase } from '../../core/text.js';
import { say, type Board, type Family } from './family.js';

/** One board being played. The worker plays it first, and the page plays it again to judge it. */
export class Play<S = unknown> {
  readonly family: Family<S>;
  readonly board: Board;
  state: S;
  /** What the programs did, an illegal last act included. The built-in opponent's are not here. */
  readonly acts: string[] = [];
  /** The game's own moves, the opponent's included. */
  readonly moves: string[] = [];
  /** The moves of side 0. */
  count = 0;
  /** Every state so far, where they were asked for. An illegal act repeats the last. */
  readonly states?: S[];
  /** How many states have followed the first. */
  length = 0;
  ending?: 'won' | Phrase;
  /** It ended with an act that the rules do not allow. */
  illegal = false;

  constructor(family: Family<S>, board: Board, keepStates = false) {
    this.family = family;
    this.board = board;
    this.state = family.start(board);
    if (keepStates) this.states = [this.state];
    this.ending = family.outcome(this.state, board, 0);
  }

  get turn(): number {
    return this.family.turn?.(this.state) ?? 0;
  }

  /** Makes a program's act, and the built-in opponent's answer. Does nothing once it is over. */
  act(act: string): void {
    if (this.ending) return;
    const { family, board } = this;
    this.acts.push(act);
    this.#apply(act);
    if (!this.ending && this.turn && family.reply && board.rule !== 'duel') {
      this.#apply(family.reply(this.state, board));
    }
  }

  #apply(act: string): void {
    const { family, board, turn } = this;
    const next = family.play(this.state, act, board);
    if ('illegal' in next) {
      this.ending = act === 'None' ? say('illegal.none') : next.illegal;
      this.illegal = true;
    } else {
      this.state = next.state;
      if (next.move) this.moves.push(next.move);
      if (next.move && !turn) this.count++;
      this.ending = family.outcome(this.state, board, this.count);
      if (this.count === board.limit && !family.atEnd)
        this.ending ??= say('lost.limit', { n: board.limit });
    }
    this.length++;
    this.states?.push(this.state);
  }
}

export function replayed<S>(
  family: Family<S>,
  board: Board,
  acts: readonly string[],
  keepStates = false,
): Play<S> {
  const play = new Play(family, board, keepStates);
  for (const act of acts) play.act(act);
  return play;
}
