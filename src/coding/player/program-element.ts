import { html, nothing, unsafeCSS, type CSSResultGroup, type PropertyValues } from 'lit';
import type { Text } from '../../compiled/en/python-game.js';
import type { OptionValues } from '../../core/options.js';
import type { Status } from '../../core/rules.js';
import type { Translate } from '../../core/text.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { TagDefinition, TagText } from '../../shell/element/definition.js';
import type { Note, Scene, Stat } from '../../shell/element/surface.js';
import { TagElement } from '../../shell/element/tag-element.js';
import type { Gestures } from '../../shell/input/input.js';
import { Stopwatch } from '../../shell/time/stopwatch.js';
import type { Action } from '../../ui/button.js';
import { download } from '../../ui/files.js';
import { DOWNLOAD, RESTART } from '../../ui/icons.js';
import { mainOf, type FileChanges } from '../project/project-data.js';
import { Launcher, type Prepared } from '../run/launcher.js';
import { Gamepads } from '../run/gamepads.js';
import { listeningIn, type Listening } from '../run/listening.js';
import type { Run } from '../run/run.js';
import { paintWaiting } from '../run/screen.js';
import { explainFault, type Fault } from '../runtime/fault.js';
import { placeOf, PythonProgress, pythonStatePhrase, pythonStyles } from '../runtime/panels.js';
import { ConsoleView } from './console-view.js';
import { Controls } from './controls.js';
import { endingOf } from './ending.js';
import { buttonChoice, keyPad } from './key-pad.js';
import { messageOf, notesOf, variablesPane, type Fixer } from './panes.js';
import styles from './player.css?inline';
import { variableStyles } from './variables.js';

/** What `<python-game>` and `<python-studio>` share: a running program's window, console and pad. */
export abstract class ProgramElement<O extends OptionValues, D extends TagText> extends TagElement<
  O,
  D
