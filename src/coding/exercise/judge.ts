/** Checks programs. No two people's share an interpreter, so none can affect another's result. */
import { Refusal } from '../../core/refusal.js';
import type { Sources } from '../project/project-data.js';
import { faultOf, sizeFault, type Fault } from '../runtime/fault.js';
import { PythonStopped, type Interpreter } from '../runtime/interpreter.js';
import type { Check, Stroke } from './check.js';
import type { Outcome } from './outcome.js';
import { refuseChecks } from './parse.js';
import { TrialPython } from './trial-python.js';
import { Trials } from './trials.js';
import { breakdownIn, faultMiss, outcomeOf, seedOf, type Runner } from './verdicts.js';

/** The author of every model drawing. A pupil's name in a code has a `~`. */
const MODELS = 'models';

const failedBy = (fault: Fault): Outcome => ({
  miss: faultMiss(fault),
  trial: { seed: '', transcript: [], drawing: [], fault },
});

/** Python went down under the program. Any other stop says nothing of it. */
const isCrash = (error: unknown): boolean =>
  error instanceof PythonStopped ? error.reason === 'crashed' : !(error instanceof Refusal);

/** One program being checked. */
interface Job {
  sources: Sources;
  signal: AbortSignal;
  author?: string;
  trials?: Trials;
  shared?: boolean;
}

export interface Wishes {
  /** One author's programs, in a row, are spared the half second that an interpreter takes to start. */
  author?: string;
  /** Gets each outcome as it comes. */
  heard?(outcome: Outcome): void;
}

/** Its methods take turns. Each rejects if Python cannot start, or the wall clock ends a run. */
export class Judge {
  readonly #python = new TrialPython();
  /** By a model's program and how it is run. */
  readonly #models = new Map<string, Stroke[]>();
  #used?: { python: Interpreter; author?: string };
  #last: Promise<unknown> = Promise.resolve();
  #life = new AbortController();

  warmUp(): void {
    this.#python.warmUp().catch(() => undefined);
  }

  check(sources: Sources, checks: readonly Check[], wishes: Wishes = {}): Promise<Outcome[]> {
    return this.#inTurn(async (signal) => {
      const models: (Stroke[] | undefined)[] = [];
      for (const check of checks) models.push(await this.#modelFor(check, signal));
      const outcomes: Outcome[] = [];
      const job = { sources, signal, author: wishes.author };
      const unreadable =
        sizeFault(sources.program) ??
        (await this.#tried(job, (trials) => trials.syntaxFault(), faultOf));
      for (const [place, check] of checks.entries()) {
        const judged = (trials: Trials): Promise<Outcome> =>
          outcomeOf(trials.run, sources, check, models[place]);
        const outcome = unreadable
          ? failedBy(unreadable)
          : await this.#tried(job, judged, (error) => failedBy(faultOf(error)));
        // Memory that Python has once taken is not given back.
        if (outcome.trial?.fault?.type === 'MemoryError') this.#discard();
        outcomes.push(outcome);
        wishes.heard?.(outcome);
      }
      return outcomes;
    });
  }

  /** What a check `draws`. */
  modelFor(check: Check): Promise<Stroke[] | undefined> {
    return this.#inTurn((signal) => this.#modelFor(check, signal));
  }

  /** Gives `work` the means to run a program as checks do. */
  running<T>(sources: Sources, work: (run: Runner) => Promise<T>, author?: string): Promise<T> {
    return this.#inTurn(async (signal) => work((await this.#open(sources, signal, author)).run));
  }

  /** All that is under way or waiting rejects. */
  stop(): void {
    this.#life.abort(new PythonStopped('cancelled'));
    this.#life = new AbortController();
    this.#discard();
  }

  close(): void {
    this.stop();
    this.#python.close();
  }

  #discard(): void {
    this.#used = undefined;
    this.#python.stop();
  }

  async #open(sources: Sources, signal: AbortSignal, author?: string): Promise<Trials> {
    signal.throwIfAborted();
    const used = author && author === this.#used?.author && TrialPython.hasCompiled(sources);
    const python = (used && this.#used?.python) || (await this.#python.cleanFor(sources));
    this.#used = { python, author };
    return Trials.of(python, sources);
  }

  #inTurn<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.#life;
    const done = this.#last.then(() => work(signal));
    this.#last = done.then(
      () => this.#used?.author ?? this.#discard(),
      () => this.#discard(),
    );
    return done;
  }

  /** A program answers for a crash only if no other has run in its interpreter. */
  async #tried<T>(
    job: Job,
    work: (trials: Trials) => Promise<T>,
    crashed: (error: unknown) => T,
  ): Promise<T> {
    if (!this.#used || !job.trials) {
      const before = this.#used?.python;
      job.trials = await this.#open(job.sources, job.signal, job.author);
      job.shared = this.#used?.python === before;
    }
    try {
      return await work(job.trials);
    } catch (error) {
      if (!isCrash(error)) throw error;
      this.#discard();
      return job.shared ? this.#tried(job, work, crashed) : crashed(error);
    }
  }

  async #modelFor(check: Check, signal: AbortSignal): Promise<Stroke[] | undefined> {
    const { draws, input, call } = check;
    if (typeof draws !== 'string') return draws;
    const key = JSON.stringify([draws, input, call, seedOf(check)]);
    if (!this.#models.has(key)) {
      const trials = await this.#open({ program: draws, files: {} }, signal, MODELS);
      const trial = await trials.run(check, seedOf(check));
      if (breakdownIn(trial) || !trial.drawing?.length) throw refuseChecks('badModel');
      this.#models.set(key, trial.drawing);
    }
    return this.#models.get(key);
  }
}
