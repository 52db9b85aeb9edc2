/** One program at a time in the sandbox. Nothing that comes back is believed but its shape. */
import * as v from 'valibot';
import { faultOf, faultShape, sizeFault, type Fault } from '../runtime/fault.js';
import { Python, PythonStopped } from '../runtime/python.js';
import { FAMILIES } from '../challenges/families.js';
import type { Board } from '../challenges/family.js';
import { functionsOf, type Task } from '../challenges/challenges.js';
import host from './host.ts?sandboxed';
import runner from './lab_runner.py?raw';
import tracer from './lab_trace.py?raw';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const upTo = (length: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(length));

const fault = v.nullable(
  v.pipe(
    faultShape,
    v.check(({ problem }) => !problem || /^(fault|need|illegal)\.\w+$/.test(problem.key)),
  ),
);

/** As `Trace` in lab_trace.py makes it. */
const entry = v.tuple([count, count, count, v.union([count, v.record(upTo(200), upTo(600))])]);

const loadShape = v.object({ length: count, fault });
const reportShape = v.object({
  act: v.nullable(upTo(300)),
  acts: v.array(upTo(300)),
  fault,
  /** The last line that ran. */
  line: count,
  steps: count,
  output: upTo(40_000),
  trace: v.array(entry),
});
export type Report = v.InferOutput<typeof reportShape>;

export const NO_REPORT: Report = {
  act: null,
  acts: [],
  fault: null,
  line: 0,
  steps: 0,
  output: '',
  trace: [],
};

export const isCancelled = (error: unknown): boolean =>
  error instanceof PythonStopped && error.reason === 'cancelled';

/** Its methods reject only when Python cannot start, or when they are cancelled. */
export class Runner {
  readonly python = new Python({
    files: { 'lab_runner.py': runner, 'lab_trace.py': tracer },
    imports: ['lab_runner'],
    script: host,
    repeatable: true,
  });

  /** Gives the program a clean interpreter, and counts its statements. */
  async load(
    program: string,
    task: Task,
    trace = false,
  ): Promise<{ length: number; fault: Fault | null }> {
    const tooLong = sizeFault(program);
    if (tooLong) return { length: 0, fault: tooLong };
    await this.python.reset();
    const { family, boards, steps } = task;
    const { functions: all, choose } = FAMILIES[family];
    const functions = Object.fromEntries(
      functionsOf(task).map((name) => [name, all[name].params ?? []]),
    );
    const job = {
      program,
      family,
      boards,
      steps,
      trace,
      functions,
      choose: choose?.params ?? null,
    };
    return this.#ask('load', job, loadShape, { length: 0, fault: null });
  }

  /** Plays the next board. */
  play(): Promise<Report> {
    return this.#ask('play', null, reportShape, NO_REPORT);
  }

  /** The program's move in a duel. Given a `board`, a new game begins on it. */
  answer(board: Board | undefined, acts: readonly string[]): Promise<Report> {
    return this.#ask('answer', { board: board ?? null, acts }, reportShape, NO_REPORT);
  }

  async #ask<T>(
    name: string,
    argument: unknown,
    shape: v.GenericSchema<unknown, T>,
    none: T,
  ): Promise<T> {
    try {
      return v.parse(shape, await this.python.call(`lab_runner.${name}`, argument));
    } catch (error) {
      if (isCancelled(error)) throw error;
      return { ...none, fault: faultOf(error) };
    }
  }
}
