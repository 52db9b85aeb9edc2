import { unsafeCSS, type CSSResultGroup } from 'lit';
import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import type { Pointed } from '../../shell/journey/guide.js';
import type { Rival } from '../../shell/canvas/rival.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { easeOut, type Lattice } from '../../shell/canvas/draw.js';
import { GameElement } from '../../shell/element/game-element.js';
import { HUES } from '../../shell/canvas/hues.js';
import { digitOf, type Gestures } from '../../shell/input/input.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Stat } from '../../shell/element/surface.js';
import { contestDemo, countDemo, waveDemo } from './demos.js';
import { game } from './game.js';
import { placeBoards, placeWithRival } from './layout.js';
import { isFilled } from './logic/board.js';
import paletteCss from './palette.css?inline';
import { palette } from './palette.js';
import { layPortrait, rivalOf } from './rival.js';
import { boardOf, colourChoices, homeOf, isAlone, isForTwo, moveLimit, owned } from './rules.js';
import type { Options, State } from './rules.js';
import { colourName } from './solver.js';
import type { Text } from '../../compiled/en/flood-it.js';
import {
  areaOf,
  BoardView,
  floodOf,
  paintHome,
  paintTitle,
  titleOf,
  waveMs,
  type Flood,
} from './view.js';

/** Shortest solutions are counted on boards of at most this many cells. */
const COUNTABLE = 36;

export class FloodIt extends withOptions(GameElement<State, Options, Text>, game) {
  static override styles: CSSResultGroup = [GameElement.styles, unsafeCSS(paletteCss)];

  #view!: BoardView;
  /** Each side's area, and when its wave began. */
  #floods: (Flood & { at: number })[] = [];
  #hintedAt = 0;
  #rival?: Rival;

