import { html, type CSSResultGroup, type PropertyValues } from 'lit';
import { DX, DY } from '../../core/grid.js';
import { BUILDER_NAMES, type Builder } from '../../maze/build.js';
import type { Maze } from '../../maze/maze.js';
import { SOLVER_NAMES } from '../../maze/solve.js';
import { legendOf } from '../../maze/text.js';
import { button, type Action } from '../../ui/button.js';
import { inset, type Rect } from '../../shell/canvas/draw.js';
import { onFileDrop } from '../../ui/files.js';
import { NEW, OPEN, PENCIL, PLAY, UNDO, WATCH } from '../../ui/icons.js';
import { directionOf, pointOf, type Gestures } from '../../shell/input/input.js';
import type { Frame, Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Note, Scene, Stat } from '../../shell/element/surface.js';
import { buildDemo, raceDemo, solveDemo } from './demos.js';
import { Editor } from './editor.js';
import { Lab } from './lab.js';
import { LegendMode, type LegendLinks } from './legend-mode.js';
import { Lens, type Placing } from './lens.js';
import type { Bench, Mode } from './mode.js';
import { Shelf } from './shelf.js';
import { labStyles } from './styles.js';
import { COLOURS, TilePainter } from './tiles.js';
import { paintMaze, type Picture } from './view.js';
import { Walk } from './walk.js';

const ZOOM_OUT = 'M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 6 6M7 10h6';
const ZOOM_IN = `${ZOOM_OUT}M10 7v6`;
const SHOWS = {
  build: 'M3 5h18v14H3zm0 7h18M9 5v7m6 0v7',
  solve: 'M3 20h6v-7h6V6h6m-3-3 3 3-3 3',
  race: 'M3 7h16m-4-4 4 4-4 4M3 17h10m-4-4 4 4-4 4',
};
type Show = keyof typeof SHOWS;
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 2, '=': 2, '-': 0.5 };
/** Tiles smaller than this are enlarged for drawing and walking. */
const TOUCHABLE = 16;

export class MazeLab extends Lab {
  static override styles: CSSResultGroup = [Lab.styles, labStyles];

