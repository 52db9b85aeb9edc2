import { Interpreter, PythonStopped } from './interpreter.js';
import { PATIENCE, type Patience } from './limits.js';
import type { Setup } from './protocol.js';
import { holdSandbox, sandbox } from './sandbox.js';

export { PythonStopped };

export interface PythonSetup extends Setup {
  /** JavaScript for the worker, imported with `?sandboxed`. It calls `provide`. */
  script?: string;
  patience?: Patience;
}

/**
 * Python in the sandbox. Each `reset` is a new worker, so no run can affect the next; one more is
 * kept ready, so that a reset is usually instant. It can be used again after `close`.
 */
export class Python {
  /** For the interpreters that start from now on, in place of the setup's. */
  imports?: readonly string[];
  /** Likewise, beside the setup's. */
  files: Setup['files'] = {};
  readonly #setup: Setup;
  readonly #script?: string;
  readonly #patience: Patience;
  #release?: () => void;
  #current?: Interpreter;
  #spare?: Interpreter;
  #turn = 0;

  constructor({ script, patience = PATIENCE.watched, ...setup }: PythonSetup) {
    this.#setup = setup;
    this.#script = script;
    this.#patience = patience;
  }

  /** Downloads and starts Python, if need be. `pythonSource` tells how that goes. */
  async warmUp(): Promise<void> {
    const release = (this.#release ??= holdSandbox());
    const home = sandbox();
    await home.booted.catch((error: unknown) => {
      if (release === this.#release) throw error;
    });
    if (release !== this.#release) throw new PythonStopped('cancelled');
    const spare = (this.#spare ??= this.#start());
    try {
      await spare.ready;
    } catch (error) {
      if (spare === this.#spare) this.#spare = undefined;
      if ((error as PythonStopped).reason === 'cancelled' || !home.kept) throw error;
      home.discard();
      await this.warmUp();
    }
  }

  /**
   * Ends whatever is running, and resolves to a clean interpreter once that is ready. Without
   * `spare`, the next one is not started until `warmUp`.
   */
  async reset({ spare = true } = {}): Promise<Interpreter> {
    const turn = this.stop();
    await this.warmUp();
    const fresh = this.#spare;
    if (turn !== this.#turn || !fresh) throw new PythonStopped('cancelled');
    this.#spare = spare ? this.#start() : undefined;
    return (this.#current = fresh);
  }

  /**
   * Calls `module.function` with one JSON value. The answer may be anything, so check its shape.
   * Rejects with `PythonStopped` if none comes.
   */
  call(name: string, argument?: unknown): Promise<unknown> {
    return this.#current?.call(name, argument) ?? Promise.reject(new PythonStopped('cancelled'));
  }

  /** Ends whatever is running, and stays ready for the next `reset`. */
  stop(): number {
    this.#current?.stop();
    this.#current = undefined;
    return ++this.#turn;
  }

  /** Leaves nothing behind. */
  close(): void {
    this.stop();
    this.#spare?.stop();
    this.#release?.();
    this.#spare = this.#release = undefined;
  }

  #start(): Interpreter {
    const files = { ...this.#setup.files, ...this.files };
    const setup = { ...this.#setup, files, imports: this.imports ?? this.#setup.imports };
    return new Interpreter(sandbox().start({ setup }, this.#script), this.#patience);
  }
}
