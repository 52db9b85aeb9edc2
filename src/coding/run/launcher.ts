/** Starts each run in a clean Python, with its files, its sounds and what it has stored. */
import type { ReactiveController, ReactiveElement } from 'lit';
import { whenRemoved } from '../../shell/jobs/job-controller.js';
import { unlessSlow } from '../../storage/health.js';
import { importsFor, pythonWithLibraries } from '../libraries/libraries.js';
import { likelyLibrary, type Library } from '../libraries/table.js';
import { Speaker } from '../media/speaker.js';
import { contentOf, isPath } from '../project/files.js';
import { mainOf, type FileChanges, type Sources } from '../project/project-data.js';
import { pythonSource, whenMissing } from '../runtime/source.js';
import { programStorage } from '../tags/python-game/collections.js';
import { gamepadsNow } from './gamepads.js';
import { listeningIn, type Listening } from './listening.js';
import type { CheckedNews } from './news.js';
import type { Order, Start } from './orders.js';
import { Run } from './run.js';
import { codeOf, unpack, type Unpacked } from './unpack.js';

export interface Launch extends Partial<
  Pick<Start, 'records' | 'stepping' | 'breakpoints' | 'call'>
> {
  sources: Sources;
  seed: string;
  /** Typed in ahead. */
  answers?: readonly string[];
  /** What it writes to files is thrown away. */
  traceless?: boolean;
  /** It is ours, and not the pupil's program. */
  isRecipe?: boolean;
  /** Where the program's `storage` is kept, if anywhere. */
  slot?: string;
}

/** A launch whose files are read. */
export interface Prepared extends Launch, Unpacked {
  listens: Listening;
  library?: Library;
}

interface Links {
  started(): void;
  /** `changed` is false if only the screen did. */
  heard(run: Run, changed: boolean): void;
  wrote(changes: FileChanges, appended: readonly string[]): void;
  /** The element is back in a page, and its Python is gone. */
  returned(): void;
}

/** Throws a `Refusal` that names a file that cannot be used. */
export async function prepare(launch: Launch): Promise<Prepared> {
  const { sources } = launch;
  const library = likelyLibrary(sources.program);
  return { ...launch, ...(await unpack(sources)), listens: listeningIn(codeOf(sources)), library };
}

/** Nothing replaces or deletes the program that is running. */
function changesIn(files: NonNullable<CheckedNews['files']>, main: string): FileChanges {
  const kept = Object.entries(files).filter(([path]) => isPath(path) && path !== main);
  return Object.fromEntries(
    kept.map(([path, file]) => [path, file && contentOf(path, file.bytes)]),
  );
}

export class Launcher implements ReactiveController {
  /** What was last launched. `run` follows once Python is ready. */
  launched?: Prepared;
  run?: Run;
  speaker?: Speaker;
  /** Python is being made ready for `launched`. */
  starting = false;
  readonly #host: ReactiveElement;
  readonly #links: Links;
  readonly #python = pythonWithLibraries();
  #life = new AbortController();
  #closed = false;

  constructor(host: ReactiveElement, links: Links) {
    (this.#host = host).addController(this);
    this.#links = links;
  }

  /** Has an interpreter ready for such a program. */
  warmUp(program: string, stores: boolean): void {
    pythonSource.keepsImage ||= stores;
    this.#python.imports = importsFor(likelyLibrary(program));
    if (this.#host.isConnected) this.#python.warmUp().catch(() => undefined);
  }

  /** Resolves once the run is ready, or `pythonSource` says why there is none. */
  async launch(launch: Prepared): Promise<void> {
    this.clear();
    this.launched = launch;
    // Nothing would end a Python that started while the element is out of the page.
    if (!this.#host.isConnected) return;
    const { signal } = (this.#life = new AbortController());
    const cancelled = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.starting = true;
    this.warmUp(launch.sources.program, launch.slot !== undefined);
    await Promise.race([this.#start(launch, signal), whenMissing(signal), cancelled]);
  }

  /** Resolves once what the program wrote has been passed on. */
  async stop(): Promise<void> {
    if (this.starting) this.clear();
    await this.run?.stop();
  }

  /** Ends the run, and leaves nothing of it on show. */
  clear(): void {
    const { run } = this;
    this.#life.abort();
    this.speaker?.connect(undefined);
    this.launched = this.run = this.speaker = undefined;
    this.starting = false;
    run?.close();
  }

  hostConnected(): void {
    if (this.#closed) this.#links.returned();
    this.#closed = false;
  }

  hostDisconnected(): void {
    whenRemoved(this.#host, () => {
      this.clear();
      this.#python.close();
      this.#closed = true;
    });
  }

  async #start(launch: Prepared, signal: AbortSignal): Promise<void> {
    const { sources, seed, slot, stock } = launch;
    const python = await this.#python.reset({ spare: false }).catch(() => undefined);
    const found = python && slot ? await unlessSlow(programStorage.get(slot)) : undefined;
    if (signal.aborted) return;
    this.starting = false;
    if (!python) return this.#host.requestUpdate();
    const storage = found ?? '{}';
    const main = mainOf(sources);
    const speaker = (this.speaker = new Speaker(launch.sounds));
    const hear = (news: CheckedNews | undefined, changed: boolean): void => {
      if (signal.aborted) return;
      const { voices, storage: saved } = news?.facts ?? {};
      for (const sound of news?.sounds ?? []) speaker.add(sound);
      if (voices) speaker.follow(voices);
      if (!run.live) speaker.stopLong();
      // What could not be read must not be written over.
      if (slot && found !== undefined && saved !== undefined) {
        programStorage.put(slot, saved).catch(() => undefined);
      }
      const files = news?.files;
      if (files && !launch.traceless) {
        const appended = Object.keys(files).filter((path) => files[path]?.appended);
        this.#links.wrote(changesIn(files, main), appended);
      }
      this.#links.heard(run, changed);
    };
    const { records = false, stepping = false, breakpoints = [] } = launch;
    const start = { program: sources.program, main, seed, storage, call: launch.call };
    const order: Order = {
      type: 'start',
      start: { ...start, records, stepping, breakpoints },
      stock,
      answers: launch.answers ?? [],
      gamepads: launch.listens.gamepads ? gamepadsNow() : '[]',
    };
    const run = (this.run = new Run(python, order, hear));
    this.#links.started();
    await run.ready;
    // Started sooner, the next run's interpreter would slow this one on a device with two cores.
    if (!signal.aborted) this.#python.warmUp().catch(() => undefined);
  }
}
