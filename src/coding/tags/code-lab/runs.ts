import type { Phrase } from '../../../core/text.js';
import type { GameEnd } from '../../../shell/element/events.js';
import { pythonSource } from '../../runtime/source.js';
import type { Exercise } from '../../challenges/challenges.js';
import { judgeWith, type Verdict } from '../../checks/judge.js';
import { Runner } from '../../checks/runner.js';

/** What `run()` resolves to. */
export interface RunResult {
  status: Verdict['status'];
  message: string;
  /** Counted from 1; null where no one line is at fault. */
  line: number | null;
  output: string;
  steps: number;
  stars: number;
  boards: { puzzle: string; moves: string[]; won: boolean }[];
}

export function unstarted(status: RunResult['status'], message: string): RunResult {
  return { status, message, line: null, output: '', steps: 0, stars: 0, boards: [] };
}

export function publicResult(verdict: Verdict, say: (phrase: Phrase) => string): RunResult {
  const { status, message, line, steps, stars, boards, notes = [] } = verdict;
  const slips =
    status === 'passed'
      ? []
      : notes.flatMap(({ line, phrase }) => [{ key: 'fault.line', params: { n: line } }, phrase]);
  return {
    ...{
      status,
      message: [message, ...slips].map(say).join(' '),
      line: line || null,
      steps,
      stars,
    },
    output: boards.map(({ output }) => output).join(''),
    boards: boards.map(({ board: { puzzle }, moves, won }) => ({ puzzle, moves: [...moves], won })),
  };
}

/** The detail of `game-end`. */
export function gameEndOf(
  { challenge }: Exercise,
  { status, stars, moves }: Verdict,
  hints: number,
  time: number,
): GameEnd {
  return {
    ...{ status: status === 'passed' ? 'won' : 'lost', stars, moves, score: null, time },
    ...{ par: challenge?.few ?? null, proven: false, seen: false },
    ...{ hints, usedHints: hints > 0, usedUndo: false },
  };
}

/** A tag's runs. A new one ends the one before. */
export class Runs {
  readonly #runner = new Runner('watched');
  readonly #changed: () => void;
  #current?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get busy(): boolean {
    return !!this.#current;
  }

  /** `pythonSource` tells of a failure. */
  warmUp(): void {
    this.#runner.python.warmUp().catch(() => undefined);
  }

  /** Resolves to nothing if the run was stopped, or if there is no Python to run it. */
  async judge(program: string, exercise: Exercise): Promise<Verdict | undefined> {
    this.stop();
    const run = (this.#current = new AbortController());
    const giveUp = (): void => {
      if (pythonSource.state === 'missing') this.stop();
    };
    const stopped = new Promise<undefined>(
      (resolve) => (run.signal.onabort = () => resolve(undefined)),
    );
    const judged = judgeWith(this.#runner, program, exercise, { trace: true }).catch(
      () => undefined,
    );
    pythonSource.addEventListener('change', giveUp);
    giveUp();
    const verdict = await Promise.race([judged, stopped]);
    pythonSource.removeEventListener('change', giveUp);
    if (run === this.#current) this.#current = undefined;
    this.#changed();
    return verdict;
  }

  stop(): void {
    this.#current?.abort();
    this.#current = undefined;
    this.#runner.python.stop();
    this.#changed();
  }

  close(): void {
    this.stop();
    this.#runner.python.close();
  }
}
