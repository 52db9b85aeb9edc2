import { html, nothing, type TemplateResult } from 'lit';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Text } from '../../compiled/en/sudoku-game.js';
import { clamp } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import type { Note, Stat } from '../../shell/element/surface.js';
import type { CellGrid } from '../../shell/input/cell-grid.js';
import { digitOf } from '../../shell/input/input.js';
import { button, type Action } from '../../ui/button.js';
import { fileButton } from '../../ui/files.js';
import { BACK, CLOSE, FORWARD, PLAY, SETTINGS, TRASH, UNDO } from '../../ui/icons.js';
import type { Dialogs } from '../../ui/dialogs.js';
import { ERASER, keypad } from './keypad.js';
import type { Written } from './logic/puzzle-text.js';
import { clashes, shapeOf, type Size } from './logic/shape.js';
import { SIZES, stateOf, type State } from './rules.js';
import { TypedGrid } from './typed-grid.js';
import { numberField, tickField } from '../../ui/fields.js';
import { TABLE_FILES } from '../../import/files.js';

const PUZZLE_FILES = `${TABLE_FILES},.sdk,.sdm,.ss`;

export interface ComposerHost {
  t: Translate<Text> & Translate<ShellText>;
  grid: CellGrid;
  dialogs: Dialogs;
  saves: boolean;
  /** Shows the new state, and perhaps reads a cell out. */
  changed(cell?: number): void;
  open(file: File): unknown;
  play(state: State): unknown;
  leave(): void;
}

/** Typing a puzzle into the grid itself, or choosing one of a file's, before it is played. */
export class Composer {
  readonly #host: ComposerHost;
  #typed: TypedGrid;
  #diagonals = false;
  /** The puzzles of the last text, if it had several, and the place of the one on show. */
  #choice?: { puzzles: Written[]; place: number };

  constructor(host: ComposerHost) {
    this.#host = host;
    this.#typed = new TypedGrid(9, host.saves, host.changed);
    host.grid.moveTo(0);
  }

