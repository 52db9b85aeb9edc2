import { html, nothing, unsafeCSS, type CSSResultGroup } from 'lit';
import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { button, type Action } from '../../ui/button.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { centreOf, contains } from '../../shell/canvas/draw.js';
import type { Pointed } from '../../shell/journey/guide.js';
import { FORWARD, PENCIL, PRINT } from '../../ui/icons.js';
import { digitOf, type Gestures } from '../../shell/input/input.js';
import { printSheets } from '../../shell/panels/print.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { JobController } from '../../shell/jobs/job-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { duration } from '../../shell/time/stopwatch.js';
import type { Stat } from '../../shell/element/surface.js';
import { logicDemo } from './demo.js';
import { game } from './game.js';
import keypadCss from './keypad.css?inline';
import { ERASER, keypad } from './keypad.js';
import { layoutOf } from './layout.js';
import { clashes, digitsIn, shapeOf } from './logic/shape.js';
import type { Step } from './logic/techniques.js';
import { OwnPuzzles } from './own-puzzles.js';
import { moveAt, readMove, SIZES, type Options, type State } from './rules.js';
import { PER_SHEET, sheetOf } from './sheet.js';
import { explain, jobs, type Lesson } from './solver.js';
import { SudokuView, type Scene } from './view.js';

export class SudokuGame extends OwnPuzzles {
  static override styles: CSSResultGroup = [OwnPuzzles.styles, unsafeCSS(keypadCss)];

  readonly #view = new SudokuView();
  readonly #printer = new JobController(this, jobs, game.Worker);
  #pencil = false;
  /** The last press was a mouse's. A finger has no buttons, so it only selects. */
  #mouse = false;
  #bounces = new Map<number, number>();
  /** The step of the hint that is on show. */
  #page = 0;