  protected changed({ kind, previous, move, by, at }: Change<State>): void {
    const { state, t } = this;
    this.#rival = rivalOf(state, at);
    if (kind === 'start') this.#view = new BoardView(state.first);
    const flood = (side: number, from: State, since: number): Flood & { at: number } => ({
      ...floodOf(boardOf(state, side), boardOf(from, side), homeOf(state, side)),
      at: since,
    });
    if (kind !== 'move') {
      this.#floods = range(isAlone(state.mode) ? 1 : 2).map((side) =>
        flood(side, state, -Infinity),
      );
      return;
    }
    const side = previous.turn;
    this.#floods[side] = flood(side, previous, at);
    const total = owned(state, side);
    const n = total - owned(previous, side);
    // The notes climb as the board fills, and a bigger catch plays more of them.
    const base = Math.round((total / state.first.cells.length) * 7) - (by === 'computer' ? 3 : 0);
    for (const note of range(Math.min(4, 1 + Math.floor(Math.sqrt(n))))) {
      this.sound.tone({ hz: scaleNote(base + note), gain: 0.1, delay: note * 55 });
    }
    this.announce(t('painted', { who: this.#side(side), colour: colourName(+move - 1), n, total }));
  }

  protected override preview(): number {
    return 450;
  }

  protected override hinted(): void {
    this.#hintedAt = performance.now();
  }

  protected override pointAt({ move }: Advice): Pointed {
    return `.pots .btn:nth-child(${move})`;
  }

  protected paint(layers: Layers): void {
    const { mode, target, turn } = this.state;
    const lattices = this.#lattices();
    const view = this.#view;
    const marks = this.advice?.marks;
    layers.still([view, marks], (frame) => {
      for (const lattice of lattices) view.tray(frame, lattice, HUES[target]?.fill);
      if (!marks) return;
      const strength = easeOut(frame.progress(this.#hintedAt, 200));
      view.spotlight(frame, lattices[turn] ?? lattices[0], marks, strength);
    });
    this.#floods.forEach((flood, side) => {
      const lattice = lattices[side] ?? lattices[0];
      const dark = mode === 'duel' && side === 1;
      layers.part(areaOf(lattice, flood), (frame) => {
        view.flood(frame, lattice, flood, frame.progress(flood.at, waveMs(flood)), dark);
        paintHome(frame, lattice, flood, dark);
      });
      if (mode !== 'race') return;
      const moving = this.status === 'playing' && side === turn;
      layers.part(titleOf(lattice), (frame) =>
        paintTitle(frame, lattice, this.#side(side), moving),
      );
    });
    if (!this.#rival) return;
    const [, seat] = placeWithRival(layers, this.state.first, lattices.length);
    layPortrait(layers, this.#rival, seat, HUES[this.#floods[1].colour].fill);
  }

  protected override goal(): string {
    const { t } = this;
    const { mode, target, turn, opponent, idle } = this.state;
    if (this.status === 'lost' && isAlone(mode)) return t('outOfMoves');
    if (this.status !== 'playing' && idle) return t('stalled');
    if (this.status !== 'playing') return t(mode === 'duel' ? 'over.duel' : 'over');
    if (mode === 'solo') return t('goal');
    if (mode === 'target') return t('goal.target', { colour: colourName(target) });
    const goal = t(
      mode === 'race' ? 'goal.race' : `goal.duel.${opponent === 'human' && turn ? 1 : 0}`,
    );
    return opponent === 'human' ? `${this.#side(turn)}: ${goal}` : goal;
  }

  protected override stats(): Stat[] {
    const { state, t } = this;
    const { moveCount } = this.match;
    const { length } = state.first.cells;
    const cells = this.#floods.map(({ rings }) => rings.flat().length);
    if (!isAlone(state.mode)) {
      const third: Stat =
        state.mode === 'duel' ? [t('toWin'), (length >> 1) + 1] : [t('moves'), moveCount];
      return [...cells.map((n, side): Stat => [this.#side(side), n]), third];
    }
    const limit = moveLimit(
      state,
      this.match.parSettled ? this.match.par?.moves.length : undefined,
    );
    return [
      [t('moves'), limit < Infinity ? `${moveCount}/${limit}` : moveCount],
      [t('cells'), `${cells[0]}/${length}`],
      this.parStat(),
    ];
  }

  protected override panel(): unknown {
    const { state } = this;
    return palette({
      colours: state.first.colours,
      allowed: colourChoices(this.playersTurn ? state : { ...state, turn: 0 }),
      lit: +(this.advice?.move ?? 0) - 1,
      name: (colour) => this.locale.text(colourName(colour)),
      choose: (colour) => this.#choose(colour),
    });
  }

  protected override cells(): Cells {
    const { state, t } = this;
    const side = this.#twoPlayers ? state.turn : 0;
    const { cols, cells } = boardOf(state, side);
    const lattices = this.#lattices();
    const mine = new Set(this.#floods[side].rings.flat());
    return {
      cols,
      count: cells.length,
      rect: (lattices[side] ?? lattices[0]).rect,
      label: (cell) => {
        const place = t('cell', { row: Math.floor(cell / cols) + 1, col: (cell % cols) + 1 });
        return `${this.locale.text(colourName(cells[cell]))}. ${place}`;
      },
      selected: (cell) => mine.has(cell),
      choose: (cell) => this.#choose(cells[cell]),
    };
  }

  protected override gestures(): Gestures {
    return {
      tap: (press) =>
        this.#lattices().forEach((lattice, side) => {
          const cell = lattice.cellAt(press);
          if (cell < 0) return;
          this.grid.moveTo(cell);
          this.#choose(boardOf(this.state, side).cells[cell]);
        }),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    if (digit > 0) this.#choose(digit - 1);
    return digit > 0;
  }

  protected override demos(): Demo[] {
    const { t } = this;
    const { par } = this.match;
    const { first, boards, target } = this.state;
    const view = this.#view;
    const fresh = this.state.mode === 'duel' || isFilled(boards[0]);
    const demos: Demo[] = [waveDemo(t, view, fresh ? first : boards[0])];
    if (par) demos.push(contestDemo(t, view, first, par.moves));
    if (first.cells.length <= COUNTABLE) demos.push(countDemo(t, view, first, target));
    return demos;
  }

  get #twoPlayers(): boolean {
    return isForTwo(this.options);
  }

  #lattices(): Lattice[] {
    const { first, boards } = this.state;
    if (this.#rival) return placeWithRival(this.stage, first, boards.length)[0];
    return placeBoards(this.stage, first, boards.length);
  }

  #side(side: number): string {
    return this.#twoPlayers ? this.t('player', { n: side + 1 }) : this.t(side ? 'computer' : 'you');
  }

  #choose(colour: number): void {
    const { state } = this;
    if (this.playersTurn && state.mode === 'duel' && !colourChoices(state).includes(colour)) {
      this.tell({ text: this.t('taken') });
    }
    this.input(String(colour + 1));
  }
}
