import type { Jobs, JobProgress, JobResult, Think } from '../../core/jobs.js';
import { Refusal } from '../../core/refusal.js';
import { asSearch } from '../../core/search.js';
import { JobQueue, type JobRequest, type Report } from './job-queue.js';

interface Pending {
  order: JobRequest;
  resolve(value: unknown): void;
  reject(error: Error): void;
  onProgress?(value: never): void;
}

const PAGE_SLICE_MS = 5;

/** Runs jobs in a worker or, where there is none or the page forbids it, in slices on the page. */
export class JobThread<J extends Jobs> {
  /** Off for an element that is not in a page, since nothing would ever end its worker. */
  useWorker = true;
  readonly #jobs: J;
  readonly #pending = new Map<number, Pending>();
  #Worker?: new () => Worker;
  #thread?: { postMessage(order: JobRequest): void; terminate(): void };
  #lastId = 0;

  constructor(jobs: J, JobWorker?: new () => Worker) {
    this.#jobs = jobs;
    this.#Worker = JobWorker;
  }

  readonly run: Think<J> = <K extends keyof J & string>(
    name: K,
    args: Parameters<J[K]>,
    signal: AbortSignal,
    onProgress?: (value: JobProgress<J[K]>) => void,
  ): Promise<JobResult<J[K]> | undefined> => {
    if (signal.aborted) return Promise.resolve(undefined);
    const order = { id: ++this.#lastId, name, args };
    const cancel = (): void => this.#cancel(order.id);
    signal.addEventListener('abort', cancel);
    return new Promise<JobResult<J[K]> | undefined>((resolve, reject) => {
      this.#pending.set(order.id, { order, resolve, reject, onProgress });
      (this.#thread ??= this.#spawn()).postMessage(order);
    }).finally(() => signal.removeEventListener('abort', cancel));
  };

  /**
   * For a job that is often over sooner than a worker could start: it gets one slice on the page,
   * and begins again in the worker if that is not enough.
   */
  async runBrief<K extends keyof J & string>(
    name: K,
    args: Parameters<J[K]>,
    signal: AbortSignal,
  ): Promise<JobResult<J[K]> | undefined> {
    const search = asSearch(this.#jobs[name](...args));
    const until = performance.now() + PAGE_SLICE_MS;
    do {
      const { done, value } = search.next();
      if (done) return value as JobResult<J[K]>;
    } while (performance.now() < until);
    return this.run(name, args, signal);
  }

  /** Cancels every job and ends the worker. A later job starts another. */
  close(): void {
    for (const id of this.#pending.keys()) this.#cancel(id);
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  #cancel(id: number): void {
    this.#pending.get(id)?.resolve(undefined);
    this.#pending.delete(id);
    this.#thread?.postMessage({ id });
  }

  #spawn(): Worker | JobQueue {
    try {
      if (this.#Worker && this.useWorker) {
        const worker = new this.#Worker();
        worker.onmessage = (event: MessageEvent<Report>) => this.#receive(event.data);
        worker.onerror = (event) => {
          event.preventDefault();
          this.#moveToPage();
        };
        return worker;
      }
    } catch {
      // Some policies refuse a worker by throwing, others by the error event above.
    }
    return new JobQueue(this.#jobs, (report) => this.#receive(report), PAGE_SLICE_MS);
  }

  #moveToPage(): void {
    this.#thread?.terminate();
    this.#Worker = undefined;
    this.#thread = this.#spawn();
    for (const { order } of [...this.#pending.values()]) this.#thread.postMessage(order);
  }

  #receive({ id, done, value, error }: Report): void {
    const job = this.#pending.get(id);
    if (done) this.#pending.delete(id);
    if (!done) job?.onProgress?.(value as never);
    else if (!error) job?.resolve(value);
    else if (error.phrase) job?.reject(new Refusal(error.message, error.phrase));
    else job?.reject(new Error(error.message));
  }
}
