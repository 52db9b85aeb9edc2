import { MoveLog } from '../move-log.js';
import type { Targets } from '../journey.js';
import type { Measure, Rules, Solution, Status } from '../rules.js';
import { hidesAnswer, starsOf } from './stars.js';

/** How a game ended. */
export interface Outcome {
  status: Exclude<Status, 'playing'>;
  /** The moves that count against par. */
  moves: number;
  score: number | null;
  par: number | null;
  /** False where par is only the best solution found. */
  proven: boolean;
  /** From 0 to 3. */
  stars: number;
  usedHints: boolean;
  usedUndo: boolean;
  /** How many hints were given. Watching the algorithm counts as one. */
  hints: number;
  /** An earlier try gave the answer away. */
  seen: boolean;
}

/** One puzzle being played: its moves, its par, and the help that the player had. */
export class Match<S, O> {
  readonly rules: Rules<S, O>;
  readonly puzzle: string;
  readonly options: O;
  readonly log: MoveLog<S>;
  /** Its place in the game's journey, from 1; or 0. */
  level = 0;
  targets?: Targets;
  hints = 0;
  undos = 0;
  /** The player's moves that no hint had just given. */
  unaided = 0;
  /** See `Rules.spoils`. */
  seen = false;
  /** The best solution known, and whether the search for a better one is over. */
  par: Solution | null = null;
  parSettled = false;
  /** The winning line, from the start, that the last hint belongs to. */
  hintLine?: string[];
  /** The ending has been reported, and is not reported again until play goes on. */
  concluded = false;
  /** The status is read many times for each move, and some rules search the board for it. */
  #judged?: { state: S; par?: number; status: Status };

  /** Throws a `Refusal` if the puzzle is malformed. */
  constructor(rules: Rules<S, O>, puzzle: string, options: O) {
    this.rules = rules;
    this.puzzle = puzzle;
    this.options = options;
    this.log = new MoveLog(rules, rules.start(puzzle, options));
    this.targets = rules.targets?.(this.log.state, options);
  }

  /** Playing time in milliseconds, for a match that has a clock. */
  get time(): number {
    return 0;
  }

  get measure(): Measure | undefined {
    return this.rules.measure?.(this.options);
  }

  /** The measure's value so far. */
  get measured(): number {
    if (this.measure === 'score') return this.rules.score?.(this.log.state) ?? 0;
    return this.measure === 'time' ? this.time : this.moveCount;
  }

  /** Par as a figure to hold `moveCount` against. */
  get parCount(): number | undefined {
    return this.par?.cost ?? this.par?.moves.length;
  }

  get status(): Status {
    const { state } = this.log;
    const par = this.parSettled ? this.parCount : undefined;
    if (!this.#judged || this.#judged.state !== state || this.#judged.par !== par) {
      this.#judged = { state, par, status: this.rules.status(state, par) };
    }
    return this.#judged.status;
  }

  get moveCount(): number {
    return this.rules.moveCount?.(this.log.state) ?? this.log.cursor;
  }

  get computerToMove(): boolean {
    return this.status === 'playing' && !!this.rules.computerToMove?.(this.log.state);
  }

  get playersTurn(): boolean {
    return this.status === 'playing' && !this.rules.computerToMove?.(this.log.state);
  }

  /** How many moves were tried. Where the game is to find a secret, free ones show nothing. */
  get movesTried(): number {
    const secret = hidesAnswer(this.rules, this.options);
    return secret ? this.moveCount + this.undos : this.log.moves.length;
  }

  /** Where the game is to find a secret, taking back moves that were free gives nothing away. */
  undoTo(turn: number): void {
    const before = this.moveCount;
    this.log.seek(turn);
    if (!hidesAnswer(this.rules, this.options) || this.moveCount < before) this.undos++;
  }

  /** Hints stay counted: the player has seen them, and the puzzle is the same. */
  restart(): void {
    this.seen ||= !!this.rules.spoils && this.movesTried > 0;
    this.log.seek(0);
    this.log.dropRedo();
    this.undos = this.unaided = 0;
  }

  /** Only for a game that is over. */
  outcome(): Outcome {
    return {
      status: this.status as Outcome['status'],
      moves: this.moveCount,
      score: this.rules.score?.(this.log.state) ?? null,
      par: this.parCount ?? null,
      proven: this.par?.proven ?? false,
      stars: starsOf(this),
      usedHints: this.hints > 0,
      usedUndo: this.undos > 0,
      hints: this.hints,
      seen: this.seen,
    };
  }
}
