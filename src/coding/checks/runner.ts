/**
 * One program at a time in the sandbox. Its acts come from the worker's JavaScript; of what Python
 * says, nothing is believed but its shape.
 */
import * as v from 'valibot';
import { faultOf, faultShape, sizeFault, SLIPS, type Fault } from '../runtime/fault.js';
import { PATIENCE } from '../runtime/limits.js';
import { Python, PythonStopped } from '../runtime/python.js';
import { FAMILIES } from '../challenges/families.js';
import type { Board } from '../challenges/family.js';
import { functionsOf, type Exercise } from '../challenges/challenges.js';
import type { BoardSetup } from './host.js';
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

/** As `Slip` in recess_advice/slips.py. */
const note = v.pipe(
  v.object({ kind: v.picklist(SLIPS), line: count, name: upTo(80), meant: upTo(80) }),
  v.transform(({ kind, line, ...params }) => ({ line, phrase: { key: `note.${kind}`, params } })),
);
/** A slip that Python accepts. */
export type Note = v.InferOutput<typeof note>;

const loadShape = v.object({ length: count, fault, notes: v.array(note) });
const reportShape = v.object({
  act: v.nullable(upTo(300)),
  fault,
  /** The last line that ran. */
  line: count,
  steps: count,
  output: upTo(40_000),
  trace: v.array(entry),
});
const actsShape = v.array(upTo(300));
export type Report = v.InferOutput<typeof reportShape> & { acts: string[] };

export const NO_REPORT: Report = {
  act: null,
  acts: [],
  fault: null,
  line: 0,
  steps: 0,
  output: '',
  trace: [],
};

const stoppedBy = (error: unknown, reason: PythonStopped['reason']): boolean =>
  error instanceof PythonStopped && error.reason === reason;

/** The wall clock ended the run. That says nothing about the program: the device may be busy. */
export const isTimeout = (error: unknown): boolean => stoppedBy(error, 'timeout');

/**
 * Its methods reject when Python cannot start, when they are cancelled and, in marking, when the
 * wall clock ends a run. Somebody who is watching is told of that as of a fault.
 */
export class Runner {
  readonly python: Python;
  readonly #purpose: keyof typeof PATIENCE;
  #setup?: Omit<BoardSetup, 'board'>;

  constructor(purpose: keyof typeof PATIENCE) {
    this.#purpose = purpose;
    this.python = new Python({
      files: { 'lab_runner.py': runner, 'lab_trace.py': tracer },
      imports: ['lab_runner'],
      script: host,
      repeatable: true,
      locked: true,
      patience: PATIENCE[purpose],
    });
  }

  /** Gives the program a clean interpreter, and counts its statements. */
  async load(
    program: string,
    exercise: Exercise,
    trace = false,
  ): Promise<v.InferOutput<typeof loadShape>> {
    const tooLong = sizeFault(program);
    if (tooLong) return { length: 0, fault: tooLong, notes: [] };
    await this.python.reset();
    const { family, steps } = exercise;
    const { functions: all, choose } = FAMILIES[family];
    const names = functionsOf(exercise);
    const functions = Object.fromEntries(names.map((name) => [name, all[name].params ?? []]));
    const job = { program, steps, trace, functions, choose: choose?.params ?? null };
    this.#setup = { family, functions: names };
    try {
      return v.parse(loadShape, await this.python.call('lab_runner.load', job));
    } catch (error) {
      return { length: 0, fault: this.#faultOf(error), notes: [] };
    }
  }

  /** Plays a board to its end. */
  async play(board: Board): Promise<Report> {
    try {
      const [, report, acts] = await Promise.all([
        this.#begin(board),
        this.python.call('lab_runner.play'),
        this.python.call('board.acts'),
      ]);
      return { ...v.parse(reportShape, report), acts: v.parse(actsShape, acts) };
    } catch (error) {
      return { ...NO_REPORT, fault: this.#faultOf(error) };
    }
  }

  /** The program's move in a duel, after `acts`. Given a `board`, a new game begins on it. */
  async answer(
    board: Board | undefined,
    acts: readonly string[],
  ): Promise<Pick<Report, 'act' | 'fault'>> {
    try {
      if (board) await this.#begin(board);
      const report = await this.python.call('lab_runner.answer', { first: !!board, acts });
      return v.parse(reportShape, report);
    } catch (error) {
      return { act: null, fault: this.#faultOf(error) };
    }
  }

  #begin(board: Board): Promise<unknown> {
    return this.python.call('board.begin', { ...this.#setup, board });
  }

  /** Throws the error on, unless the program is to answer for it. */
  #faultOf(error: unknown): Fault {
    if (stoppedBy(error, 'cancelled') || (isTimeout(error) && this.#purpose === 'marking'))
      throw error;
    return faultOf(error);
  }
}
