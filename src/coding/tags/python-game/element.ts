import { html, nothing, unsafeCSS, type PropertyValues } from 'lit';
import type { Text } from '../../../compiled/en/python-game.js';
import { hash } from '../../../core/random.js';
import type { Status } from '../../../core/rules.js';
import { explainFault, type Fault } from '../../runtime/fault.js';
import { faultPanel, PythonProgress, pythonStatePanel } from '../../runtime/panels.js';
import { pythonStatePhrase, pythonStyles } from '../../runtime/panels.js';
import { pythonSource } from '../../runtime/source.js';
import type { Frame } from '../../../shell/canvas/stage.js';
import { withOptions, type Request } from '../../../shell/element/attributes.js';
import { DefaultSlot } from '../../../shell/element/default-slot.js';
import type { Note, Scene, Stat } from '../../../shell/element/surface.js';
import { TagElement } from '../../../shell/element/tag-element.js';
import type { Gestures } from '../../../shell/input/input.js';
import { button, type Action } from '../../../ui/button.js';
import { END, PAUSE, PLAY, RESTART } from '../../../ui/icons.js';
import { Clock } from '../../../shell/time/clock.js';
import { Stopwatch } from '../../../shell/time/stopwatch.js';
import { Assets } from '../../media/assets.js';
import { ChildProgram } from '../../player/child-program.js';
import { Controls } from '../../player/controls.js';
import { endingOf, endPanel } from '../../player/ending.js';
import { MAIN, parseFiles } from '../../project/files.js';
import { game } from './game.js';
import { keysIn, takesInput } from '../../run/input.js';
import { consolePane, inspector } from './inspector.js';
import { keyPad } from '../../player/key-pad.js';
import { Launcher } from '../../run/launcher.js';
import starter from '../../project/starters/game.py?raw';
import type { Options } from './rules.js';
import { TICK_MS, type Run } from '../../run/run.js';
import { paintWaiting } from '../../run/screen.js';
import styles from './styles.css?inline';

export class PythonGame extends withOptions(TagElement<Options, Text>, game) {
  static override styles = [TagElement.styles, pythonStyles, unsafeCSS(styles)];

  /** @internal The editor beside it. Its text takes the one-tap fix, and is what a restart runs. */
  editor?: { text: string; run(): unknown };

