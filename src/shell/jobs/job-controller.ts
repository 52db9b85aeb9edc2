import type { ReactiveController, ReactiveElement } from 'lit';
import type { JobProgress, JobResult, Jobs } from '../../core/jobs.js';
import { JobThread } from './job-thread.js';

/** An element's jobs. They end, with their worker, when it leaves the page. */
export class JobController<J extends Jobs> implements ReactiveController {
  readonly thread: JobThread<J>;
  readonly #host: ReactiveElement;
  readonly #latest = new Map<string, AbortController>();

  constructor(host: ReactiveElement, jobs: J, JobWorker?: new () => Worker) {
    this.thread = new JobThread(jobs, JobWorker);
    this.thread.useWorker = false;
    (this.#host = host).addController(this);
  }

  /** Cancels any earlier job of the same name. A cancelled job resolves to undefined. */
  run<K extends keyof J & string>(
    name: K,
    args: Parameters<J[K]>,
    onProgress?: (value: JobProgress<J[K]>) => void,
  ): Promise<JobResult<J[K]> | undefined> {
    const job = new AbortController();
    this.#latest.get(name)?.abort();
    this.#latest.set(name, job);
    return this.thread.run(name, args, job.signal, onProgress);
  }

  hostConnected(): void {
    this.thread.useWorker = true;
  }

  hostDisconnected(): void {
    whenRemoved(this.#host, () => {
      this.thread.useWorker = false;
      this.thread.close();
    });
  }
}

/** For `hostDisconnected`. An element that is only being moved is back before this would act. */
export function whenRemoved(element: Element, act: () => void): void {
  queueMicrotask(() => element.isConnected || act());
}
