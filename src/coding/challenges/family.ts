/** A family is one game as programs play it: its rules, its functions, its blocks and its challenges. */
import type { Text } from '../../compiled/en/code-lab.js';
import { isDirection, type Direction } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { phrases, type Phrase } from '../../core/text.js';
import type { Block, BlockSpecs } from '../blocks/logic/block.js';

export const say = phrases<Text>();

/** What a built-in strategy gives in place of an act when its program would end. */
export const END = 'end';

/** In a worked piece, a value that the pupil has to find. */
export const BLANK = '?';

/** One position to play, and what counts as winning it. */
export interface Board {
  /** In the game's own format. */
  puzzle: string;
  /** The most moves that the program may make. */
  limit?: number;
  /** One of the family's own variations, and a number that goes with it. */
  rule?: string;
  target?: number;
}

/** What an act leads to. `move` is the game's own move, where the act is one: a turn is not. */
export type Turn<S> = { state: S; move?: string } | { illegal: Phrase };

/**
 * A function that programs can call. Arguments arrive as Python's `repr` of them. One with `act`
 * changes the board; `answer` then sees the state after that.
 */
export interface LabFunction<S> {
  params?: readonly string[];
  act?(...args: string[]): string;
  /** Throws `BadArgument` if it cannot answer. */
  answer?(state: S, ...args: string[]): unknown;
}

export interface Challenge {
  /** Links, lessons, stars and texts name it by this, and pupils see the number at its end. */
  id: string;
  boards(): Board[];
  /** The functions that the reference and completion offer. */
  functions: readonly string[];
  /** Functions that the program has to do without. */
  without?: readonly string[];
  /** None if it is solved in Python only. */
  toolbox?: readonly Block[];
  /** A program with one mistake, which the pupil starts from. */
  faulty?: Block[] | string;
  /** The goal gives no number of moves, so each board's `limit` is shown beside it. */
  showsLimit?: boolean;
  /** It is about a loop that needs no count. A big enough count wins too, as a board ends when won. */
  anyLength?: boolean;
  /** The last hint: a piece of a program that wins, never the whole of it. */
  worked: Block[] | string;
  /** A star each for at most this many statements, and for at most this many moves in all. */
  short: number;
  few: number;
  /** The budget for each board, where the usual one is too small. */
  steps?: number;
}

export interface Family<S = unknown> {
  /** Throws a `Refusal` if the puzzle is malformed. */
  start(board: Board): S;
  play(state: S, act: string, board: Board): Turn<S>;
  /** Why it is lost, or nothing while it goes on. `moves` are the program's own. */
  outcome(state: S, board: Board, moves: number): 'won' | Phrase | undefined;
  /** What is said of a program that ends while the board goes on. */
  unfinished?: Phrase;
  /** In place of `unfinished`, for a board that is judged when the program ends. It keeps its own `limit`. */
  atEnd?(state: S, board: Board): 'won' | Phrase;
  /** Whose act is next: 0, or 1 for the other side of a game for two. */
  turn?(state: S): number;
  /** The built-in opponent's act. */
  reply?(state: S, board: Board): string;
  /** More is better. Without it, the arena ranks by boards won. */
  score?(state: S): number;
  /** The board in words. */
  describe(state: S): Phrase;
  functions: Readonly<Record<string, LabFunction<S>>>;
  /** The program defines `choose`, which gets these values and gives an act. */
  choose?: { params: readonly string[]; values(state: S): unknown[]; example: string };
  blocks: BlockSpecs;
  challenges: readonly Challenge[];
  /** For free play and the arena. */
  deal(random: Random): string;
  free(puzzle: string): Board;
  /** The arena's boards, where they differ from those of free play. */
  contest?(puzzle: string): Board;
  /** A board with the rule `duel`, for two programs. */
  duel?(random: Random): Board;
  /** The arena's built-in players. Each is named by the text `strategy.<name>`. */
  strategies: Readonly<Record<string, (state: S, random: Random) => string>>;
}

export class BadArgument extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase.key);
    this.phrase = phrase;
  }
}

/** A cell as Python's `(row, column)`. */
export const place = (cell: number, cols: number): unknown => ({
  tuple: [Math.floor(cell / cols), cell % cols],
});

export const quoted = (way: Direction): string => `'${way}'`;

/** The direction that a Python value names. */
export function directionIn(value: string): Direction | undefined {
  const way = /^'(.)'$/.exec(value)?.[1] ?? '';
  return isDirection(way) ? way : undefined;
}

/** Why a value that should be a whole number is not one. */
export function notWhole(value: string): Phrase | undefined {
  if (/^-?\d+$/.test(value)) return undefined;
  return say(/^-?\d+\.\d+$/.test(value) ? 'illegal.fraction' : 'illegal.number', { value });
}
