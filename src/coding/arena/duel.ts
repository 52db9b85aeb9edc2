/** Two players against each other. The page keeps the board, and each program has a worker to itself. */
import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Phrase } from '../../core/text.js';
import { explainFault, type Fault } from '../runtime/fault.js';
import { FAMILIES, type FamilyName } from '../challenges/families.js';
import type { Family } from '../challenges/family.js';
import { BoardGame } from '../challenges/board-game.js';
import { STEPS, type Exercise } from '../challenges/challenges.js';
import { resultOf, type BoardResult } from '../checks/judge.js';
import { isTimeout, type Runner } from '../checks/runner.js';
import type { Forfeit } from './league.js';
import { withRunner, type Player } from './players.js';

/** Each is played twice, so that each side starts once. */
const BOARDS = 3;

/** Sides are 0 and 1, as they were given. */
export interface Bout {
  first: number;
  /** Null for a draw. */
  winner: number | null;
  /** It has no `why`, since that would speak for the side that started. */
  result: BoardResult;
  /** What was wrong with the loser's last move, if it was not allowed. */
  foul?: Phrase;
}

export interface Duel {
  exercise: Exercise;
  bouts: Bout[];
  /**
   * A forfeit ends the duel at once. Its game is the last bout, unless nobody had moved yet. Then
   * the other side is tried too, so that nobody wins with a program that cannot play.
   */
  forfeits: (Forfeit & { side: number })[];
  /** The wall clock ended a program's run, so there is no result. */
  unchecked?: true;
}

/** Gives a side's next act, or what stopped its program. */
type Mover = (game: BoardGame) => Promise<string | Fault>;

async function moverOf(player: Player, exercise: Exercise, runner: Runner): Promise<Mover> {
  if ('strategy' in player) {
    const random = new Random(player.strategy);
    return async ({ family, state }) => family.strategies[player.strategy](state, random);
  }
  const loaded = await runner.load(player.program, exercise);
  let known: { game?: BoardGame; acts: number } = { acts: 0 };
  return async (game) => {
    if (loaded.fault) return loaded.fault;
    const first = game !== known.game;
    const news = game.acts.slice(first ? 0 : known.acts);
    known = { game, acts: game.acts.length };
    const { act, fault } = await runner.answer(first ? game.board : undefined, news);
    return fault ?? act ?? 'None';
  };
}

function winnerOf({ status }: BoardGame, first: number): number | null {
  if (status === 'draw') return null;
  return status === 'won' ? first : 1 - first;
}

const forfeitOf = (side: number, act: string | Fault): Duel['forfeits'] =>
  typeof act === 'string' ? [] : [{ side, why: explainFault(act), line: act.line }];

async function playOut(exercise: Exercise, family: Family, movers: Mover[]): Promise<Duel> {
  const bouts: Bout[] = [];
  for (const [n, board] of exercise.boards.entries()) {
    const first = n % 2;
    const game = new BoardGame(family, board);
    const record = (winner: number | null): void => {
      const { why, ...result } = resultOf(exercise, board, { acts: game.acts });
      bouts.push({ first, winner, result, foul: game.position.illegal ? why : undefined });
    };
    while (!game.over) {
      const side = (first + game.turn) % 2;
      const act = await movers[side](game);
      if (typeof act !== 'string') {
        const begun = n > 0 || game.acts.length > 0;
        if (begun) record(1 - side);
        const other = begun ? [] : forfeitOf(1 - side, await movers[1 - side](game));
        return { exercise, bouts, forfeits: [...forfeitOf(side, act), ...other] };
      }
      game.act(act);
    }
    record(winnerOf(game, first));
  }
  return { exercise, bouts, forfeits: [] };
}

export function runDuel(
  players: readonly [Player, Player],
  name: FamilyName,
  { seed = '', signal }: { seed?: string; signal?: AbortSignal } = {},
): Promise<Duel> {
  const family = FAMILIES[name];
  const random = new Random(`duel ${seed}`);
  const dealt = range(BOARDS).flatMap(() => family.duel?.(random) ?? []);
  const exercise = {
    id: name,
    family: name,
    boards: dealt.flatMap((board) => [board, board]),
    steps: STEPS.free,
  };
  return withRunner(signal, (one) =>
    withRunner(signal, async (other) => {
      const movers = await Promise.all(
        [one, other].map((runner, side) => moverOf(players[side], exercise, runner)),
      );
      return playOut(exercise, family, movers);
    }),
  ).catch((error: unknown) => {
    if (!isTimeout(error)) throw error;
    return { exercise, bouts: [], forfeits: [], unchecked: true };
  });
}
