import type { Text } from '../../../compiled/en/python-game.js';
import { hash } from '../../../core/random.js';
import { withOptions, type Request } from '../../../shell/element/attributes.js';
import { DefaultSlot } from '../../../shell/element/default-slot.js';
import type { Action } from '../../../ui/button.js';
import { END, PAUSE, PLAY, RESTART, STOP } from '../../../ui/icons.js';
import { ChildProgram } from '../../player/child-program.js';
import { ProgramElement } from '../../player/program-element.js';
import { checkFiles } from '../../project/files.js';
import { sourcesFrom, withChanges, type FileChanges } from '../../project/project-data.js';
import sample from '../../project/starters/game.py?raw';
import { prepare } from '../../run/launcher.js';
import { writtenFiles } from './collections.js';
import { game } from './game.js';
import type { Options } from './rules.js';

export class PythonGame extends withOptions(ProgramElement<Options, Text>, game) {
  readonly #slot = new DefaultSlot(this);
  /** What this program's runs have written, and where that is kept. */
  #written: { changes: FileChanges; id?: string } = { changes: {} };

  constructor() {
    super();
    new ChildProgram(this);
  }

  /** Runs the program from its start, with the page's `seed` if there is one. */
  restart(): Promise<void> {
    this.requests.attributes.changed.add('seed');
    this.requestUpdate();
    return this.ready;
  }

  /** Runs the program from its start, with new random numbers. */
  async newGame(): Promise<void> {
    await this.request(this.options);
  }

  protected get inspecting(): boolean {
    return this.inspect;
  }

  protected async load(
    { options, seed, show }: Request<Options>,
    signal: AbortSignal,
  ): Promise<void> {
    const given = sourcesFrom(options, sample);
    const name = this.save || `${this.#slot.name} ${hash(given.program)}`;
    const slot = name === 'off' ? undefined : name;
    // The run on show goes on if the files are refused, so it is stopped only after they are read.
    let launch = await prepare({ sources: given, seed, slot });
    if (signal.aborted) return;
    await this.launcher.stop();
    // Other files from the page are another project, to which earlier writing does not belong.
    const id = `${name} #${hash(options.files)}`;
    const changes = await this.stored(() => writtenFiles.get(id));
    if (changes) {
      const sources = { ...given, files: withChanges(given.files, changes) };
      launch = await prepare({ sources, seed, slot }).catch(() => launch);
    }
    if (signal.aborted) return;
    this.#written = { changes: changes ?? {}, id: changes === undefined ? undefined : id };
    const launched = this.launch(launch);
    show({ ...options, inspect: this.options.inspect });
    await launched;
  }

  protected again(): Promise<void> {
    return this.restart();
  }

  protected returned(): void {
    void this.restart();
  }

  protected wrote(latest: FileChanges): void {
    const { id } = this.#written;
    const changes = { ...this.#written.changes, ...latest };
    try {
      checkFiles(withChanges(this.launcher.launched?.sources.files ?? {}, changes));
    } catch (error) {
      return this.fail(new Error(this.t('notKept', { cause: this.locale.explain(error) })));
    }
    this.#written.changes = changes;
    // If storage refuses, the tag says that it is not saving.
    if (id) writtenFiles.update(id, (old) => ({ ...old, ...latest })).catch(() => undefined);
  }

  protected override panel(): unknown {
    return this.programPanel();
  }

  protected override cornerTools(): Action[] {
    const { t, current: run, inspect, windowed } = this;
    const look = 'bare quiet';
    const act = (action: () => unknown) => (): void => {
      action();
      this.requestUpdate();
    };
    const toggle = run?.paused
      ? { label: t('play'), icon: PLAY, run: act(() => run.resume('end')) }
      : { label: t('pause'), icon: PAUSE, run: act(() => run?.pause()) };
    const step = {
      label: t('oneFrame'),
      icon: END,
      repeats: true,
      run: act(() => run?.resume('frame')),
    };
    const stop = { label: t('stop'), icon: STOP, run: () => run?.stop() };
    const whileLive = [
      ...(windowed || inspect ? [toggle] : []),
      ...(inspect && run?.framed ? [step] : []),
      stop,
    ];
    const restart = { label: t('restart'), icon: RESTART, look, run: () => this.restart() };
    return [
      ...this.pictureTool(),
      ...whileLive.map((tool) => ({ ...tool, look, disabled: !run?.live })),
      ...(this.controls === 'full' ? [restart] : []),
      ...super.cornerTools(),
    ];
  }
}
