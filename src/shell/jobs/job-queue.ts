import type { Jobs } from '../../core/jobs.js';
import { Refusal } from '../../core/refusal.js';
import { asSearch, type Search } from '../../core/search.js';
import type { Phrase } from '../../core/text.js';

/** An order without `name` cancels the job with that id. */
export interface JobRequest {
  id: number;
  name?: string;
  args?: unknown[];
}

export interface Report {
  id: number;
  done: boolean;
  value?: unknown;
  error?: { message: string; phrase?: Phrase };
}

/** Runs jobs in turn, a slice of time each, leaving the thread free between slices. */
export class JobQueue {
  readonly #jobs: Jobs;
  readonly #report: (report: Report) => void;
  readonly #sliceMs: number;
  readonly #running = new Map<number, Search<unknown, unknown>>();
  #waiting = false;

  constructor(jobs: Jobs, report: (report: Report) => void, sliceMs: number) {
    this.#jobs = jobs;
    this.#report = report;
    this.#sliceMs = sliceMs;
  }

  postMessage({ id, name, args }: JobRequest): void {
    if (name) this.#slice(id, this.#begin(name, args as never[]));
    else this.#running.delete(id);
  }

  terminate(): void {
    this.#running.clear();
  }

  *#begin(name: string, args: never[]): Search<unknown, unknown> {
    return yield* asSearch(this.#jobs[name](...args));
  }

  #slice(id: number, search: Search<unknown, unknown>): void {
    const until = performance.now() + this.#sliceMs;
    this.#running.delete(id);
    try {
      do {
        const { done = false, value } = search.next();
        if (done || value !== undefined) this.#report({ id, done, value });
        if (done) return;
      } while (performance.now() < until);
      this.#running.set(id, search);
    } catch (error) {
      const phrase = error instanceof Refusal ? error.phrase : undefined;
      this.#report({ id, done: true, error: { message: (error as Error).message, phrase } });
    } finally {
      this.#later();
    }
  }

  /** A message, unlike a timer, is neither delayed when nested nor throttled in a hidden tab. */
  #later(): void {
    if (this.#waiting || !this.#running.size) return;
    this.#waiting = true;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      this.#waiting = false;
      const [next] = this.#running;
      if (next) this.#slice(...next);
    };
    port2.postMessage(0);
  }
}

/** The whole of a game's `worker.ts`. An embed file runs it on the page too, where it does nothing. */
export function serve(jobs: Jobs): void {
  if ('document' in globalThis) return;
  const queue = new JobQueue(jobs, (report) => postMessage(report), 20);
  onmessage = (event: MessageEvent<JobRequest>) => queue.postMessage(event.data);
}
