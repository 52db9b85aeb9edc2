/** Starts each run in a clean Python, with its pictures, its sounds and what it has stored. */
import type { ReactiveController, ReactiveElement } from 'lit';
import { pythonSource } from '../runtime/source.js';
import { whenRemoved } from '../../shell/jobs/job-controller.js';
import { unlessSlow } from '../../storage/health.js';
import type { Assets } from '../media/assets.js';
import { programStorage } from '../tags/python-game/collections.js';
import { gamePython } from '../libraries/libraries.js';
import type { Report } from './report.js';
import { Run } from './run.js';
import { Speaker } from '../media/speaker.js';

export interface Launch {
  program: string;
  seed: string;
  assets: Assets;
  /** Where the program's `storage` is kept, if anywhere. */
  slot?: string;
}

interface Links {
  started(): void;
  /** Python has answered. `changed` is false if only the screen did. */
  heard(run: Run, changed: boolean): void;
  /** The element is back in a page, and its Python is gone. */
  returned(): void;
}

/** Resolves if the page turns out to lack Python's script, which may yet be added. */
function whenMissing(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const look = (): unknown => pythonSource.state === 'missing' && resolve();
    pythonSource.addEventListener('change', look, { signal });
    look();
  });
}

export class Launcher implements ReactiveController {
  run?: Run;
  speaker?: Speaker;
  readonly #host: ReactiveElement;
  readonly #links: Links;
  readonly #python = gamePython();
  #assets?: Assets;
  #life = new AbortController();
  #closed = false;

  constructor(host: ReactiveElement, links: Links) {
    (this.#host = host).addController(this);
    this.#links = links;
  }

  /** Resolves once the first frame is there, or `pythonSource` says why it is not. */
  async launch(launch: Launch): Promise<void> {
    this.#stop();
    // Nothing would end a Python that started while the element is out of the page.
    if (!this.#host.isConnected) return;
    this.#assets = launch.assets;
    const { signal } = (this.#life = new AbortController());
    await Promise.race([this.#start(launch, signal), whenMissing(signal)]);
  }

  hostConnected(): void {
    if (this.#closed) this.#links.returned();
    this.#closed = false;
  }

  hostDisconnected(): void {
    whenRemoved(this.#host, () => {
      this.#stop();
      this.#python.close();
      this.#closed = true;
    });
  }

  #stop(): void {
    this.#life.abort();
    this.run?.stop();
    this.speaker?.connect(undefined);
    this.#assets?.release();
    this.run = this.speaker = undefined;
  }

  async #start({ program, seed, assets, slot }: Launch, signal: AbortSignal): Promise<void> {
    const [python] = await Promise.allSettled([this.#python.reset()]);
    if (python.status === 'rejected' || signal.aborted) return;
    const found = slot === undefined ? undefined : await unlessSlow(programStorage.get(slot));
    if (signal.aborted) return;
    let storage = found ?? '{}';
    const speaker = (this.speaker = new Speaker(assets));
    const hear = (report: Report | undefined, changed: boolean): void => {
      for (const command of report?.sounds ?? []) speaker.follow(command);
      if (!run.live) speaker.stopEndless();
      // What could not be read must not be written over.
      if (slot && found !== undefined && report?.storage && report.storage !== storage) {
        programStorage.put(slot, (storage = report.storage)).catch(() => undefined);
      }
      this.#links.heard(run, changed);
    };
    const run = (this.run = new Run(this.#python, assets, hear));
    this.#links.started();
    await run.start({ program, seed, storage });
  }
}
