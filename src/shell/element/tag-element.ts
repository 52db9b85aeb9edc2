import { LitElement, nothing, unsafeCSS } from 'lit';
import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { texts as shellTexts, type Text as ShellText } from '../../compiled/en/shell.js';
import { isSameGame, type OptionValue, type OptionValues } from '../../core/options.js';
import type { Params, Translate } from '../../core/text.js';
import { unlessSlow } from '../../storage/health.js';
import { Particles } from '../canvas/particles.js';
import type { Layers } from '../canvas/frame.js';
import { Stage } from '../canvas/stage.js';
import { CellGrid, type Cells } from '../input/cell-grid.js';
import type { Gestures } from '../input/input.js';
import { Locale } from '../language/locale.js';
import { Sound } from '../look/sound.js';
import surfaceCss from '../look/surface.css?inline';
import { Theme } from '../look/theme.js';
import type { Action } from '../../ui/button.js';
import { Dialogs } from '../../ui/dialogs.js';
import { HELP, MUTE, SETTINGS, SOUND, WATCH } from '../../ui/icons.js';
import { plainPuzzle, PuzzleBox } from '../panels/puzzle-box.js';
import { helpSheet, settingsSheet } from '../panels/sheets.js';
import { StepPlayer, type Demo } from '../watch/step-player.js';
import { Alerts } from './alerts.js';
import { COMMON_ATTRIBUTES, declareOptions, type Request } from './attributes.js';
import type { TagContext } from './context.js';
import type { TagDefinition, TagText } from './definition.js';
import type { EventDetails } from './events.js';
import { Requests } from './requests.js';
import { Surface, type Note, type Scene, type Stat } from './surface.js';

/**
 * What every tag offers a page: attributes, `ready`, errors, help and settings. Tools and toys
 * extend this; games extend `GameElement`. No hook but `load` is called before there is a board.
 */
export abstract class TagElement<O extends OptionValues, D extends TagText> extends LitElement {
  static override styles: CSSResultGroup = unsafeCSS(surfaceCss);

  static {
    declareOptions(this, COMMON_ATTRIBUTES);
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  declare seed: string;
  declare puzzle: string;
  declare theme: 'auto' | 'light' | 'dark';
  declare muted: boolean;
  declare controls: 'full' | 'minimal';
  declare hints: 'on' | 'off';
  declare save: string;
  declare journey: number;

  /** @internal For the app's records and classroom pages. */
  readonly definition: TagDefinition<O, D>;
  /** @internal */
  readonly requests: Requests<O>;
  /** @internal */
  readonly alerts: Alerts;

  protected readonly locale: Locale;
  protected readonly t: Translate<D> & Translate<ShellText & TagText>;
  protected readonly stage: Stage;
  protected readonly sound = new Sound(this);
  protected readonly particles = new Particles();
  protected readonly grid = new CellGrid(this);
  protected readonly player: StepPlayer;
  protected readonly dialogs = new Dialogs(this);
  readonly #theme: Theme;
  readonly #surface: Surface;
  readonly #puzzleBox = new PuzzleBox(this, (file) => this.puzzleIn(file));
  #context: TagContext = {};
  #note?: Note;

  constructor(definition: TagDefinition<O, D>) {
    super();
    this.definition = definition;
    const locale = (this.locale = new Locale(this, shellTexts, definition.texts));
    const t = (this.t = (key: string, params?: Params) => locale.text({ key, params }));
    this.#theme = new Theme(this, definition.card.accent);
    this.stage = new Stage(this, {
      look: () => ({
        palette: this.#theme.palette(this.#surface.frame),
        calm: this.#theme.calm,
        placed: !!this.context.placed,
      }),
      paint: (layers) => this.#paint(layers),
    });
    this.player = new StepPlayer(this, this.stage);
    this.alerts = new Alerts(this, {
      locale,
      saves: () => this.save !== 'off',
      say: t,
      explain: (error) => locale.explain(error, this.context.inForm),
      announce: (text) => this.announce(text),
    });
    this.requests = new Requests<O>(this, definition.rules.options, definition.journey ?? [], {
      load: (request, signal) => this.load(request, signal),
      position: () => this.position(),
      shown: () => (this.#note = this.alerts.problem = undefined),
      judged: (error) => (error ? this.fail(error) : (this.alerts.problem = undefined)),
    });
    const { stage, sound, grid, player, dialogs } = this;
    this.#surface = new Surface(this, {
      ...{ t, locale, stage, sound, grid, player, dialogs },
      context: () => this.context,
      live: () => this.playable && !this.context.spectated,
      cells: () => this.cells(),
      gestures: () => this.gestures(),
      onKey: (event) => this.onKey(event),
      shortcut: (event) => this.shortcut(event),
      demos: () => this.demos(),
      worded: (text) => this.worded(text),
    });
  }

