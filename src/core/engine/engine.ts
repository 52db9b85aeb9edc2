import { replySeed, type GameJobs, type Think } from '../jobs.js';
import type { Advice, Hint } from '../rules.js';
import { Coach, isAdvice } from './coach.js';
import type { Match } from './match.js';

/** How the position came to be what it is. */
export interface Step<S> {
  kind: 'start' | 'move' | 'undo' | 'redo' | 'restart';
  previous: S;
  /** Empty unless `kind` is `move`. */
  move: string;
  by: 'player' | 'computer';
}

/** Whoever shows a game hears of it through these. A checker needs none of them. */
export interface EngineListener<S> {
  changed?(step: Step<S>): void;
  parChanged?(): void;
  /** Shows the computer's move before it is made. It must end when `hurry` is aborted. */
  preview?(move: string, hurry: AbortSignal): Promise<void> | void;
  /** How long a finished game waits for its par. Without this, until par is found. */
  patience?(hurry: AbortSignal): Promise<void>;
  ended?(): Promise<void> | void;
  /** The solver threw or answered illegally. The game goes on without that answer. */
  failed?(error: unknown): void;
}

/** Work that is dropped together. A signal is made only if some work asks for one. */
class Scope {
  #controller?: AbortController;

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  cancel(): void {
    const controller = this.#controller;
    this.#controller = undefined;
    controller?.abort();
  }
}

/** Runs a match: turns, replies, undo, hints, par and the ending. It knows no page and no clock. */
export class Engine<S, O> {
  readonly match: Match<S, O>;
  /** The hint that was given for this position. */
  advice?: Advice;
  readonly #think: Think<GameJobs<S, O>>;
  readonly #signal: AbortSignal;
  readonly #listener: EngineListener<S>;
  readonly #coach: Coach<S, O>;
  /** Until the position is taken back. */
  readonly #line = new Scope();
  /** Until the position changes. */
  readonly #position = new Scope();
  /** Until somebody is kept waiting by it. */
  readonly #pause = new Scope();
  #replies?: Promise<void>;
  #ending?: Promise<void>;
  #parSearch?: Promise<void>;
  #question?: Promise<Hint | undefined>;
  #hintCounted = false;
  #inputs = Promise.resolve();
  #waitingInputs = 0;

  /** Once `signal` is aborted, all thinking stops and the engine changes nothing more. */
  constructor(
    match: Match<S, O>,
    think: Think<GameJobs<S, O>>,
    signal: AbortSignal,
    listener: EngineListener<S> = {},
  ) {
    this.match = match;
    this.#think = think;
    this.#signal = signal;
    this.#listener = listener;
    this.#coach = new Coach(match, think);
    signal.addEventListener('abort', () => this.#dropLine(), { once: true });
  }

  get canUndo(): boolean {
    return this.match.log.turnBefore(this.match.log.cursor) >= 0;
  }

  get canRedo(): boolean {
    return this.match.log.cursor < this.match.log.moves.length;
  }

  /** Makes the player's move at once, if it is legal. Follow it with `settle`. */
  move(move: string): boolean {
    return this.match.playersTurn && this.#push(move, 'player');
  }

  /** Makes a move now or, while the computer is replying, in order once it has. */
  input(move: string, refused?: () => void): void {
    const act = (): void => {
      if (this.move(move)) void this.settle();
      else refused?.();
    };
    if (!this.#replies && !this.#waitingInputs) return act();
    const { signal } = this.#line;
    this.#waitingInputs++;
    this.#pause.cancel();
    this.#inputs = this.#inputs.then(async () => {
      await this.#replies;
      this.#waitingInputs--;
      if (!signal.aborted) act();
    });
  }