  readonly #lens = new Lens(() => this.requestUpdate());
  readonly #painter = new TilePainter();
  readonly #respond: Bench['respond'] = (sound, speech) => {
    if (sound) this.sound.play(sound);
    if (speech) this.announce(speech);
    this.requestUpdate();
  };
  readonly #shelf = new Shelf({
    t: this.t,
    respond: this.#respond,
    maze: () => this.drawing.maze,
    element: this,
    open: (source, kept) => this.#open(source, kept),
    legendOpener: () => (this.source ? () => this.#showLegend() : undefined),
    answer: async () => (await this.surveyed())?.walk ?? '',
    explain: (error) => this.locale.explain(error),
  });
  #mode?: Mode;
  #show: Show = 'solve';

  protected override firstUpdated(changes: PropertyValues): void {
    super.firstUpdated(changes);
    const drop = onFileDrop(([file]) => this.#shelf.open(file), {
      when: () => this.controls === 'full',
    });
    const board = this.stage.canvas.parentElement as HTMLElement;
    this.addEventListener('dragover', drop);
    this.addEventListener('drop', drop);
    this.addEventListener('paste', ({ clipboardData }) => {
      const text = clipboardData?.getData('text');
      if (text && this.controls === 'full' && !this.dialogs.isOpen) void this.#shelf.open(text);
    });
    // These two work while watching as well, when the shell passes on no keys or gestures.
    this.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      const factor = ZOOM_KEYS[key];
      if (factor && !ctrlKey && !metaKey && !this.dialogs.isOpen) this.#lens.magnify(factor);
    });
    board.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
  }

  protected replaced(): void {
    this.player.close();
    if (!(this.#mode instanceof Editor)) this.#mode = undefined;
  }

  protected paint(layers: Layers): void {
    layers.whole((frame) =>
      this.#paint(frame, this.#mode?.picture(frame) ?? { maze: this.drawing.maze }),
    );
  }

  protected override goal(): string {
    return this.#mode?.goal() ?? this.#flaw() ?? this.t('goal');
  }

  /** @internal */
  override scene(told?: Note): Scene {
    const scene = super.scene(told);
    if (!this.playable || this.#mode || !this.displaced.isIn(this.drawing)) return scene;
    const run = (): void => this.bringBack();
    const action = { label: this.t('undoReplace'), icon: UNDO, look: 'flip', run };
    return { ...scene, note: { ...scene.note, action } };
  }

  protected override stats(): Stat[] {
    const { t, survey } = this;
    const { cols, rows } = this.drawing.maze;
    const name = survey?.proven === false ? t('bestFound') : t('shortest');
    const shortest: Stat =
      survey?.walk === null ? [name, '–', 'bad'] : [name, survey?.walk?.length ?? '…'];
    return [[t('size'), `${cols}×${rows}`], shortest];
  }

  protected override describe(): string {
    return [this.t('title'), ...this.stats().map(([name, value]) => `${name}: ${value}`)].join(
      '. ',
    );
  }

  protected override panel(): unknown {
    if (this.#mode) return this.#mode.panel();
    const start = (show: Show): Action => ({
      label: this.t(show),
      icon: SHOWS[show],
      look: 'primary',
      run: () => {
        this.#show = show;
        const { builder, solver } = this.options;
        const first = {
          build: BUILDER_NAMES.indexOf(builder),
          solve: SOLVER_NAMES.indexOf(solver),
          race: 0,
        };
        this.watch(this.demos()[first[show]]);
      },
    });
    const shows = this.hints === 'on' ? (Object.keys(SHOWS) as Show[]) : [];
    return html`<div class="brushes shows">${shows.map(start).map(button)}</div>`;
  }

  protected override tools(): Action[] {
    const { t } = this;
    if (this.#mode) return this.#mode.tools();
    const tool = (label: string, icon: string, run: () => unknown): Action => ({
      label,
      icon,
      run,
      disabled: !this.playable,
    });
    const full = [
      tool(t('mazes'), OPEN, () => this.#openShelf()),
      { label: t('newMaze'), icon: NEW, run: () => this.request(this.options) },
    ];
    return [
      tool(t('playMaze'), PLAY, () => this.#play()),
      tool(t('draw'), PENCIL, () => this.#enter(Editor)),
      ...(this.controls === 'full' ? full : []),
      ...super.tools().filter(({ icon }) => icon !== WATCH),
    ];
  }

  protected override cornerTools(): Action[] {
    const lens = this.#lens;
    const look = 'bare quiet';
    return [
      {
        label: this.t('zoomOut'),
        icon: ZOOM_OUT,
        look,
        repeats: true,
        disabled: lens.zoom <= 1,
        run: () => lens.magnify(0.5),
      },
      {
        label: this.t('zoomIn'),
        icon: ZOOM_IN,
        look,
        repeats: true,
        disabled: lens.closest,
        run: () => lens.magnify(2),
      },
      ...super.cornerTools(),
    ];
  }

  protected override gestures(): Gestures {
    return this.#mode?.gestures ?? this.#lens.gestures;
  }

  protected override onKey(event: KeyboardEvent): boolean {
    if (this.#mode) return this.#mode.key(event);
    const way = directionOf(event);
    if (way) this.#lens.pan(-80 * DX[way], -80 * DY[way]);
    return !!way;
  }

  protected override shortcut({ key, code, shiftKey, altKey }: KeyboardEvent): boolean {
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const busy = this.#mode && !(this.#mode instanceof Editor);
    if (altKey || busy || (letter !== 'Z' && letter !== 'Y')) return false;
    this.drawing[letter === 'Y' || shiftKey ? 'redo' : 'undo']();
    this.edited();
    return true;
  }

  protected override demos(): Demo[] {
    const studio = { t: this.t, gestures: this.#lens.gestures, show: this.#paint };
    const { maze } = this.drawing;
    const { options } = this;
    if (this.#show === 'build') {
      return BUILDER_NAMES.map((builder) =>
        buildDemo(studio, { ...options, builder }, this.buildSeed, (built) =>
          this.#adopt(built, builder),
        ),
      );
    }
    if (this.#show === 'solve') {
      return SOLVER_NAMES.map((solver) =>
        solveDemo(studio, maze, solver, () => (this.options = { ...options, solver })),
      );
    }
    const order = [...new Set([options.solver, ...SOLVER_NAMES])];
    return order.flatMap((a, n) => order.slice(n + 1).map((b) => raceDemo(studio, maze, [a, b])));
  }

  readonly #paint = (frame: Frame, picture: Picture, box?: Rect): Placing => {
    const { ctx, width, height, ratio, palette } = frame;
    const placing = this.#lens.place(
      picture.maze,
      box ?? inset({ x: 0, y: 0, width, height }, width > 400 ? 5 : 0),
      ratio,
    );
    paintMaze(ctx, this.#painter, placing, palette.dark ? COLOURS.dark : COLOURS.light, picture);
    return placing;
  };

  /** A maze that was watched to its end stays on the board. Undo brings the one before back. */
  #adopt(maze: Maze, builder: Builder): void {
    this.options = { ...this.options, builder };
    this.replace(maze, '');
  }

  /** The page keeps the wheel for scrolling until the lab has the focus. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !this.matches(':focus-within')) return;
    event.preventDefault();
    this.#lens.magnify(event.deltaY < 0 ? 1.2 : 1 / 1.2, pointOf(event));
  }

  #enter(Mode: new (bench: Bench) => Mode): void {
    const lens = this.#lens;
    const { drawing } = this;
    const { zoom } = lens;
    if (lens.tileSize < TOUCHABLE) lens.magnify((TOUCHABLE * 1.5) / lens.tileSize);
    if (zoom === 1) lens.reveal(drawing.maze.start);
    this.#begin((bench) => new Mode(bench), zoom);
  }

  /** Leaving it goes back to `zoom`. */
  #begin(make: (bench: Bench) => Mode, zoom = this.#lens.zoom): void {
    const lens = this.#lens;
    const { t, drawing } = this;
    const leave = (): void => {
      this.#mode = undefined;
      lens.magnify(zoom / lens.zoom);
    };
    const edited = (): void => this.edited();
    this.#mode = make({ t, lens, drawing, respond: this.#respond, edited, leave });
    this.tell();
    this.#respond('tap', this.goal());
    this.focus({ preventScroll: true });
  }

  async #play(): Promise<void> {
    const survey = await this.surveyed();
    if (!survey) return;
    if (survey.walk === null) return this.tell({ text: this.t('unplayable'), tone: 'hint' });
    const attributes = { puzzle: this.position() as string };
    if (this.emit('game-open', { tag: 'maze-hunter', attributes })) this.#enter(Walk);
  }

  #openShelf(): void {
    this.#shelf.show();
    this.dialogs.open(this.t('mazes'), () => this.#shelf.render());
  }

  #flaw(): string | undefined {
    const { survey, drawing } = this;
    if (survey?.walk === null) return this.t(drawing.maze.coins.length ? 'noTour' : 'noRouteHere');
    return survey?.hasWalls === false ? this.t('noWalls') : undefined;
  }

  #showLegend(): void {
    const legend = legendOf(this.source ?? '')?.legend;
    this.dialogs.close();
    if (!legend) return;
    const links: LegendLinks = {
      legend,
      apply: (changed) => {
        try {
          this.#shelf.keepingName(() => this.reread(changed));
        } catch (error) {
          this.tell({ text: this.locale.explain(error), tone: 'hint' });
        }
      },
      flaw: () => this.#flaw(),
      undo: () => this.bringBack(),
    };
    this.#begin((bench) => new LegendMode(bench, links));
  }

  async #open(source: string | File, kept: boolean): Promise<string | undefined> {
    const { error, doubtful } = await this.read(source);
    if (doubtful && !kept && !error) this.#showLegend();
    const message = error ? this.locale.explain(error) : undefined;
    if (!message) this.dialogs.close();
    else {
      if (!this.dialogs.isOpen) this.tell({ text: message, tone: 'hint' });
      this.emit('game-error', { message });
    }
    return message;
  }
}
