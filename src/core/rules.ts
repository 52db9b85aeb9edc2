/** A game is a start position and a list of moves. These interfaces are all the shell knows of it. */
import type { Targets } from './journey.js';
import type { SpecsFor } from './options.js';
import type { Random } from './random.js';
import type { Work } from './search.js';
import type { Phrase } from './text.js';

export type Status = 'playing' | 'won' | 'lost' | 'draw';

/** What a record measures. `score` counts however the game ends; the others count wins only. */
export type Measure = 'moves' | 'score' | 'time';

/** What every tag declares, tools and toys included. */
export interface Setup<O> {
  options: SpecsFor<O>;
  /** One-tap settings, each labelled by the string `preset.<name>`. */
  presets?: Readonly<Record<string, Partial<O>>>;
}

/** Pure rules. A state is plain data that can be posted to a worker, and is never changed. */
export interface Rules<S, O> extends Setup<O> {
  /**
   * Puzzle text for a game that can be won, holding any randomness still to come. A plain function
   * runs on the page, so a deal that can take more than a few milliseconds must be a search.
   */
  deal(options: O, random: Random): Work<string>;
  /** Throws a `Refusal` if the puzzle is malformed. Quick: deep checks go in `Solver.check`. */
  start(puzzle: string, options: O): S;
  legalMoves(state: S): string[];
  /** The next state, or null if the move is illegal. Any text may arrive as a move. */
  play(state: S, move: string): S | null;
  /** For the (first) human player. `par` is given once it is settled, for move limits. */
  status(state: S, par?: number): Status;
  computerToMove?(state: S): boolean;
  /** The moves that count against par, where that is not the whole history. */
  moveCount?(state: S): number;
  /** None where this way of playing keeps no score. */
  score?(state: S): number | undefined;
  /** What the record for these options measures; none if only wins and losses are kept. */
  measure?(options: O): Measure | undefined;
  /** What else splits the records, beside the options that are not text. */
  recordKey?(options: O): string;
  /** What the measure must reach for each star. They show during play. */
  targets?(start: S, options: O): Targets | undefined;
  /** From 0 to 3, for a game that is over. Where this and targets give none, par judges a win. */
  stars?(state: S, start: S): number | undefined;
  /** Two people share the device, and `status` is the first one's. */
  twoPlayers?(options: O): boolean;
  /** A second try knows what the first had to find out, so it sets no record. */
  spoils?: boolean;
  /** The clock runs on through a hidden tab and a reload, as in a race. */
  raceClock?: boolean;
}

export interface Solution {
  moves: string[];
  /** No shorter solution exists. */
  proven: boolean;
  /** Its `Rules.moveCount`, where that is not the number of its moves. */
  cost?: number;
}

export interface Advice {
  move: string;
  why: Phrase;
  /** Cells, or whatever else the view numbers, to light while the hint shows. */
  marks?: number[];
  /** A winning line from here that begins with `move`. The next hint gets the rest of it. */
  plan?: string[];
}

/** Null when no win is left; `unknown` when the search gave up without proving that. */
export type Hint = Advice | null | 'unknown';

/** A game's thinking. It runs in a worker when the game has one. */
export interface Solver<S> {
  /** Throws a `Refusal` if a puzzle that someone supplied cannot be played. */
  check?(start: S): Work<void>;
  /** The shortest solution, or null where par means nothing. May yield the best so far. */
  par?(start: S): Work<Solution | null, Solution>;
  /** `plan` is what remains of a known winning line, if play is on one. */
  hint?(state: S, plan?: string[]): Work<Hint>;
  /** The computer's move. It depends on its arguments alone, so handed-in games can be checked. */
  reply?(state: S, random: Random): Work<string>;
}
