import { cellMove, parseCell } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import type { Point } from '../../shell/canvas/draw.js';
import { GameElement } from '../../shell/element/game-element.js';
import type { Gestures } from '../../shell/input/input.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { scaleNote } from '../../shell/look/sound.js';
import type { Layers } from '../../shell/canvas/frame.js';
import type { Stat } from '../../shell/element/surface.js';
import { game } from './game.js';
import { colourOf } from './gems.js';
import { BOMB, COIN, movesOf } from './logic/board.js';
import { burstAt, burstOf, RUSH_MOVES, type Burst, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/crystal-pop.js';
import { fall, shower, trayOf, View, type Motion } from './view.js';

const MOST_SHARDS = 60;

export class CrystalPop extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #view = new View();
  readonly #bursts = new Memo<Map<number, Burst>>();
  #motion?: Motion;
  /** The cell whose group is previewed, or -1. */
  #aim = -1;

  protected changed({ kind, previous, move, at }: Change<State>): void {
    const { state, t } = this;
    this.#aim = -1;
    this.#motion = kind === 'start' || kind === 'restart' ? shower(state, at) : undefined;
    if (kind !== 'move') return;
    const cell = parseCell(move, state.size, state.size);
    const burst = burstAt(previous, cell) as Burst;
    this.#motion = state.shuffled ? shower(state, at) : fall(previous, burst, cell, at);
    this.#shatter(previous, burst);
    this.announce(t('popped', { n: burst.gone.length, gain: state.gain, score: state.score }));
    if (state.shuffled) this.tell({ text: t('shuffled') });
  }

  protected override hinted({ move }: Advice): void {
    this.#aim = parseCell(move, this.state.size, this.state.size);
    this.grid.moveTo(this.#aim);
  }

  protected paint(layers: Layers): void {
    const cell = this.#aim < 0 ? (this.advice?.marks?.[0] ?? -1) : this.#aim;
    const burst = this.#burstAt(cell);
    this.#view.paint(layers, {
      state: this.state,
      motion: this.#motion,
      preview: burst && { burst, cell },
    });
  }

  protected override goal(): string {
    const { mode } = this.state;
    if (this.status === 'playing') return this.t(mode === 'rush' ? 'goal' : 'goal.clear');
    return this.t(this.status === 'lost' ? 'over.stuck' : `over.${mode}`);
  }

  protected override verdict(): string {
    if (this.state.mode === 'rush') return this.t('done');
    const nearly = this.status === 'lost' && this.match.outcome().stars > 0;
    return nearly ? this.t('nearly') : super.verdict();
  }

  protected override stats(): Stat[] {
    const { t } = this;
    const { score, gain, mode, moves, cells } = this.state;
    return [
      [t('score'), score],
      [t('gain'), `+${gain}`],
      mode === 'rush'
        ? [t('movesLeft'), RUSH_MOVES - moves]
        : [t('left'), cells.filter(Boolean).length],
    ];
  }

  protected override cells(): Cells {
    const { size, cells } = this.state;
    return {
      cols: size,
      count: cells.length,
      rect: trayOf(this.stage, size).rect,
      label: (cell) => {
        const name = this.t('names').split(',')[cells[cell]];
        const burst = this.#burstAt(cell);
        return burst ? this.t('worth', { name, n: burst.gone.length, gain: burst.gain }) : name;
      },
      choose: (cell) => this.input(cellMove(cell, size)),
      visit: (cell) => (this.#aim = cell),
    };
  }

  /** A finger previews while it is down, and can slide away without bursting anything. */
  protected override gestures(): Gestures {
    const aim = (point: Point | null): void => {
      const cell = point ? trayOf(this.stage, this.state.size).cellAt(point) : -1;
      if (cell !== this.#aim) this.stage.invalidate();
      this.#aim = cell;
    };
    return { hover: aim, press: aim, drag: aim, release: () => aim(null) };
  }

  #burstAt(cell: number): Burst | undefined {
    const { state } = this;
    const all = (): Map<number, Burst> => {
      const bursts = new Map<number, Burst>();
      for (const group of this.playersTurn ? movesOf(state) : []) {
        const burst = burstOf(state, group);
        for (const member of group) bursts.set(member, burst);
      }
      return bursts;
    };
    return this.#bursts.get([state], all).get(cell);
  }

  #shatter({ size, cells }: State, { gone }: Burst): void {
    const tray = trayOf(this.stage, size);
    const every = Math.ceil(gone.length / MOST_SHARDS);
    const count = Math.max(1, Math.min(7, Math.floor(MOST_SHARDS / gone.length)));
    const bomb = cells[gone[0]] === BOMB;
    const shards = { count, speed: tray.width * (bomb ? 0.8 : 0.4), size: tray.size * 0.32 };
    for (const cell of gone.filter((_, n) => n % every === 0)) {
      this.particles.burst(tray.centre(cell), { ...shards, colours: [colourOf(cells[cell])] });
    }
    const { sound } = this;
    sound.tone({ hz: 5200, to: 2600, ms: 140, wave: 'noise', gain: 0.35 });
    if (bomb) sound.tone({ hz: 140, to: 35, ms: 500, gain: 0.5 });
    if (gone.some((cell) => cells[cell] === COIN)) sound.play('coin', 1.5);
    // A bigger group rings a longer run of notes.
    for (let n = 0; n < Math.min(9, gone.length / 2 + 1); n++) {
      sound.tone({ hz: scaleNote(6 + n), ms: 240, gain: 0.09, delay: n * 38 });
    }
  }
}
