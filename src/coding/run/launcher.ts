/** Starts each run in a clean Python, with its files, its sounds and what it has stored. */
import type { ReactiveController, ReactiveElement } from 'lit';
import { whenRemoved } from '../../shell/jobs/job-controller.js';
import { unlessSlow } from '../../storage/health.js';
import { importsFor, watchedPython } from '../libraries/libraries.js';
import { likelyLibrary, type Library } from '../libraries/table.js';
import { Assets, picturesIn } from '../media/assets.js';
import { Speaker } from '../media/speaker.js';
import { bytesOf, contentOf, folderOf, isPath, isProgram, refuse } from '../project/files.js';
import { allFiles, mainOf, type FileChanges, type Sources } from '../project/project-data.js';
import { pythonSource } from '../runtime/source.js';
import { programStorage } from '../tags/python-game/collections.js';
import type { CheckedNews } from './news.js';
import type { Order, Start } from './orders.js';
import { Run } from './run.js';

export interface Launch extends Partial<Pick<Start, 'records' | 'stepping' | 'breakpoints'>> {
  sources: Sources;
  seed: string;
  /** Where the program's `storage` is kept, if anywhere. */
  slot?: string;
}

/** A launch whose files are read. */
export interface Prepared extends Launch {
  /** The text of all its programs. */
  code: string;
  library?: Library;
  assets: Assets;
  pictures: Map<string, ImageBitmap>;
  bytes: Record<string, Uint8Array>;
}

interface Links {
  started(): void;
  /** `changed` is false if only the screen did. */
  heard(run: Run, changed: boolean): void;
  wrote(changes: FileChanges, appended: readonly string[]): void;
  /** The element is back in a page, and its Python is gone. */
  returned(): void;
}

function codeOf(sources: Sources): string {
  const modules = Object.entries(sources.files).filter(([path]) => isProgram(path));
  return [sources.program, ...modules.map(([, text]) => text)].join('\n');
}

/** Throws a `Refusal` that names a file that cannot be used. */
export async function prepare(launch: Launch): Promise<Prepared> {
  const { sources } = launch;
  const code = codeOf(sources);
  const bytes: Prepared['bytes'] = {};
  for (const [path, content] of Object.entries(allFiles(sources))) {
    try {
      bytes[path] = bytesOf(path, content);
    } catch {
      throw refuse('badFile', { name: path });
    }
  }
  const drawsWith = likelyLibrary(code)?.name;
  const assets = await Assets.load(sources.files, folderOf(mainOf(sources))).catch(
    (error: unknown) => {
      // A picture or sound that cannot be read stops only a program that seems to be Pygame Zero.
      if (drawsWith === 'pgzero') throw error;
      return new Assets();
    },
  );
  const pictures = await picturesIn(drawsWith === 'turtle' ? sources.files : {});
  return { ...launch, code, library: likelyLibrary(sources.program), assets, pictures, bytes };
}

/** Resolves if the page turns out to lack Python's script, which may yet be added. */
function whenMissing(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const look = (): unknown => pythonSource.state === 'missing' && resolve();
    pythonSource.addEventListener('change', look, { signal });
    look();
  });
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
  readonly #python = watchedPython();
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
    this.launched?.assets.release();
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
    const { sources, seed, slot, assets } = launch;
    const python = await this.#python.reset({ spare: false }).catch(() => undefined);
    const found = python && slot ? await unlessSlow(programStorage.get(slot)) : undefined;
    if (signal.aborted) return;
    this.starting = false;
    if (!python) return this.#host.requestUpdate();
    let storage = found ?? '{}';
    const main = mainOf(sources);
    const speaker = (this.speaker = new Speaker(assets));
    const hear = (news: CheckedNews | undefined, changed: boolean): void => {
      if (signal.aborted) return;
      const report = news?.facts.report;
      for (const command of report?.sounds ?? []) speaker.follow(command);
      if (!run.live) speaker.stopEndless();
      // What could not be read must not be written over.
      if (slot && found !== undefined && report && report.storage !== storage) {
        programStorage.put(slot, (storage = report.storage)).catch(() => undefined);
      }
      const files = news?.files;
      if (files) {
        const appended = Object.keys(files).filter((path) => files[path]?.appended);
        this.#links.wrote(changesIn(files, main), appended);
      }
      this.#links.heard(run, changed);
    };
    const { records = false, stepping = false, breakpoints = [] } = launch;
    const start = { program: sources.program, main, seed, storage, ...assets.facts };
    const order: Order = {
      type: 'start',
      start: { ...start, records, stepping, breakpoints },
      files: launch.bytes,
      pictures: launch.pictures,
    };
    const run = (this.run = new Run(python, assets, order, hear));
    this.#links.started();
    await run.ready;
    // Started sooner, the next run's interpreter would slow this one on a device with two cores.
    if (!signal.aborted) this.#python.warmUp().catch(() => undefined);
  }
}