  get state(): State {
    return stateOf(this.#typed.cells, this.#diagonals);
  }

  /** Puts the first on the grid, and lets the others be chosen. */
  offer(puzzles: Written[]): Promise<void> {
    this.#choice = puzzles.length > 1 ? { puzzles, place: 0 } : undefined;
    return this.#show(puzzles[0]);
  }

  close(): void {
    this.#typed.close();
  }

  note(): Note {
    const { t } = this.#host;
    if (this.#clashes) return { text: t('typedClash'), tone: 'hint' };
    const count = this.#choice?.puzzles.length;
    return { text: count ? t('choosePuzzle', { n: count }) : t('typeGoal') };
  }

  stats(): Stat[] {
    const { t } = this.#host;
    const bad = this.#clashes;
    const { puzzles, place = 0 } = this.#choice ?? {};
    const which: Stat[] = puzzles ? [[t('puzzleNumber'), `${place + 1}/${puzzles.length}`]] : [];
    return [
      ...which,
      [t('given'), this.state.givens.filter(Boolean).length],
      [t('clashes'), bad, bad ? 'bad' : undefined],
    ];
  }

  panel(): unknown {
    const { t } = this.#host;
    const { size, digits } = this.state;
    const skip = { label: t('blank'), icon: ERASER, look: 'bare', repeats: true };
    return keypad({
      size,
      tools: [{ ...skip, run: () => this.#write(0) }, ...this.#turners()],
      fruit: false,
      lit: 0,
      name: String,
      spent: (digit) => digits.filter((each) => each === digit).length >= size,
      enter: (digit) => this.#write(digit),
    });
  }

  tools(): Action[] {
    const { t, dialogs, leave, play } = this.#host;
    const typed = this.#typed;
    const more = (): void => dialogs.open(t('typeIn'), () => this.#settings());
    return [
      { label: t('close'), icon: CLOSE, run: leave },
      {
        label: t('undo'),
        icon: UNDO,
        look: 'flip',
        repeats: true,
        disabled: !typed.canUndo,
        run: () => this.undo(),
      },
      { label: t('clear'), icon: TRASH, run: () => this.#edit(() => typed.fill(), 0) },
      { label: t('sizeOrFile'), icon: SETTINGS, run: more },
      { label: t('apply'), icon: PLAY, look: 'primary', run: () => play(this.state) },
    ];
  }

  key(event: KeyboardEvent): boolean {
    const { grid, leave, play } = this.#host;
    const { key } = event;
    const digit = key === ' ' || key === '.' ? 0 : digitOf(event);
    const erase = (cell: number): void => this.#edit(() => this.#typed.write(cell, 0), cell);
    if (digit >= 0 && digit <= this.#typed.size) this.#write(digit);
    else if (key === 'Backspace') erase(Math.max(0, grid.cursor - 1));
    else if (key === 'Delete') erase(grid.cursor);
    else if (key === 'Enter') play(this.state);
    else if (key === 'Escape') leave();
    else return false;
    return true;
  }

  undo(): void {
    this.#edit(() => this.#typed.undo(), this.#host.grid.cursor);
  }

  get #clashes(): number {
    const { state } = this;
    return clashes(shapeOf(state), state.digits).length;
  }

  /** The cursor moves on, so that a row is typed as it is read. */
  #write(digit: number): void {
    const { grid, changed } = this.#host;
    const cell = grid.cursor;
    this.#typed.write(cell, digit);
    grid.moveTo(Math.min(cell + 1, this.#typed.size ** 2 - 1));
    changed(cell);
  }

  #edit(change: () => void, cursor: number): void {
    change();
    this.#host.grid.moveTo(cursor);
    this.#host.changed(cursor);
  }

  #resize(size: Size): void {
    const { saves, changed, grid } = this.#host;
    if (size === this.#typed.size) return;
    this.#typed.close();
    this.#typed = new TypedGrid(size, saves, changed);
    this.#diagonals = false;
    grid.moveTo(0);
  }

  async #show({ cells, diagonals }: Written): Promise<void> {
    this.#resize(Math.sqrt(cells.length) as Size);
    this.#diagonals = !!diagonals;
    const typed = this.#typed;
    // Undo must know what this replaces.
    await typed.opened();
    this.#edit(() => typed.fill(cells), 0);
  }

  #turnTo(place: number): void {
    const choice = this.#choice;
    if (!choice) return;
    choice.place = clamp(Math.round(place) || 0, 0, choice.puzzles.length - 1);
    void this.#show(choice.puzzles[choice.place]);
  }

  #turners(): Action[] {
    if (!this.#choice) return [];
    const { t } = this.#host;
    const { puzzles, place } = this.#choice;
    const turner = (label: string, icon: string, to: number): Action => ({
      label,
      icon,
      look: 'bare',
      repeats: true,
      disabled: !puzzles[to],
      run: () => this.#turnTo(to),
    });
    return [
      turner(t('previousPuzzle'), BACK, place - 1),
      turner(t('nextPuzzle'), FORWARD, place + 1),
    ];
  }

  #numberField(): unknown {
    if (!this.#choice) return nothing;
    const { puzzles, place } = this.#choice;
    const pick = (typed: string): void => this.#turnTo(parseFloat(typed) - 1);
    return numberField(this.#host.t('puzzleNumber'), String(place + 1), [1, puzzles.length], pick);
  }

  #settings(): TemplateResult {
    const { t, changed, open } = this.#host;
    const { size } = this.#typed;
    const resize = (to: string): Action => ({
      label: `${to}×${to}`,
      pressed: +to === size,
      run: () => this.#resize(+to as Size),
    });
    const toggle = (): void => {
      this.#diagonals = !this.#diagonals;
      changed();
    };
    const diagonals = tickField(t('opt.diagonals'), this.#diagonals, toggle);
    return html`<div class="row">${SIZES.map(resize).map(button)}</div>
      ${size > 3 ? diagonals : nothing} ${this.#numberField()}
      ${fileButton(t('openFile'), PUZZLE_FILES, ([file]) => open(file))}`;
  }
}
