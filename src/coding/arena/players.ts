/** Who plays in the arena: pupils' programs, and each game's built-in strategies. */
import { Random } from '../../core/random.js';
import { FAMILIES, type FamilyName } from '../challenges/families.js';
import { END } from '../challenges/family.js';
import { BoardGame } from '../challenges/board-game.js';
import type { Exercise } from '../challenges/challenges.js';
import { judgeWith, resultOf, verdictOf, type Verdict } from '../checks/judge.js';
import { Runner } from '../checks/runner.js';

export interface Entrant {
  name: string;
  program: string;
}

/** Named by the text `strategy.<strategy>`. */
export interface BuiltIn {
  strategy: string;
}

export type Player = Entrant | BuiltIn;

/** Chance alone may never leave a maze. */
const MOST_ACTS = 5000;

export const builtInsOf = (family: FamilyName): BuiltIn[] =>
  Object.keys(FAMILIES[family].strategies).map((strategy) => ({ strategy }));

/** The same on every call, so a game need not be kept to be watched. */
export async function playBoards(
  runner: Runner,
  player: Player,
  exercise: Exercise,
  trace = false,
): Promise<Verdict> {
  if ('program' in player)
    return judgeWith(runner, player.program, exercise, { trace, everyBoard: true });
  const family = FAMILIES[exercise.family];
  const results = exercise.boards.map((board) => {
    const game = new BoardGame(family, board);
    const random = new Random(board.puzzle);
    while (!game.over && game.acts.length < MOST_ACTS) {
      const act = family.strategies[player.strategy](game.state, random);
      if (act === END) break;
      game.act(act);
    }
    return resultOf(exercise, board, { acts: game.acts });
  });
  return verdictOf(exercise, 0, results);
}

/** Lends `work` a runner, which ends with it or as soon as `signal` is aborted. */
export async function withRunner<T>(
  signal: AbortSignal | undefined,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const runner = new Runner('marking');
  const close = (): void => runner.python.close();
  signal?.addEventListener('abort', close);
  try {
    return await work(runner);
  } finally {
    signal?.removeEventListener('abort', close);
    close();
  }
}