  /** Resolves when the game last asked for is playable, or has shown its error. */
  get ready(): Promise<void> {
    return this.requests.settled(() => this.locale.loading);
  }

  /** @internal */
  get context(): TagContext {
    return this.#context;
  }

  /** @internal Call before the tag is on the page. */
  provide(context: TagContext): void {
    this.#context = context;
  }

  /** @internal What can be watched, once the board and all that a demo may need are there. */
  async allDemos(): Promise<Demo[]> {
    await this.ready;
    return this.watchable;
  }

  /** @internal What can be watched now. */
  get watchable(): Demo[] {
    return this.playable ? this.demos() : [];
  }

  /** @internal Opens a demo, which plays unless it is `fixed`: that one stands at its end. */
  showDemo(demo: Demo | undefined): void {
    if (demo) this.watch(demo);
    if (demo?.fixed) this.player.seek(Infinity);
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#surface.focus(options);
  }

  /**
   * Hook: puts the request on the board, or throws a `Refusal` and leaves the board as it was.
   * After each wait it returns if `signal` is aborted.
   */
  protected abstract load(request: Request<O>, signal: AbortSignal): Promise<void> | void;

  /** Hook: lays the board's paintings. It changes nothing. */
  protected abstract paint(layers: Layers): void;

  /** Hook: the position on the board, for the `puzzle` property. */
  protected position(): string | undefined {
    return undefined;
  }

  /** Hook: the line that states the goal, whose turn it is or, once it is over, what happened. */
  protected goal(): string {
    return this.t('goal');
  }

  /** Hook: the figures above the board; three fit a phone. */
  protected stats(): Stat[] {
    return [];
  }

  /** Hook: the game's own buttons, under or beside the board. */
  protected panel(): unknown {
    return nothing;
  }

  /** Hook: the things to choose on the board, laid out on `this.stage`. */
  protected cells(): Cells | undefined {
    return undefined;
  }

  /** Hook: the board's name for a screen reader. */
  protected describe(): string {
    return this.t('title');
  }

  /** Hook: pointer gestures, beyond tapping a cell. */
  protected gestures(): Gestures {
    return {};
  }

  /** Hook: a key without Ctrl or Alt while the game has focus. True if it was used. */
  protected onKey(_event: KeyboardEvent): boolean {
    return false;
  }

  /** Hook: a key that `onKey` left, with or without Ctrl, for working the toolbar. */
  protected shortcut(_event: KeyboardEvent): boolean {
    return false;
  }

  /** Hook: what can be watched now. Called on every update, so leave the work to `steps`. */
  protected demos(): Demo[] {
    return [];
  }

  /** Hook: markup for a note or an announcement, such as the language of a word in it. */
  protected worded(text: string): unknown {
    return text;
  }

  /** Hook: makes the moving picture that help begins with, and gives its template. */
  protected rulePicture(_calm: boolean): () => unknown {
    return () => nothing;
  }

  /** Hook: more for the help dialog, after the rules. */
  protected moreHelp(): unknown {
    return nothing;
  }

  /** Hook: more for the settings dialog, after the fields. */
  protected moreSettings(): unknown {
    return nothing;
  }

