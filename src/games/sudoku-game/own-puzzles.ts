import { nothing, type PropertyValues } from 'lit';
import type { Text } from '../../compiled/en/sudoku-game.js';
import { withoutHidden } from '../../core/options.js';
import { withOptions, type Request } from '../../shell/element/attributes.js';
import { GameElement } from '../../shell/element/game-element.js';
import { toolForKey } from '../../shell/element/game-tools.js';
import type { Note, Scene } from '../../shell/element/surface.js';
import { button, type Action } from '../../ui/button.js';
import { onFileDrop } from '../../ui/files.js';
import { textOfFile } from '../../import/files.js';
import { refuseImport } from '../../import/errors.js';
import { Composer } from './composer.js';
import { game } from './game.js';
import { puzzlesIn, type Written } from './logic/puzzle-text.js';
import { clashes, shapeOf } from './logic/shape.js';
import { refuse, rules, stateOf, type Options, type State } from './rules.js';

const GRID = 'M4 4h16v16H4zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16';
const MOST_MB = 5;

/** The half of sudoku-game that takes a player's own puzzles: typed, pasted or from a file. */
export abstract class OwnPuzzles extends withOptions(GameElement<State, Options, Text>, game) {
  /** While there is one, it has the board, and the game waits beneath. */
  protected composer?: Composer;
  /** As the page asks, as opposed to chosen in the settings. */
  #pageDiagonals = false;

  /** Hook: what a screen reader says of a cell. */
  protected abstract labelOf(cell: number): string;

  /** What the board shows. */
  protected get shown(): State {
    return this.composer?.state ?? this.state;
  }

  protected override async load(request: Request<Options>, signal: AbortSignal): Promise<void> {
    const { fromPage, puzzle, level } = request;
    if (fromPage) this.#pageDiagonals = request.options.diagonals;
    if (fromPage || !puzzle || level) return super.load(request, signal);
    const puzzles = puzzlesIn(puzzle);
    const [{ cells, diagonals: named }] = puzzles;
    const size = String(Math.sqrt(cells.length)) as Options['size'];
    const chosen =
      size === request.options.size ? request.options : this.optionsAt(size, request.options);
    const diagonals = named ?? chosen.diagonals;
    const state = stateOf(cells, diagonals);
    // On the grid, one of several can be chosen, and a clash is shown where it is.
    if (this.playable && puzzles.length > 1) return this.#compose(puzzles);
    if (this.playable && clashes(shapeOf(state), state.givens).length) {
      return this.#compose([{ cells, diagonals }]);
    }
    const plain = puzzles.length > 1 ? puzzle : cells.replaceAll('0', '.');
    await super.load({ ...request, options: { ...chosen, diagonals }, puzzle: plain }, signal);
  }

  /** Diagonals that were chosen for one size end with it. */
  protected optionsAt(size: Options['size'], options = this.options): Options {
    return withoutHidden(rules.options, { ...options, size, diagonals: this.#pageDiagonals });
  }

  protected typeTool(look?: string): Action {
    return { label: this.t('typeIn'), icon: GRID, look, run: () => this.#compose() };
  }

  protected stopComposing(): void {
    this.composer?.close();
    this.composer = undefined;
    this.tell();
  }

  protected override moreSettings(): unknown {
    return this.playable && !this.journey ? button(this.typeTool()) : nothing;
  }

  protected override shortcut(event: KeyboardEvent): boolean {
    if (!this.composer) return super.shortcut(event);
    const undo = toolForKey(event, undefined) === 'undo';
    if (undo) this.composer.undo();
    return undo;
  }

  /** @internal */
  override scene(told?: Note): Scene {
    const scene = super.scene(told);
    const { composer } = this;
    if (!composer) return scene;
    const note = told ?? composer.note();
    const [stats, panel, tools] = [composer.stats(), composer.panel(), composer.tools()];
    return { ...scene, over: false, note, stats, panel, tools };
  }

  protected override firstUpdated(changes: PropertyValues): void {
    super.firstUpdated(changes);
    const drop = onFileDrop(([file]) => this.#open(file), { when: () => this.#takesPuzzles });
    this.addEventListener('dragover', drop);
    this.addEventListener('drop', drop);
    this.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      const inField = event.composedPath()[0] instanceof HTMLInputElement;
      if (text && this.#takesPuzzles && !this.dialogs.isOpen && !inField) void this.#open(text);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.composer) this.stopComposing();
  }

  get #takesPuzzles(): boolean {
    return this.playable && this.controls === 'full' && !this.journey && !this.context.spectated;
  }

  async #compose(puzzles?: Written[]): Promise<void> {
    this.dialogs.close();
    this.player.close();
    this.composer ??= new Composer({
      t: this.t,
      grid: this.grid,
      dialogs: this.dialogs,
      saves: this.save !== 'off',
      changed: (cell) => {
        this.tell();
        if (cell !== undefined) this.announce(this.labelOf(cell));
      },
      open: (file) => this.#open(file),
      play: (state) => this.#play(state),
      leave: () => this.stopComposing(),
    });
    this.tell();
    this.focus({ preventScroll: true });
    if (puzzles) await this.composer.offer(puzzles);
  }

  async #open(source: string | File): Promise<void> {
    try {
      const options = { mostMB: MOST_MB, language: this.locale.lang, drawing: true };
      const text = source instanceof File ? await textOfFile(source, options, puzzlesIn) : source;
      if (text.includes('\0')) throw refuseImport('notText');
      if (text.length > MOST_MB * 1e6) throw refuse('fileTooBig', { max: MOST_MB });
      await this.#compose(puzzlesIn(text));
    } catch (error) {
      this.dialogs.close();
      this.#refused(error);
    }
  }

  async #play({ size, diagonals, givens }: State): Promise<void> {
    const options = { ...this.optionsAt(String(size) as Options['size']), diagonals };
    const error = await this.request(options, givens.join(''));
    if (error) this.#refused(error);
  }

  #refused(error: unknown): void {
    this.sound.play('bad');
    this.tell({ text: this.locale.explain(error), tone: 'hint' });
  }
}