  readonly #launcher = new Launcher(this, {
    started: () => this.#started(),
    heard: (run, changed) => this.#heard(run, changed),
    returned: () => void this.restart(),
  });
  readonly #clock = new Clock(
    this,
    this.stage,
    () => TICK_MS,
    () => this.#run?.tick(),
  );
  readonly #controls = new Controls(this, this.stage, {
    run: () => this.#run,
    given: (pressed) => this.#given(pressed),
    pointed: () => this.inspect && this.requestUpdate(),
  });
  readonly #again = (): unknown => (this.editor ? this.editor.run() : this.restart());
  readonly #slot = new DefaultSlot(this);
  #stopwatch = new Stopwatch();
  #keys: string[] = [];
  #takesInput = false;
  /** By the player. It also waits while it lacks the focus or is out of sight. */
  #paused = false;
  #said: string | null = null;
  #concluded = false;

  constructor() {
    super();
    new PythonProgress(this);
    new ChildProgram(this);
    this.addEventListener('focusin', () => this.requestUpdate());
  }

  /** `won` or `lost` once the program says so, and `draw` if it exits. */
  get status(): Status {
    return this.#run?.status ?? 'playing';
  }

  /** What the program has printed in this run. */
  get output(): string {
    return this.#run?.output ?? '';
  }

  /** @internal What stopped the program. */
  get fault(): Fault | undefined {
    return this.#run?.fault;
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

  /** @internal */
  override scene(told?: Note): Scene {
    return { ...super.scene(told), over: this.status !== 'playing' };
  }

  protected async load(
    { options, seed, show }: Request<Options>,
    signal: AbortSignal,
  ): Promise<void> {
    const files = parseFiles(options.files);
    const assets = await Assets.load(files);
    if (signal.aborted) return;
    const program = options.program || starter;
    const modules = Object.keys(files).filter((path) => path.endsWith('.py'));
    const source = [program, ...modules.map((path) => files[path])].join('\n');
    this.#keys = keysIn(source);
    this.#takesInput = takesInput(source);
    this.#paused = false;
    const slot = this.save || `${this.#slot.name} ${hash(program)}`;
    const launched = this.#launcher.launch({
      program,
      seed,
      assets,
      slot: slot === 'off' ? undefined : slot,
    });
    show({ ...options, inspect: this.options.inspect });
    this.requestUpdate();
    await launched;
    if (signal.aborted || this.#run || !this.isConnected) return;
    const message = this.locale.text(pythonStatePhrase() ?? { key: 'python.failed' });
    this.emit('game-error', { message });
  }

  protected paint(frame: Frame): void {
    this.#run?.paint(frame);
    if (!this.#run || (this.#waiting && !this.inspect)) paintWaiting(frame, Boolean(this.#run));
  }

  protected override describe(): string {
    return this.#run?.title || this.t('untitled');
  }

  protected override goal(): string {
    if (this.#waiting) return this.t(this.#paused ? 'paused' : 'goal');
    return this.#run?.said ?? this.#run?.title ?? '';
  }

  protected override stats(): Stat[] {
    const [score, at] = [this.#run?.score ?? null, this.#controls.pointer];
    const stats: Stat[] = score === null ? [] : [[this.t('score'), score]];
    return this.inspect ? [...stats, ['x, y', at ? `${at.x}, ${at.y}` : '–']] : stats;
  }

  protected override panel(): unknown {
    const { t, inspect, output } = this;
    const run = this.#run;
    const playing = !run?.fault && this.status === 'playing';
    return html`<div class="over-board">${this.#message()}</div>
      ${keyPad(t, this.#keys, this.#controls.holdPad, playing)}
      ${run?.misspelt ? html`<p class="warning">${t('misspelt', run.misspelt)}</p>` : nothing}
      ${inspect ? inspector(t, run, this.#clock.running) : output ? consolePane(t, output) : nothing}`;
  }

  protected override tools(): Action[] {
    return [];
  }

  protected override cornerTools(): Action[] {
    const { t } = this;
    const look = 'bare quiet';
    const disabled = !this.#run?.live;
    const toggle = this.#paused
      ? { label: t('play'), icon: PLAY, run: () => this.#pause(false) }
      : { label: t('pause'), icon: PAUSE, run: () => this.#pause(true) };
    const step = { label: t('oneFrame'), icon: END, repeats: true, run: () => this.#step() };
    const restart = { label: t('restart'), icon: RESTART, look, run: this.#again };
    return [
      ...(this.inspect ? [toggle, step] : [toggle]).map((tool) => ({ ...tool, look, disabled })),
      ...(this.controls === 'full' ? [restart] : []),
      ...super.cornerTools(),
    ];
  }

  protected override gestures(): Gestures {
    return this.#controls.gestures;
  }

  protected override onKey(event: KeyboardEvent): boolean {
    // The console scrolls by the arrow keys.
    return !(event.target as Element).closest('.pane') && this.#controls.keyDown(event);
  }

  /** With Ctrl or Alt a key reaches the program and the browser both. */
  protected override shortcut(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.altKey) this.#controls.keyDown(event);
    return false;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const run = this.#run;
    const going = this.#going;
    const ticking = going && Boolean(run?.awake);
    if (ticking && !this.#clock.running) this.#clock.start();
    if (!ticking && this.#clock.running) this.#clock.pause();
    this.#stopwatch.running = going;
    // The last sounds of a game ring out.
    if (run) this.#launcher.speaker?.connect(going || !run.live ? this.sound.context : undefined);
    if (going && !ticking) run?.flush();
    if (this.inspect && !ticking) void run?.look();
  }

  get #run(): Run | undefined {
    return this.#launcher.run;
  }

  /** A program that takes input waits for its player. One that only shows something does not. */
  get #going(): boolean {
    const attended = !this.#takesInput || this.matches(':focus-within');
    const held = this.#paused || this.dialogs.isOpen || !this.stage.visible;
    return Boolean(this.#run?.live) && attended && !held;
  }

  get #waiting(): boolean {
    return Boolean(this.#run?.live && (this.#paused || (this.#run.awake && !this.#going)));
  }

  #message(): unknown {
    const { t, locale } = this;
    const run = this.#run;
    const again = { label: t('again'), icon: RESTART, look: 'primary', run: this.#again };
    if (!run) {
      const unexplained = pythonSource.state === 'ready' && !this.requests.busy;
      return unexplained ? button(again) : pythonStatePanel(locale.text, again.run);
    }
    if (!run.fault) return run.live ? nothing : endPanel(locale, t, run, again);
    const { file } = run.fault;
    if (!file || file === MAIN) return faultPanel(locale.text, run.fault, this.editor);
    return [
      html`<p class="warning">${t('inFile', { name: file })}</p>`,
      faultPanel(locale.text, run.fault),
    ];
  }

  #started(): void {
    this.#stopwatch = new Stopwatch();
    this.#said = null;
    this.#concluded = false;
    this.requestUpdate();
    this.#launcher.speaker?.connect(this.#going ? this.sound.context : undefined);
    this.emit('game-start', { puzzle: '', resumed: false });
  }

  #heard(run: Run, changed: boolean): void {
    this.stage.invalidate();
    if (changed || (this.inspect && !this.#clock.running)) this.requestUpdate();
    if (run.said && run.said !== this.#said) this.announce(run.said);
    this.#said = run.said;
    if (run.live || this.#concluded) return;
    this.#concluded = true;
    if (run.fault) {
      const line = run.fault.line ? `${this.t('fault.line', { n: run.fault.line })} ` : '';
      this.emit('game-error', { message: line + this.locale.text(explainFault(run.fault)) });
      return;
    }
    const end = endingOf(run, this.#stopwatch.elapsed);
    this.sound.play(end.status);
    if (end.status === 'won') this.particles.confetti(this.stage);
    this.announce(this.t(`end.${end.status}`));
    this.emit('game-end', end);
  }

  /** A press goes on with a paused game, unless it is being stepped through. */
  #given(pressed: boolean): void {
    if (pressed && this.#paused && !this.inspect) this.#pause(false);
    if (pressed) this.#launcher.speaker?.connect(this.sound.context);
    // A finger that stays on the pad gives no focus by itself.
    if (pressed && !this.matches(':focus-within')) this.focus({ preventScroll: true });
    if (this.#going && !this.#clock.running) this.#run?.flush();
  }

  #pause(paused: boolean): void {
    this.#paused = paused;
    this.requestUpdate();
  }

  #step(): void {
    this.#pause(true);
    this.#run?.tick();
  }
}
