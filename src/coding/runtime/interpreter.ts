import { LIMITS, type Patience } from './limits.js';
import type { Call, Reply } from './protocol.js';
import type { Thread } from './sandbox.js';

/** A call got no answer, and its interpreter is gone. */
export class PythonStopped extends Error {
  /** `cancelled` means that the page itself ended it, by `reset` or `close`. */
  readonly reason: 'timeout' | 'crashed' | 'cancelled';

  constructor(reason: PythonStopped['reason'], message: string = reason) {
    super(message);
    this.reason = reason;
  }
}

interface Question {
  resolve(answer: unknown): void;
  reject(error: PythonStopped): void;
}

/** For a worker whose script converses. */
export interface Listener {
  hear(news: unknown): void;
  stopped(why: PythonStopped): void;
}

/** One worker, answering one call at a time. Nothing that it sends is trusted. */
export class Interpreter {
  readonly ready: Promise<unknown>;
  listener?: Listener;
  readonly #thread: Thread;
  readonly #patience: Patience;
  #question?: Question;
  #last: Promise<unknown>;
  #stopped?: PythonStopped;
  #stepTimer = 0;
  #callTimer = 0;

  constructor(thread: Thread, patience: Patience) {
    this.#patience = patience;
    this.#thread = thread;
    thread.port.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(Object(data));
    this.ready = new Promise((resolve, reject) => (this.#question = { resolve, reject }));
    this.#last = this.ready.catch(() => undefined);
  }

  call(name: string, argument: unknown): Promise<unknown> {
    const call = { name, json: JSON.stringify(argument ?? null) };
    const answer = this.#last.then(() => this.#ask(call));
    this.#last = answer.catch(() => undefined);
    return answer;
  }

  /** Sends an order, which has no answer and no time limit. */
  tell(order: unknown): void {
    this.#thread.port.postMessage({ order });
  }

  /** Sends an order, and resolves at the first news that follows. */
  async tellAndWait(order: unknown): Promise<void> {
    await new Promise((hear, stopped) => {
      this.listener = { hear, stopped };
      this.tell(order);
    });
  }

  stop(why = new PythonStopped('cancelled')): void {
    this.#stopped ??= why;
    this.#thread.end();
    this.#settle()?.reject(why);
    const { listener } = this;
    this.listener = undefined;
    listener?.stopped(why);
  }

  #ask(call: Call): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      this.#question = { resolve, reject };
      this.#callTimer = this.#stopAfter(this.#patience.callMs);
      this.#stepTimer = this.#stopAfter(this.#patience.stepMs);
      this.#thread.port.postMessage(call);
    });
  }

  #stopAfter(ms: number): number {
    return window.setTimeout(() => this.stop(new PythonStopped('timeout')), ms);
  }

  #settle(): Question | undefined {
    const question = this.#question;
    clearTimeout(this.#stepTimer);
    clearTimeout(this.#callTimer);
    this.#question = undefined;
    return question;
  }

  #hear({ json, error, alive, news }: Record<string, unknown>): void {
    if (news) return this.listener?.hear(news);
    if (alive && this.#question) {
      clearTimeout(this.#stepTimer);
      this.#stepTimer = this.#stopAfter(this.#patience.stepMs);
      return;
    }
    try {
      if (typeof json !== 'string') throw new Error(String(error).slice(-2000));
      if (json.length > LIMITS.answer) throw new Error('The answer is too long');
      const answer: unknown = JSON.parse(json);
      this.#settle()?.resolve(answer);
    } catch (failure) {
      this.stop(new PythonStopped('crashed', (failure as Error).message));
    }
  }
}
