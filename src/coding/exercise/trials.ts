/** A program in a clean interpreter, run as often as its checks need. */
import * as v from 'valibot';
import { mainOf, type Sources } from '../project/project-data.js';
import { unpack } from '../run/unpack.js';
import { faultShape, type Fault } from '../runtime/fault.js';
import type { Interpreter } from '../runtime/interpreter.js';
import { CHECK_LIMITS, type Check, type Stroke } from './check.js';
import type { Trial } from './outcome.js';
import type { Said } from './printed.js';

// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(c|\[[\d;?]*[A-Za-z])/g;

/** What Python says, of which nothing is believed but its shape. */
const reportShape = v.object({
  fault: v.optional(faultShape),
  line: v.optional(v.number()),
  value: v.optional(v.pipe(v.string(), v.maxLength(2 * CHECK_LIMITS.output))),
});

/** What the worker's own JavaScript says. */
interface Witnessed {
  transcript: Said[];
  starved: boolean;
  drawing: Stroke[] | null;
}

/** Its methods reject if the interpreter is lost. */
export class Trials {
  readonly #python: Interpreter;
  readonly #job: { program: string; main: string };

  private constructor(python: Interpreter, sources: Sources) {
    this.#python = python;
    this.#job = { program: sources.program, main: mainOf(sources) };
  }

  /** Throws a `Refusal` that names a file that cannot be used. */
  static async of(python: Interpreter, sources: Sources): Promise<Trials> {
    const { stock } = await unpack(sources);
    await python.tellAndWait(stock);
    return new Trials(python, sources);
  }

  /** Why Python cannot read the program. */
  async syntaxFault(): Promise<Fault | undefined> {
    return (await this.#report('compiles', this.#job)).fault;
  }

  readonly run = async ({ input = [], call }: Check, seed: string): Promise<Trial> => {
    const python = this.#python;
    await python.call('trial_runner.start_clean', null);
    await python.call('trial.begin', input);
    let asksFirst = false;
    let report = await this.#report('run', { ...this.#job, seed, calls: !!call });
    if (call && !report.fault) {
      await python.call('trial.beginCall', null);
      const { line } = report;
      report = await this.#report('call', call.trim());
      const missing =
        report.fault?.type === 'NameError' && /'(.+?)'/.exec(report.fault.message)?.[1];
      asksFirst = !!line && !!missing && this.#job.program.includes(`def ${missing}(`);
      if (asksFirst) report = { line };
    }
    const { transcript, ...rest } = (await python.call('trial.end', null)) as Witnessed;
    const plain = transcript.map(({ as, text }) => ({
      as,
      text: text.replace(TERMINAL_CODES, ''),
    }));
    return { ...report, ...rest, asksFirst, seed, transcript: plain };
  };

  async #report(name: string, argument: unknown): Promise<v.InferOutput<typeof reportShape>> {
    return v.parse(reportShape, await this.#python.call(`trial_runner.${name}`, argument));
  }
}
