import type { ReactiveController } from 'lit';
import { Engine, type Step } from '../../core/engine/engine.js';
import { hidesAnswer } from '../../core/engine/stars.js';
import { gameJobs, type GameJobs } from '../../core/jobs.js';
import type { OptionValues } from '../../core/options.js';
import type { Save } from '../../storage/schema.js';
import { JobController, whenRemoved } from '../jobs/job-controller.js';
import { pause } from '../time/delay.js';
import type { Request } from './attributes.js';
import { Autosave } from './autosave.js';
import type { GameDefinition, TagText } from './definition.js';
import { Scorebook } from './scorebook.js';
import type { TagElement } from './tag-element.js';
import { TimedMatch } from './timed-match.js';

/** Views animate from `previous`, starting `at`. */
export interface Change<S> extends Step<S> {
  at: number;
}

interface Links<S> {
  /** Somebody can see the board. */
  visible(): boolean;
  started(resumed: boolean): void;
  changed(change: Change<S>): void;
  /** Shows the computer's move before it is made; returns for how many milliseconds. */
  preview(move: string): number;
  /** `entered` resolves when the result is in the records. */
  ended(entered: Promise<void>): Promise<void>;
  failed(error: unknown): void;
}

/** A finished game waits this long for a par that is still being searched for. */
const PAR_PATIENCE_MS = 1500;

/** Gives the engine what it lacks to run in an element: a worker, a clock and a place to be saved. */
export class EngineController<S, O extends OptionValues> implements ReactiveController {
  engine!: Engine<S, O>;
  match!: TimedMatch<S, O>;
  /** The game that a new game or a restart pushed off the board. */
  displaced?: { save: Save; by: 'newGame' | 'restart' };
  readonly scorebook: Scorebook<S, O>;
  readonly #host: TagElement<O, TagText>;
  readonly #game: GameDefinition<S, O, TagText>;
  readonly #links: Links<S>;
  readonly #runner: JobController<GameJobs<S, O>>;
  readonly #autosave: Autosave<S, O>;
  #life?: AbortController;
  #savedOptions?: O;