  /** Resolves when the computer has replied and, if the game is over, that has been reported. */
  async settle(): Promise<void> {
    const { match } = this;
    if (this.#signal.aborted || match.playersTurn) return;
    const { signal } = this.#line;
    if (match.computerToMove) await (this.#replies ??= this.#replyAll(signal));
    if (!signal.aborted && match.status !== 'playing') await (this.#ending ??= this.#end(signal));
  }

  /** Makes one move for the computer. If its solver fails, that is the first legal move. */
  async reply(): Promise<string | undefined> {
    const { signal } = this.#line;
    const { rules, puzzle, log } = this.match;
    let move: string | undefined;
    try {
      move = await this.#think('reply', [log.state, replySeed(puzzle, log.history)], signal);
      if (signal.aborted || move === undefined) return undefined;
      if (rules.play(log.state, move) === null) throw new Error(`Illegal reply: ${move}`);
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#listener.failed?.(error);
      [move] = rules.legalMoves(log.state);
    }
    if (!this.#waitingInputs) await this.#listener.preview?.(move, this.#pause.signal);
    return !signal.aborted && this.#push(move, 'computer') ? move : undefined;
  }

  /** Makes the computer's moves with no wait, for a player that cannot: a running program. */
  replyAtOnce(reply: (state: S) => string): void {
    const { match } = this;
    while (match.computerToMove && this.#push(reply(match.log.state), 'computer'));
  }

  /** Goes back to the player's previous turn. */
  undo(): void {
    this.#goBack(this.match.log.turnBefore(this.match.log.cursor));
  }

  redo(): void {
    const { log } = this.match;
    if (this.canRedo) this.#jump('redo', () => log.seek(log.turnAfter));
  }

  restart(): void {
    this.#jump('restart', () => this.match.restart());
  }

  /** Starts the search for par unless it has begun, and resolves when it is over. */
  findPar(): Promise<void> {
    const { match } = this;
    const changed = (): void => this.#listener.parChanged?.();
    if (match.parSettled) return Promise.resolve();
    return (this.#parSearch ??= this.#coach.findPar(this.#signal, changed).catch((error) => {
      match.parSettled = true;
      this.#listener.failed?.(error);
      changed();
    }));
  }

  /** Undefined if the solver failed, or the position changed first. Asking twice counts once. */
  async hint(): Promise<Hint | undefined> {
    if (this.#signal.aborted) return undefined;
    const { signal } = this.#position;
    const hint = await (this.#question ??= this.#guarded(this.#coach.advise(signal)));
    if (signal.aborted) return undefined;
    if (hint === undefined) return (this.#question = undefined);
    if (!this.#hintCounted) this.match.hints++;
    this.#hintCounted = true;
    if (isAdvice(hint)) this.advice = hint;
    return hint;
  }

  /** A hint that is not counted, for showing a beginner the way. */
  guidance(): Promise<Hint | undefined> {
    return this.#guarded(this.#coach.advise(this.#position.signal));
  }

  /** Undoes to the last position with a known win. Otherwise answers as `Coach.lastWinnable`. */
  async undoToWinnable(): Promise<number | null | 'unknown' | undefined> {
    const turn = await this.#guarded(this.#coach.lastWinnable(this.#position.signal));
    if (typeof turn === 'number') this.#goBack(turn);
    return turn;
  }

  #guarded<T>(answer: Promise<T>): Promise<T | undefined> {
    return answer.catch((error: unknown) => void this.#listener.failed?.(error));
  }

  #push(move: string, by: Step<S>['by']): boolean {
    const { match } = this;
    const previous = match.log.state;
    if (this.#signal.aborted || !match.log.push(move)) return false;
    if (by === 'player' && move !== this.advice?.move) match.unaided++;
    this.#changed({ kind: 'move', previous, move, by });
    return true;
  }

  #goBack(turn: number): void {
    if (turn >= 0) this.#jump('undo', () => this.match.undoTo(turn));
  }

  #jump(kind: Step<S>['kind'], seek: () => void): void {
    if (this.#signal.aborted) return;
    const previous = this.match.log.state;
    this.#dropLine();
    seek();
    this.#changed({ kind, previous, move: '', by: 'player' });
    void this.settle();
  }

  #dropLine(): void {
    for (const scope of [this.#line, this.#position, this.#pause]) scope.cancel();
    this.#replies = this.#ending = undefined;
  }

  #changed(step: Step<S>): void {
    this.#position.cancel();
    this.advice = this.#question = undefined;
    this.#hintCounted = this.match.concluded = false;
    this.#listener.changed?.(step);
  }

  async #replyAll(signal: AbortSignal): Promise<void> {
    while ((await this.reply()) !== undefined && this.match.computerToMove);
    if (!signal.aborted) this.#replies = undefined;
  }

  async #end(signal: AbortSignal): Promise<void> {
    const { match } = this;
    if (match.concluded) return;
    if (!match.parSettled) {
      const waits = [this.findPar(), this.#listener.patience?.(this.#pause.signal) ?? []].flat();
      await Promise.race(waits);
      if (signal.aborted) return;
      this.#pause.cancel();
    }
    match.concluded = true;
    await this.#listener.ended?.();
  }
}
