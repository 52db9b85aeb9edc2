/** Many programs on identical boards. */
import type { Phrase } from '../../core/text.js';
import { contestOf, type Exercise } from '../challenges/challenges.js';
import type { BoardResult, Verdict } from '../checks/judge.js';
import { isTimeout } from '../checks/runner.js';
import { builtInsOf, playBoards, withRunner, type Entrant, type Player } from './players.js';

/** A program that crashes or loops is out, with the reason. Line 0 is no line. */
export interface Forfeit {
  why: Phrase;
  line: number;
}

export interface Standing {
  player: Player;
  /** From 1. Equal results share one. A built-in player has 0 where programs play each other. */
  rank: number;
  won: number;
  /** On the boards that were won. */
  moves: number;
  /** Null where boards won come first. */
  score: number | null;
  forfeit?: Forfeit;
  /** The wall clock ended its run, so it has no result, and its figures mean nothing. */
  unchecked?: true;
  /** Only figures are kept, so a long league needs no more memory than a short one. */
  boards: Pick<BoardResult, 'won' | 'count' | 'score'>[];
}

export interface LeagueWishes {
  /** Another seed deals other boards. A challenge always has its own. */
  seed?: string;
  signal?: AbortSignal;
  /** Called after each player, with the table so far. */
  progress?(table: Standing[], all: number): void;
}

function standingOf(
  player: Player,
  exercise: Exercise,
  { boards, fault, message, line }: Verdict,
): Standing {
  const wins = boards.filter(({ won }) => won);
  const scored = !exercise.challenge && boards[0].score !== null;
  return {
    player,
    rank: 0,
    won: wins.length,
    moves: wins.reduce((sum, { count }) => sum + count, 0),
    score: scored ? boards.reduce((sum, { score }) => sum + (score ?? 0), 0) : null,
    forfeit: fault && { why: message, line },
    boards: boards.map(({ won, count, score }) => ({ won, count, score: scored ? score : null })),
  };
}

function uncheckedStanding(player: Player): Standing {
  return { player, rank: 0, won: 0, moves: 0, score: null, unchecked: true, boards: [] };
}

/** The unchecked last, and forfeits before them; then the higher score, more boards won, and fewer moves. */
function compare(a: Standing, b: Standing): number {
  if (a.unchecked || b.unchecked) return Number(!!a.unchecked) - Number(!!b.unchecked);
  if (a.forfeit || b.forfeit) return Number(!!a.forfeit) - Number(!!b.forfeit);
  return (b.score ?? 0) - (a.score ?? 0) || b.won - a.won || a.moves - b.moves;
}

function rank(table: Standing[], amongPrograms: boolean): void {
  const placed = table.sort(compare).filter(({ player }) => !amongPrograms || 'program' in player);
  placed.forEach((standing, n) => {
    const above = placed[n - 1];
    standing.rank = above && !compare(above, standing) ? above.rank : n + 1;
  });
}

/**
 * Plays each program, and the built-in strategies, on the boards of a challenge (`flood-4`) or of a
 * family (`flood`). Rejects only if Python cannot start or `signal` is aborted.
 */
export async function runLeague(
  entrants: readonly Entrant[],
  challenge: string,
  { seed, signal, progress }: LeagueWishes = {},
): Promise<Standing[]> {
  const exercise = contestOf(challenge, seed);
  const players = [...builtInsOf(exercise.family), ...entrants];
  return withRunner(signal, async (runner) => {
    const table: Standing[] = [];
    for (const player of players) {
      signal?.throwIfAborted();
      try {
        table.push(standingOf(player, exercise, await playBoards(runner, player, exercise)));
      } catch (error) {
        if (!isTimeout(error)) throw error;
        table.push(uncheckedStanding(player));
      }
      rank(table, entrants.length > 1);
      progress?.(table, players.length);
    }
    return table;
  });
}
