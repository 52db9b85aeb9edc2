import { Engine, type Step } from '../../core/engine/engine.js';
import { Match } from '../../core/engine/match.js';
import { gameJobs, thinkInPlace } from '../../core/jobs.js';
import type { Status } from '../../core/rules.js';
import { boardRules, type Position } from './board-rules.js';
import type { Board, Family } from './family.js';

/**
 * One board on the engine, and a record of what was done on it. The worker plays it first, and the
 * page plays it again to judge it.
 */
export class BoardGame<S = unknown> {
  readonly family: Family<S>;
  readonly board: Board;
  /** What the programs did, an illegal last act included. The built-in opponent's are not here. */
  readonly acts: string[] = [];
  /** The game's own moves, the opponent's included. */
  readonly moves: string[] = [];
  /** Every state so far, where they were asked for. An illegal act repeats the last. */
  readonly states?: S[];
  readonly #engine: Engine<Position<S>, object>;

  constructor(family: Family<S>, board: Board, keepStates = false) {
    const rules = boardRules(family, board);
    this.family = family;
    this.board = board;
    this.#engine = new Engine(
      new Match(rules, board.puzzle, {}),
      thinkInPlace(gameJobs(rules, {})),
      new AbortController().signal,
      { changed: (step) => this.#record(step) },
    );
    if (keepStates) this.states = [this.state];
  }

  get position(): Position<S> {
    return this.#engine.match.log.state;
  }

  get state(): S {
    return this.position.state;
  }

  /** For side 0. */
  get status(): Status {
    return this.#engine.match.status;
  }

  get over(): boolean {
    return this.status !== 'playing';
  }

  /** How many states have followed the first. */
  get length(): number {
    return this.#engine.match.log.cursor;
  }

  get turn(): number {
    return this.family.turn?.(this.state) ?? 0;
  }

  /** Makes a program's act, and the built-in opponent's answer. Does nothing once it is over. */
  act(act: string): void {
    const { reply } = this.family;
    this.#engine.move(act);
    if (reply) this.#engine.replyAtOnce(({ state }) => reply(state, this.board));
  }

  #record({ move: act, by }: Step<Position<S>>): void {
    const { state, move } = this.position;
    if (by === 'player') this.acts.push(act);
    if (move) this.moves.push(move);
    this.states?.push(state);
  }
}

export function replayed<S>(
  family: Family<S>,
  board: Board,
  acts: readonly string[],
  keepStates = false,
): BoardGame<S> {
  const game = new BoardGame(family, board, keepStates);
  for (const act of acts) game.act(act);
  return game;
}