  /** Hook: the toolbar. Seven buttons fit a phone. */
  protected tools(): Action[] {
    const settable =
      this.controls === 'full' &&
      !this.journey &&
      Object.keys(this.definition.rules.options).length;
    const settings = { label: this.t('settings'), icon: SETTINGS, run: () => this.#openSettings() };
    return [...this.#watchTool(), ...(settable ? [settings] : [])];
  }

  /** Hook: the small buttons beside the figures. */
  protected cornerTools(): Action[] {
    const { t, muted } = this;
    const toggle = (): void => {
      this.muted = !muted;
      this.sound.play('tap');
      this.emit('game-mute', { muted: !muted });
    };
    const help = (): void => {
      const keys = this.tools().some(({ label }) => label === t('redo'));
      const picture = this.rulePicture(this.#theme.calm);
      this.dialogs.open(t('title'), () => [
        picture(),
        helpSheet(t, this.locale, this.moreHelp(), keys, this.#watchTool()[0]),
      ]);
    };
    const look = 'bare quiet';
    return [
      { label: t(muted ? 'unmute' : 'mute'), icon: muted ? MUTE : SOUND, look, run: toggle },
      { label: t('help'), icon: HELP, look, run: help },
    ];
  }

  /** The options of what is on the board. */
  protected get options(): O {
    return this.requests.options;
  }

  protected set options(options: O) {
    this.requests.options = options;
    this.requestUpdate();
  }

  protected get playable(): boolean {
    return this.requests.playable;
  }

  /** Loads a game that the player asked for. Resolves to the error, if it was refused. */
  protected request(options: O, puzzle = ''): Promise<unknown> {
    return this.requests.fromPlayer(options, puzzle);
  }

  /** The text of a file that should hold one of this tag's puzzles. */
  protected puzzleIn(file: File): Promise<string> {
    const { readPuzzle = plainPuzzle } = this.context;
    return readPuzzle(file, (text) => this.checkPuzzle(text));
  }

  /** Hook: throws a `Refusal` for a sheet that holds no puzzle, so that the next is tried. */
  protected checkPuzzle(_text: string): void {}

  /** Shows and announces a note in place of the goal; with none, brings the goal back. */
  protected tell(note?: Note): void {
    this.#note = note;
    if (note) this.announce(note.text);
    this.requestUpdate();
  }

  /** Tells a screen reader what just happened. */
  protected announce(text: string): void {
    this.#surface.announce(text);
  }

  /** Shows an error in the element and fires `game-error`. */
  protected fail(error: unknown): void {
    this.alerts.problem = error;
    this.requestUpdate();
    this.emit('game-error', { message: this.locale.explain(error) });
  }

  /** False if the page answered a `game-open` with `preventDefault`. */
  protected emit<K extends keyof EventDetails>(type: K, detail: EventDetails[K]): boolean {
    if (this.context.pictured) return true;
    const cancelable = type === 'game-open';
    return this.dispatchEvent(
      new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }),
    );
  }

  /** Does storage work unless `save` is off. Undefined means off, slow or failing: never empty. */
  protected async stored<T>(work: () => Promise<T>): Promise<T | undefined> {
    return this.save === 'off' ? undefined : unlessSlow(work());
  }

  /** Opens the step player. */
  protected watch(demo: Demo): void {
    this.dialogs.close();
    this.player.open(demo, !this.#theme.calm && !demo.fixed);
  }

  /** @internal What is on show. `told` is the note that `tell` left. */
  scene(told?: Note): Scene {
    const { playable } = this;
    return {
      name: playable ? this.describe() : this.t('title'),
      busy: this.requests.busy,
      over: false,
      stats: playable ? this.stats() : [],
      banner: this.alerts.render(),
      note: told ?? { text: playable ? this.goal() : '' },
      cells: playable ? this.cells() : undefined,
      panel: playable ? this.panel() : nothing,
      tools: this.tools(),
      cornerTools: this.cornerTools(),
    };
  }

  /** @internal */
  readAttribute(name: string): OptionValue {
    return this.requests.read(name);
  }

  /** @internal */
  askAttribute(name: string, value: unknown): void {
    this.requests.attributes.set(name, value);
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override willUpdate(_changes: PropertyValues): void {
    this.locale.refresh();
    this.requests.follow();
  }

  protected override update(changes: PropertyValues): void {
    this.#surface.update(() => super.update(changes));
    this.#theme.apply(this.#surface.frame);
    if (this.player.demo && this.player.ended) this.context.watched?.(this.player.demo.id);
  }

  protected override render(): TemplateResult {
    return this.#surface.render(this.scene(this.#note));
  }

  #paint(layers: Layers): void {
    if (this.player.demo) layers.whole((frame) => this.player.paint(frame));
    else if (this.playable) this.paint(layers);
    this.particles.paint(layers);
  }

  #watchTool(): Action[] {
    const [first] = this.hints === 'on' ? this.watchable : [];
    return first ? [{ label: this.t('watch'), icon: WATCH, run: () => this.watch(first) }] : [];
  }

  #openSettings(): void {
    const { t, locale } = this;
    const { rules: setup, example } = this.definition;
    const apply = async (options: OptionValues, puzzle: string): Promise<void> => {
      if (this.playable && !puzzle && isSameGame(setup.options, options, this.options)) {
        this.options = options as O;
      } else {
        const error = await this.request(options as O, puzzle);
        if (error) throw error;
      }
      this.dialogs.close();
      this.focus({ preventScroll: true });
    };
    const box = this.#puzzleBox;
    const host = { t, locale, setup, example, box, apply, refresh: () => this.requestUpdate() };
    this.dialogs.open(t('settings'), settingsSheet(host, this.options, this.moreSettings()));
  }
}
