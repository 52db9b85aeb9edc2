/** Judging a program, with no interface. A board counts as won only if its acts win it on the page. */
import type { Phrase } from '../../core/text.js';
import { explainFault, isLimit, type Fault } from '../runtime/fault.js';
import { FAMILIES } from '../challenges/families.js';
import { say, type Board } from '../challenges/family.js';
import { replayed } from '../challenges/board-game.js';
import { starsFor, exerciseOf, type Exercise } from '../challenges/challenges.js';
import { NO_REPORT, Runner, type Note, type Report } from './runner.js';

export interface BoardResult extends Pick<Report, 'acts' | 'output' | 'steps' | 'trace'> {
  board: Board;
  /** The game's own moves, an opponent's included. */
  moves: string[];
  /** The program's moves. */
  count: number;
  score: number | null;
  won: boolean;
  /** Why it was not won, and at which line. Line 0 is no line. */
  why?: Phrase;
  line: number;
  fault?: Fault;
}

export interface Verdict {
  status: 'passed' | 'failed' | 'error' | 'limit';
  /** From 0 to 3. Free play has none. */
  stars: number;
  /** In the words of the texts `code-lab`. */
  message: Phrase;
  line: number;
  fault?: Fault;
  /** What may explain a loss. */
  notes?: Note[];
  /** The program's statements. */
  length: number;
  /** On all boards together. */
  moves: number;
  steps: number;
  /** Those that were tried. */
  boards: BoardResult[];
}

export interface Wishes {
  /** Keeps what is needed to step through the run. */
  trace?: boolean;
  /** Goes on after a lost board. An error or a limit still ends it. */
  everyBoard?: boolean;
}

export function resultOf(exercise: Exercise, board: Board, report: Partial<Report>): BoardResult {
  const { output, steps, trace, ...reported } = { ...NO_REPORT, ...report };
  const family = FAMILIES[exercise.family];
  const { acts, moves, position } = replayed(family, board, reported.acts);
  const { state, count, ending } = position;
  const score = family.score?.(state) ?? null;
  const result = { board, acts, moves, count, score, output, steps, trace, won: false, line: 0 };
  if (ending === 'won') return { ...result, won: true };
  if (ending) return { ...result, why: ending, line: reported.line };
  const { fault } = reported;
  if (fault) return { ...result, why: explainFault(fault), line: fault.line, fault };
  const why = family.atEnd?.(state, board) ?? family.unfinished ?? say('unfinished');
  return why === 'won' ? { ...result, won: true } : { ...result, why };
}

export function verdictOf(exercise: Exercise, length: number, boards: BoardResult[]): Verdict {
  const total = (key: 'count' | 'steps'): number =>
    boards.reduce((sum, each) => sum + each[key], 0);
  const figures = { length, moves: total('count'), steps: total('steps'), boards };
  const lost = boards.find(({ fault }) => fault) ?? boards.find(({ won }) => !won);
  if (!lost) {
    const stars = starsFor(exercise, length, figures.moves);
    return {
      ...figures,
      status: 'passed',
      stars,
      message: say('passed', { n: boards.length }),
      line: 0,
    };
  }
  const { fault, line, why = say('unfinished') } = lost;
  const status = !fault ? 'failed' : isLimit(fault) ? 'limit' : 'error';
  return { ...figures, status, stars: 0, message: why, line, fault };
}

/** Rejects as the runner does, and when that is given another program. */
export async function judgeWith(
  runner: Runner,
  program: string,
  exercise: Exercise,
  wishes: Wishes = {},
): Promise<Verdict> {
  const { length, fault, notes } = await runner.load(program, exercise, wishes.trace);
  const boards: BoardResult[] = [];
  for (const board of exercise.boards) {
    const result = resultOf(exercise, board, fault ? { fault } : await runner.play(board));
    boards.push(result);
    if (result.fault || !(result.won || wishes.everyBoard)) break;
  }
  runner.python.stop();
  return { ...verdictOf(exercise, length, boards), notes };
}

/**
 * Judges a program against `maze-3`, or against a family on a puzzle or seed. To judge many, call
 * `holdSandbox` first, so that Python boots only once. Rejects if the program could not be checked: Python
 * did not start, or the wall clock ended the run.
 */
export async function judge(
  program: string,
  challenge: string,
  free?: { puzzle?: string; seed?: string },
): Promise<Verdict> {
  const runner = new Runner('marking');
  try {
    return await judgeWith(runner, program, exerciseOf(challenge, free));
  } finally {
    runner.python.close();
  }
}