  constructor() {
    super();
    this.addEventListener(
      'pointerdown',
      ({ pointerType }) => (this.#mouse = pointerType === 'mouse'),
    );
  }

  protected changed({ kind, move, at }: Change<State>): void {
    const { state } = this;
    const { size, digits } = state;
    this.#bounces = new Map();
    if (kind === 'start') {
      this.#pencil = false;
      this.stopComposing();
      this.grid.moveTo(Math.max(0, digits.indexOf(0)));
    }
    if (kind !== 'move') return;
    const { cell, digit, pencil } = readMove(size, move);
    const shape = shapeOf(state);
    const clashing = clashes(shape, digits);
    this.grid.moveTo(cell);
    this.announce(this.labelOf(cell));
    if (pencil || !digit) return this.sound.play(digit ? 'tap' : 'back');
    this.#bounces.set(cell, at);
    if (clashing.includes(cell)) return this.sound.play('bad');
    this.sound.tone({ hz: scaleNote(digit + 1), wave: 'triangle' });
    // A ripple runs through each unit that this digit completed, or through the solved board.
    const whole = ({ cells }: { cells: number[] }): boolean =>
      cells.includes(cell) && cells.every((each) => digits[each] && !clashing.includes(each));
    const done =
      this.status === 'won'
        ? range(size * size)
        : shape.units.filter(whole).flatMap(({ cells }) => cells);
    for (const each of done) {
      const far = Math.hypot(
        (each % size) - (cell % size),
        Math.floor(each / size) - Math.floor(cell / size),
      );
      this.#bounces.set(each, at + 50 * far);
    }
    if (done.length) this.sound.play('coin');
  }

  protected override hinted({ move }: Advice): void {
    this.#pencil = false;
    this.#page = 0;
    this.grid.moveTo(readMove(this.state.size, move).cell);
    const { length } = (this.advice as Lesson).moments;
    if (length > 1 || (length && this.#fruit)) this.#turnTo(0);
  }

  protected override pointAt({ move }: Advice): Pointed {
    const { cell, digit } = readMove(this.state.size, move);
    if (cell !== this.grid.cursor) return centreOf(this.cells().rect(cell));
    if (digit && this.#pencil) return '.keys .btn:last-child';
    // The eraser follows the digits.
    return `.keys .btn:nth-child(${digit || this.state.size + 1})`;
  }

  protected paint(layers: Layers): void {
    if (this.composer) return this.#paint(layers, { state: this.shown, cursor: this.grid.cursor });
    const lesson = this.advice as Lesson | undefined;
    const moment = lesson?.moments[this.#page];
    this.#paint(layers, {
      state: this.state,
      cursor: this.status === 'playing' && !moment ? this.grid.cursor : -1,
      moment,
      wrong: moment ? [] : lesson?.marks,
      bounces: this.#bounces,
    });
  }

  protected override goal(): string {
    const { size, diagonals, digits } = this.state;
    if (!digits.includes(0)) return this.t(this.status === 'won' ? 'solved' : 'fullButWrong');
    const what = this.t(this.#fruit ? 'each.fruit' : 'each.digit');
    return this.t(size === 3 ? 'goal.3' : diagonals ? 'goal.diagonals' : 'goal.boxes', { what });
  }

  protected override verdict(): string {
    return this.t('solvedIn', { time: duration(this.match.stopwatch.elapsed) });
  }

  protected override stats(): Stat[] {
    const { state, t } = this;
    const bad = clashes(shapeOf(state), state.digits).length;
    const best = this.record?.best;
    return [
      [t('blanks'), state.digits.filter((digit) => !digit).length],
      [t('clashes'), bad, bad ? 'bad' : undefined],
      this.journey
        ? [t('changes'), state.changes]
        : [t('record'), best ? this.locale.text(duration(best)) : '–'],
    ];
  }

  protected override panel(): unknown {
    const { t, advice } = this;
    const { size, digits } = this.state;
    const tools = [
      { label: t('erase'), icon: ERASER, look: 'bare', run: () => this.#enter(0) },
      {
        label: t('pencil'),
        icon: PENCIL,
        look: 'bare',
        pressed: this.#pencil,
        run: () => this.#togglePencil(),
      },
    ];
    const resize = (to: Options['size']): Action => ({
      label: `${to}×${to}`,
      pressed: +to === size,
      run: () => +to === size || this.request(this.optionsAt(to)),
    });
    const keys = keypad({
      size,
      tools,
      fruit: this.#fruit,
      lit: advice ? readMove(size, advice.move).digit : 0,
      name: (digit) => this.#name(digit),
      spent: (digit) => digits.filter((each) => each === digit).length >= size,
      enter: (digit) => this.#enter(digit),
    });
    const extras = [
      ...(this.controls === 'full' ? [...SIZES.map(resize), this.typeTool()] : []),
      this.#printTool('bare'),
    ];
    if (this.journey) return keys;
    return html`${keys}
      <div class="row extras">${extras.map(button)}</div>`;
  }

  protected override moreHelp(): unknown {
    return this.playable ? button(this.#printTool()) : nothing;
  }

  protected override cells(): Cells {
    const { size } = this.shown;
    return {
      cols: size,
      count: size * size,
      rect: layoutOf(this.stage, size).rect,
      label: (cell) => this.labelOf(cell),
      choose: () => this.sound.play('tap'),
    };
  }

  protected override gestures(): Gestures {
    // In a level, a click that was meant to select must not cost a star.
    if (this.composer || this.journey || this.state.size > 3) return {};
    const tap: Gestures['tap'] = (press) => {
      const cells = this.cells();
      this.grid.tap(cells, press);
      const hit = contains(cells.rect(this.grid.cursor), press);
      if (hit && this.#mouse && press.button < 3) this.#enter(press.button + 1);
    };
    return { tap, allButtons: true };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    if (this.composer) return this.composer.key(event);
    const { key, code } = event;
    const digit = key === 'Backspace' || key === 'Delete' ? 0 : digitOf(event);
    if (this.status === 'won') {
      const dealsAgain = key === ' ' && !this.journey;
      if (dealsAgain) void (this.controls === 'full' ? this.newGame() : this.restart());
      return dealsAgain;
    }
    if (digit >= 0) this.#enter(digit);
    else if (code === 'KeyP') this.#togglePencil();
    else return false;
    return true;
  }

  protected override demos(): Demo[] {
    return [
      logicDemo(
        this.t,
        this.state,
        (step) => this.#words(step),
        (frame, scene) => this.#paint(frame, scene),
      ),
    ];
  }

  get #fruit(): boolean {
    return this.options.symbols === 'fruit' && !this.composer;
  }

  #paint(layers: Layers, scene: Omit<Scene, 'fruit'>): void {
    this.#view.paint(layers, { ...scene, fruit: this.#fruit });
  }

  #name(digit: number): string {
    return this.#fruit ? this.t('fruit').split('|')[digit - 1] : String(digit);
  }

  #words(step: Step): string {
    return this.locale.text(explain(step, (digit) => this.#name(digit)));
  }

  protected labelOf(cell: number): string {
    const { shown: state, t } = this;
    const { size, digits, givens, notes } = state;
    const digit = digits[cell];
    const clash = digit && shapeOf(state).peers[cell].some((peer) => digits[peer] === digit);
    const marks = digitsIn(notes[cell]).map((each) => this.#name(each));
    return [
      digit ? this.#name(digit) : t('blank'),
      givens[cell] && t('given'),
      clash && t('clash'),
      marks.length && `${t('pencil')}: ${marks.join(' ')}`,
      t('cell', { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 }),
    ]
      .filter(Boolean)
      .join('. ');
  }

  #turnTo(page: number): void {
    const { moments } = this.advice as Lesson;
    const next = {
      label: this.t('next'),
      icon: FORWARD,
      look: 'bare flip primary',
      run: () => this.#turnTo(page + 1),
    };
    this.#page = page;
    this.tell({
      text: this.#words(moments[page].step),
      tone: 'hint',
      action: moments[page + 1] && next,
    });
  }

  #togglePencil(): void {
    this.#pencil = !this.#pencil;
    this.sound.play('tap');
    this.announce(this.t(this.#pencil ? 'pencilOn' : 'pencilOff'));
  }

  #enter(digit: number): void {
    const { size, givens } = this.state;
    const { cursor } = this.grid;
    if (givens[cursor] && this.playersTurn) this.tell({ text: this.t('locked') });
    this.input(moveAt(size, cursor, digit, digit && this.#pencil ? '~' : '='));
  }

  #printTool(look?: string): Action {
    return { label: this.t('print'), icon: PRINT, look, run: () => this.#print() };
  }

  /** Prints this puzzle and more of its kind. The answers follow, unless hints are off. */
  async #print(): Promise<void> {
    const { puzzle } = this;
    const options = { ...this.options, size: String(this.state.size) as Options['size'] };
    const solved = await this.#printer.run('sheet', [puzzle, options, PER_SHEET]);
    if (!solved) return;
    const blank = solved.map((state) => ({ ...state, digits: state.givens }));
    const sheets = [
      { title: this.t('title'), picture: sheetOf(blank, this.#fruit) },
      { title: this.t('answers'), picture: sheetOf(solved, this.#fruit) },
    ];
    this.dialogs.close();
    try {
      printSheets(this.renderRoot, sheets.slice(0, this.hints === 'on' ? 2 : 1));
    } catch (error) {
      this.tell({ text: this.locale.explain(error), tone: 'hint' });
    }
  }
}