  constructor(host: TagElement<O, TagText>, game: GameDefinition<S, O, TagText>, links: Links<S>) {
    const { rules, solver, card } = game;
    this.#game = game;
    this.#links = links;
    (this.#host = host).addController(this);
    this.#runner = new JobController(host, gameJobs(rules, solver), game.Worker);
    this.scorebook = new Scorebook(host, card.tag);
    this.#autosave = new Autosave(host, card.tag, {
      rules,
      options: () => host.requests.options,
      takeOver: (match, moves) => this.#takeOver(match, moves),
      displaced: (match) => this.#displace(match, 'newGame'),
      damaged: () => (host.alerts.setAside = true),
    });
  }

  /** Resumes the saved game if the page asks for it, else deals or checks one. */
  async load(request: Request<O>, signal: AbortSignal): Promise<void> {
    const { fromPage, fingerprint, looks } = request;
    const exact = !!this.#host.context.exact;
    const found = (): TimedMatch<S, O> | undefined => {
      const match = fromPage ? this.#autosave.found : undefined;
      // Whoever opens a level that is over wants to play it again.
      return match?.level && match.status !== 'playing' ? undefined : match;
    };
    if (fromPage) await this.#autosave.open(fingerprint, exact);
    const fresh = signal.aborted || found() ? undefined : await this.#fresh(request, signal);
    // Slow storage may have answered during the deal.
    const saved = found();
    const match = saved ?? fresh;
    if (!match || signal.aborted) return;
    if (fromPage) this.displaced = undefined;
    else if (this.match) this.#displace(this.match, 'newGame');
    // The slot that is being left takes the options of its own game with it.
    this.#autosave.follow(match, fromPage);
    request.show(saved ? { ...saved.options, ...looks } : match.options);
    this.#begin(match, !saved && request.fixed);
    this.#links.started(!!saved);
    if (match.computerToMove) await this.engine.settle();
  }

  restart(): void {
    this.#displace(this.match, 'restart');
    this.engine.restart();
  }

  /** Puts the displaced game back on the board, as it was. */
  bringBack(): void {
    if (!this.displaced) return;
    const match = TimedMatch.restore(this.#game.rules, this.displaced.save);
    if (match.puzzle === this.match.puzzle) {
      match.hints = Math.max(match.hints, this.match.hints);
      match.undos += this.match.movesTried;
    }
    this.displaced = undefined;
    this.#autosave.follow(match, false);
    this.save();
    this.#takeOver(match, []);
  }

  /** For a change that is not a move, such as a hint. */
  save(): void {
    this.#autosave.save();
  }

  hostUpdate(): void {
    const { match, engine } = this;
    if (!match) return;
    const { options } = this.#host.requests;
    if (options !== this.#savedOptions) this.save();
    this.#savedOptions = options;
    this.#timePlay();
    // A game that nobody has seen or touched does no thinking.
    const wanted = this.#host.isConnected && (this.#links.visible() || match.log.cursor);
    if (wanted && !match.parSettled) void engine.findPar().then(() => engine.settle());
  }

  hostConnected(): void {
    void this.engine?.settle();
  }

  hostDisconnected(): void {
    if (!this.match) return;
    this.#timePlay();
    whenRemoved(this.#host, () => this.#newEngine());
  }

  async #fresh(request: Request<O>, signal: AbortSignal): Promise<TimedMatch<S, O> | undefined> {
    const { rules, solver } = this.#game;
    const { thread } = this.#runner;
    const { options, seed, fromPage, level } = request;
    const stale = level && hidesAnswer(rules, options) && (await this.#isSeen(request));
    const given = stale ? '' : request.puzzle;
    const puzzle = given || (await thread.runBrief('deal', [options, seed], signal));
    if (puzzle === undefined) return undefined;
    const match = new TimedMatch(rules, puzzle, options);
    Object.assign(match, { own: !!given && !level, chosen: !fromPage, level });
    if (match.own && solver.check) await thread.run('check', [match.log.state], signal);
    return match;
  }

  /** A level whose answer the player knows is dealt afresh, so that its stars can still be won. */
  async #isSeen({ level, puzzle }: Request<O>): Promise<boolean> {
    return (
      (level === this.match?.level && this.match.log.moves.length > 0) ||
      this.scorebook.hasSeen(puzzle)
    );
  }

  #displace(match: TimedMatch<S, O>, by: 'newGame' | 'restart'): void {
    if (!match.worthKeeping || (by === 'restart' && !match.log.moves.length)) return;
    const options = match === this.match ? this.#host.requests.options : match.options;
    const save = match.toSave(this.#game.card.tag, '', options);
    this.displaced = { save: { ...save, moves: [...save.moves] }, by };
    this.#host.requestUpdate();
  }

  #takeOver(match: TimedMatch<S, O>, moves: string[]): void {
    const { requests } = this.#host;
    const old = this.match;
    const samePuzzle = old.puzzle === match.puzzle && old.recordKey === match.recordKey;
    if (samePuzzle) Object.assign(match, { par: old.par, parSettled: old.parSettled });
    requests.options = { ...match.options, ...requests.attributes.looks };
    this.#begin(match, false);
    if (!samePuzzle) this.#links.started(true);
    void this.engine.settle();
    for (const move of moves) this.engine.input(move);
  }

  #begin(match: TimedMatch<S, O>, repeatable: boolean): void {
    this.match = match;
    this.#host.requests.level = match.level;
    match.targets = this.#game.journey?.[match.level - 1]?.targets ?? match.targets;
    this.#savedOptions = this.#host.requests.options;
    this.scorebook.follow(match, repeatable);
    this.#newEngine();
    this.#changed({ kind: 'start', previous: match.log.state, move: '', by: 'player' });
  }

  /** Stops whatever the old engine was thinking. The match carries all that must last. */
  #newEngine(): void {
    const { match } = this;
    const links = this.#links;
    this.#life?.abort();
    this.#life = new AbortController();
    this.engine = new Engine(match, this.#runner.thread.run, this.#life.signal, {
      changed: (step) => this.#changed(step),
      parChanged: () => this.#host.requestUpdate(),
      preview: (move, hurry) => {
        const ms = links.preview(move);
        return ms && this.#host.isConnected ? pause(ms, hurry) : undefined;
      },
      patience: (hurry) => pause(PAR_PATIENCE_MS, hurry),
      ended: () => {
        this.save();
        return links.ended(this.scorebook.enter(match));
      },
      failed: links.failed,
    });
  }

  #changed(step: Step<S>): void {
    const { cursor } = this.match.log;
    this.#timePlay();
    if (step.kind !== 'start') {
      this.scorebook.moved();
      this.#autosave.save(step.kind === 'move' ? cursor - 1 : cursor);
    }
    this.#links.changed({ ...step, at: performance.now() });
  }

  #timePlay(): void {
    const { match } = this;
    const present = this.#host.isConnected && !document.hidden;
    const playing = match.status === 'playing' && match.log.moves.length > 0;
    match.stopwatch.running = playing && (present || !!match.rules.raceClock);
    this.#autosave.keepTime(playing && present ? match : undefined);
  }
}
