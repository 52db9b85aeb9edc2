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
    await sandbox().booted.catch((error: unknown) => {
      if (release === this.#release) throw error;
    });
    if (release !== this.#release) throw new PythonStopped('cancelled');
    await (this.#spare ??= this.#start()).ready;
  }

  /** Ends whatever is running, and resolves when a clean interpreter is ready. */
  async reset(): Promise<void> {
    const turn = this.stop();
    await this.warmUp().catch((error: unknown) => {
      this.#spare = undefined;
      throw error;
    });
    if (turn !== this.#turn) throw new PythonStopped('cancelled');
    this.#current = this.#spare;
    this.#spare = this.#start();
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
    return new Interpreter(sandbox().start({ setup: this.#setup }, this.#script), this.#patience);
  }
}