> {
  static override styles: CSSResultGroup = [
    TagElement.styles,
    pythonStyles,
    variableStyles,
    unsafeCSS(styles),
  ];

  protected readonly words: Translate<Text> = this.t as never;
  protected readonly launcher = new Launcher(this, {
    started: () => this.started(),
    heard: (run, changed) => this.heard(run, changed),
    wrote: (changes, appended) => this.wrote(changes, appended),
    returned: () => this.returned(),
  });
  protected readonly console: ConsoleView;
  readonly #controls = new Controls(this, this.stage, {
    run: () => this.current,
    listens: () => this.#listens,
    attended: () => this.attended,
    given: (pressed) => this.#given(pressed),
    pointed: () => this.inspecting && this.requestUpdate(),
  });
  readonly #gamepads = new Gamepads(this);
  #stopwatch = new Stopwatch();
  #said?: string | null;
  #concluded = false;

  constructor(definition: TagDefinition<O, D>, prompts = false) {
    super(definition);
    const attended = (): boolean => this.attended;
    this.console = new ConsoleView(this, {
      t: this.words,
      locale: this.locale,
      run: () => this.current,
      prompts,
      attended,
    });
    new PythonProgress(this);
  }

  /** `won` or `lost` once the program says so, and `draw` if it ends by itself. */
  get status(): Status {
    return this.current?.status ?? 'playing';
  }

  /** What the console shows, prompts and typed answers included. */
  get output(): string {
    return this.current?.terminal.text ?? '';
  }

  /** @internal What stopped the program. */
  get fault(): Fault | undefined {
    return this.current?.fault;
  }

  /** Gives the keyboard to the waiting `input()`, else to the program's window. */
  override focus(options?: FocusOptions): void {
    if (!this.hasUpdated || (this.windowed && !this.current?.facts.question)) super.focus(options);
    else this.console.focus(options);
  }

  /** @internal */
  override scene(told?: Note): Scene {
    const run = this.current;
    const scene = { ...super.scene(told), over: this.status !== 'playing' };
    if (!run?.windowed) return { ...scene, busy: false };
    const { x, y, zoom } = run.screen.placeOn(this.stage);
    const [width, height] = [run.screen.width * zoom, run.screen.height * zoom];
    const place = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    return { ...scene, fanfare: html`<div class="screen" part="screen" .style=${place}></div>` };
  }

  /** Hook: runs the program from its start, as the player asked. */
  protected abstract again(): unknown;
  /** Hook: the program has changed its files, some of them only by appending. */
  protected abstract wrote(changes: FileChanges, appended: readonly string[]): void;
  /** Hook: the element is back in a page, and its Python is gone. */
  protected abstract returned(): void;
  /** Hook: the variables and the pointer's place are on show. */
  protected abstract get inspecting(): boolean;

  /** Hook: the keyboard is with the program. */
  protected get attended(): boolean {
    return this.matches(':focus-within');
  }

  protected get current(): Run | undefined {
    return this.launcher.run;
  }

  /** Until Python has said, it goes by the program's text. */
  protected get windowed(): boolean {
    const { run, launched } = this.launcher;
    if (run?.windowed || !launched) return !!run?.windowed;
    return !!launched.library && (!run || (run.live && !this.console.inUse));
  }

  /** The program stands still, so its variables can be read. */
  protected get still(): boolean {
    const run = this.current;
    if (!run?.live || run.paused || run.facts.question) return true;
    return !!run.facts.resting || !this.#going;
  }

  protected get showsVariables(): boolean {
    return this.still;
  }

  /** Resolves when the program is ready, or Python's state says why it is not. */
  protected async launch(launch: Prepared): Promise<void> {
    const launched = this.launcher.launch(launch);
    this.requestUpdate();
    await launched;
    if (this.launcher.launched !== launch || this.current || !this.isConnected) return;
    const message = this.locale.text(pythonStatePhrase() ?? { key: 'python.broken' });
    this.emit('game-error', { message });
  }

  protected started(): void {
    this.#stopwatch = new Stopwatch();
    this.#said = null;
    this.#concluded = false;
    this.#controls.mainButton = 1;
    this.requestUpdate();
    this.#connectSpeaker();
    this.emit('game-start', { puzzle: '', resumed: false });
  }

  protected heard(run: Run, changed: boolean): void {
    const said = run.facts.outcome?.said;
    if (run.windowed) this.stage.invalidate();
    if (changed || (this.inspecting && this.still)) this.requestUpdate();
    if (said && said !== this.#said) this.announce(said);
    this.#said = said;
    if (run.live || this.#concluded) return;
    this.#concluded = true;
    const { fault } = run;
    if (fault) {
      const place = fault.line ? [placeOf(fault, this.#main)] : [];
      const message = [...place, explainFault(fault)].map(this.locale.text).join(' ');
      this.emit('game-error', { message });
    } else if (run.stopped) this.announce(this.words('stopped'));
    else this.ended(run);
  }

  protected ended(run: Run): void {
    const end = endingOf(run, this.#stopwatch.elapsed);
    const plain = !run.game && end.status === 'draw';
    if (!plain) this.sound.play(end.status);
    if (end.status === 'won') this.particles.confetti(this.stage);
    this.announce(this.words(plain ? 'finished' : `end.${end.status}`));
    this.emit('game-end', end);
  }

  protected paint(layers: Layers): void {
    const run = this.current;
    layers.whole((frame) => {
      if (run?.windowed) run.screen.paint(frame);
      if (!run?.windowed || (this.#waiting && !this.inspecting))
        paintWaiting(frame, !!run?.windowed);
    });
  }

  protected override describe(): string {
    return this.#title || this.words('untitled');
  }

  protected override goal(): string {
    const [t, run] = [this.words, this.current];
    if (this.#waiting) return t(run?.paused || this.dialogs.isOpen ? 'paused' : 'goal');
    if (run?.stopped) return t('stopped');
    const finished = run && !run.game && run.status === 'draw';
    return run?.facts.outcome?.said ?? (finished ? t('finished') : this.#title);
  }

  protected override stats(): Stat[] {
    const [score = null, at] = [this.current?.facts.outcome?.score, this.#controls.pointer];
    const stats: Stat[] = score === null ? [] : [[this.t('score'), score]];
    if (!this.inspecting || !this.current?.game) return stats;
    return [...stats, ['x, y', at ? `${at.x}, ${at.y}` : '–']];
  }

  /** The program's side of the tag. With a `fixer`, some mistakes can be mended by a tap. */
  protected programPanel(fixer?: Fixer): unknown {
    const { words: t, locale, launcher, current: run, inspecting, windowed } = this;
    const again = { label: t('runAgain'), icon: RESTART, look: 'primary', run: () => this.again() };
    const { keys = [], buttons = [] } = (run?.game ? this.#listens : run?.facts.window) ?? {};
    const stop = inspecting && fixer ? undefined : () => run?.stop();
    const hidden = windowed && !this.console.inUse;
    return html`<div class="message">${messageOf(locale, t, launcher, again, fixer)}</div>
      <div class="pads">
        ${keyPad(this.t as never, keys, this.#controls.holdPad, !!run?.live)}
        ${buttonChoice(t, buttons, this.#controls, () => this.requestUpdate())}
      </div>
      <div class="notes" role="status">${notesOf(locale, t, run, this.#main, stop)}</div>
      ${hidden ? nothing : this.console.render()}
      ${inspecting ? variablesPane(t, run, this.showsVariables) : nothing}`;
  }

  protected override tools(): Action[] {
    return [];
  }

  protected pictureTool(): Action[] {
    const run = this.current;
    if (!run?.windowed || run.game) return [];
    const save = async (): Promise<void> =>
      download('drawing.png', await run.screen.png(), 'image/png');
    return [{ label: this.words('savePicture'), icon: DOWNLOAD, look: 'bare quiet', run: save }];
  }

  protected override gestures(): Gestures {
    return this.#controls.gestures;
  }

  protected override onKey(event: KeyboardEvent): boolean {
    return this.#isProgramsKey(event) && this.#controls.keyDown(event);
  }

  /** With Ctrl or Alt a key reaches the program and the browser both. */
  protected override shortcut(event: KeyboardEvent): boolean {
    if ((event.ctrlKey || event.altKey) && this.#isProgramsKey(event))
      this.#controls.keyDown(event);
    return false;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { current: run, stage } = this;
    const going = this.#going;
    this.#stopwatch.running = going;
    this.#gamepads.serve(going && this.#listens.gamepads && this.isConnected ? run : undefined);
    if (!run) return;
    this.#connectSpeaker();
    run.fit([stage.canvas.width, stage.canvas.height]);
    run.hold(run.live && !run.paused && !going);
    if (going) run.flush();
    if (this.inspecting && this.still) run.glance();
  }

  protected override update(changes: PropertyValues): void {
    const wasWindowed = this.#frame?.hasAttribute('data-windowed');
    const focused = this.shadowRoot?.activeElement?.closest('.board, .console');
    super.update(changes);
    this.#frame?.toggleAttribute('data-windowed', this.windowed);
    this.#frame?.toggleAttribute('data-inspecting', this.inspecting);
    const { pointer = 'default', icon } = this.current?.facts ?? {};
    this.stage.canvas.style.cursor = this.#going ? pointer : '';
    this.#frame?.toggleAttribute('data-icon', !!icon);
    this.#frame?.style.setProperty('--icon', icon ? `url(data:image/png;base64,${icon})` : null);
    if (focused && wasWindowed !== this.windowed) this.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    for (const type of ['focusin', 'focusout']) {
      this.renderRoot.addEventListener(type, () => this.requestUpdate());
    }
    const board = this.renderRoot.querySelector('.board') as HTMLElement;
    board.addEventListener('wheel', this.#controls.wheel, { passive: false });
  }

  get #frame(): HTMLElement | null {
    return this.renderRoot.querySelector('.frame');
  }

  get #listens(): Listening {
    return this.launcher.launched?.listens ?? listeningIn('');
  }

  get #main(): string {
    return mainOf(this.launcher.launched?.sources ?? {});
  }

  get #title(): string {
    return this.current?.facts.window?.title ?? '';
  }

  /** A window that takes keys waits for its player. One that only shows something does not. */
  get #going(): boolean {
    const run = this.current;
    if (!run?.live || run.paused) return false;
    if (!run.windowed || run.stepping || run.facts.question) return true;
    const listens = run.game ? this.#listens.anything : !!run.facts.window?.keys.length;
    return (!listens || this.attended) && !this.dialogs.isOpen && this.stage.visible;
  }

  get #waiting(): boolean {
    const run = this.current;
    return !!run?.live && (run.paused || (!run.facts.resting && !this.#going));
  }

  #isProgramsKey({ target }: KeyboardEvent): boolean {
    return this.windowed && !!(target as Element).closest('.board, .pads, .top');
  }

  /** A press goes on with a paused program, unless it is being stepped through. */
  #given(pressed: boolean): void {
    if (pressed && this.current?.paused && !this.inspecting) {
      this.current.resume('end');
      this.requestUpdate();
    }
    // A finger that stays on the pad gives no focus by itself.
    if (pressed && !this.attended) this.focus({ preventScroll: true });
    if (pressed) this.#connectSpeaker();
    if (this.#going) this.current?.flush();
  }

  /** The last sounds of a game ring out. Only a game or a sound opens an audio device. */
  #connectSpeaker(): void {
    const { run, speaker } = this.launcher;
    const held = !!run?.live && !this.#going;
    const audible = !held && (run?.game || run?.facts.voices);
    speaker?.connect(audible ? this.sound.context : undefined, held);
  }
}
