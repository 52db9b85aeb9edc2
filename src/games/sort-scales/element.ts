import { clamp } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import { centreOf, contains, type Point } from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { withOptions } from '../../shell/element/attributes.js';
import type { Change } from '../../shell/element/engine-controller.js';
import { GameElement } from '../../shell/element/game-element.js';
import type { Stat } from '../../shell/element/surface.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import type { Gestures } from '../../shell/input/input.js';
import type { Pointed } from '../../shell/journey/guide.js';
import { scaleNote } from '../../shell/look/sound.js';
import { button } from '../../ui/button.js';
import { CHECK } from '../../ui/icons.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { demosOf } from './demos.js';
import { game } from './game.js';
import { layoutOf, type Layout } from './layout.js';
import { countOrders, isKnown, isLighter } from './logic/order.js';
import {
  candidates,
  firstDoubt,
  isSearch,
  letterOf,
  MOVES,
  type Options,
  type State,
} from './rules.js';
import { poseOf, resultOf, sceneOf } from './scene.js';
import { boundOf, lettersOf } from './solver.js';
import { CounterView, type Pose } from './view.js';
import type { Text } from '../../compiled/en/sort-scales.js';

const WEIGH_MS = 600;
const SLIDE_MS = 240;
/** A press that has gone this far is a drag, and no longer a tap. */
const DRAG_PX = 24;

export class SortScales extends withOptions(GameElement<State, Options, Text>, game) {
  readonly #view = new CounterView();
  readonly #orders = new Memo<number>();
  #picked?: number;
  #held?: { id: number; parcel: number; from: number; x?: number };
  #motion!: { before: Pose; at: number; ms: number };

  protected changed({ kind, previous, at }: Change<State>): void {
    const { state, t } = this;
    const weighing = kind === 'move' ? state.weighings[previous.weighings.length] : undefined;
    const before = kind === 'start' ? poseOf(state) : this.#poseWith(previous);
    this.#motion = { before, at, ms: weighing ? WEIGH_MS : SLIDE_MS };
    this.#picked = this.#held = undefined;
    if (kind !== 'move' || state.won) return;
    if (!weighing) {
      this.sound.play('step');
      return this.announce(t('shelf', { row: state.row.map(letterOf).join(', ') }));
    }
    this.sound.play('tap');
    this.sound.tone({
      hz: scaleNote(weighing.tilt > 0 ? 9 : 7),
      ms: 400,
      gain: 0.08,
      delay: WEIGH_MS / 2,
    });
    const [a, b] = weighing.pans;
    const known = isSearch(state.mode)
      ? !candidates(previous).includes(b)
      : isKnown(previous.order, a, b);
    const result = this.locale.text(resultOf(weighing));
    this.tell({ text: known ? t('knewThat', { result }) : result });
  }

  protected override hinted({ move, marks = [] }: Advice): void {
    this.#pick(/[@!]/.test(move) ? marks[0] : undefined);
  }

  protected override pointAt({ move, marks = [] }: Advice): Pointed {
    const { places, tags } = this.#layout;
    const picked = this.#picked;
    const at = (parcel: number): Point => centreOf(places[this.state.row.indexOf(parcel)]);
    if (!marks.length) return '.panel .primary';
    if (picked === undefined) return at(marks[0]);
    if (!marks.includes(picked)) return at(picked);
    if (marks.length > 1) return at(marks[marks[0] === picked ? 1 : 0]);
    return move.includes('@') ? centreOf(tags[advisedPlace(move)]) : '.panel .primary';
  }

  protected paint(layers: Layers): void {
    const { state, advice } = this;
    const [picked, held] = [this.#picked, this.#held];
    const advised = advice && advice.marks?.[0] === picked ? advisedPlace(advice.move) : undefined;
    this.#view.paint(layers, {
      ...sceneOf(this.t, state),
      ...this.#poseWith(state),
      ...this.#motion,
      picked,
      lit: advice?.marks,
      offered: state.mode === 'sort' && picked !== undefined ? { advised } : undefined,
      dragged: held?.x === undefined ? undefined : { parcel: held.parcel, x: held.x },
    });
  }

  protected override goal(): string {
    const { t, state } = this;
    if (state.won) return t(`won.${state.mode === 'find-sorted' ? 'find' : state.mode}`);
    if (this.#picked === undefined) return t(`goal.${state.mode}`);
    return t(state.mode === 'sort' ? 'picked.sort' : 'picked.heaviest', {
      a: letterOf(this.#picked),
    });
  }

  protected override stats(): Stat[] {
    const { t, state } = this;
    const orders = (): number => this.#orders.get([state.order], () => countOrders(state.order));
    return [
      [t('moves'), this.match.moveCount],
      [t('par'), boundOf(state)],
      state.mode === 'sort' ? [t('orders'), orders()] : [t('candidates'), candidates(state).length],
    ];
  }

  protected override panel(): unknown {
    const { mode } = this.state;
    if (isSearch(mode)) return super.panel();
    const label = this.t(mode === 'sort' ? 'say.sort' : 'say.heaviest');
    return button({ label, icon: CHECK, look: 'primary', run: () => this.#saySo() });
  }

  protected override cells(): Cells {
    const { row, mode } = this.state;
    const { cols, places, tags } = this.#layout;
    const rects = mode === 'sort' ? [...places, ...tags] : places;
    return {
      cols,
      count: rects.length,
      rect: (cell) => rects[cell],
      label: (cell) =>
        cell < row.length
          ? this.#describe(row[cell])
          : this.t('place', { n: cell - row.length + 1 }),
      selected: (cell) => cell < row.length && row[cell] === this.#picked,
      choose: (cell) =>
        cell < row.length ? this.#choose(row[cell]) : this.#place(this.#picked, cell - row.length),
    };
  }

  protected override gestures(): Gestures {
    if (this.state.mode !== 'sort' || !this.playersTurn) return {};
    const { places } = this.#layout;
    return {
      press: (press) => {
        const parcel = this.state.row[places.findIndex((place) => contains(place, press))];
        if (parcel !== undefined) this.#held = { id: press.id, parcel, from: press.x };
      },
      drag: ({ id, x }) => {
        const held = this.#held;
        if (held?.id !== id || (held.x === undefined && Math.abs(x - held.from) < DRAG_PX)) return;
        held.x = clamp(x, places[0].x, this.stage.width - places[0].x - 1);
        this.requestUpdate();
      },
      release: ({ id }) => {
        if (this.#held?.id !== id) return;
        const { parcel, x } = this.#held;
        this.#held = undefined;
        if (x !== undefined) this.#place(parcel, Math.floor((x - places[0].x) / places[0].width));
      },
    };
  }

  protected override onKey({ key }: KeyboardEvent): boolean {
    if (key !== 'Escape' || this.#picked === undefined) return false;
    this.#pick(undefined);
    return true;
  }

  protected override demos(): Demo[] {
    return demosOf(
      this.t,
      this.locale.text,
      this.#view,
      this.match.log.stateAt(0),
      this.match.puzzle,
    );
  }

  get #layout(): Layout {
    return layoutOf(this.stage, this.state.row.length, !isSearch(this.state.mode));
  }

  /** A parcel that has been picked waits alone on the left pan. */
  #poseWith(state: State): Pose {
    return this.#picked === undefined
      ? poseOf(state)
      : { row: state.row, pans: [this.#picked], tilt: 0 };
  }

  #describe(parcel: number): string {
    const { t, state } = this;
    const a = letterOf(parcel);
    if (state.mode !== 'sort')
      return t(candidates(state).includes(parcel) ? 'parcel' : 'parcel.out', { a });
    const heavier = state.row.filter((other) => isLighter(state.order, parcel, other));
    return heavier.length
      ? t('parcel.lighter', { a, others: heavier.map(letterOf).join(', ') })
      : t('parcel', { a });
  }

  #pick(parcel: number | undefined): void {
    this.#motion = { before: this.#poseWith(this.state), at: performance.now(), ms: WEIGH_MS };
    this.#picked = parcel;
    this.requestUpdate();
  }

  #choose(parcel: number): void {
    const picked = this.#picked;
    if (!this.playersTurn) return;
    if (isSearch(this.state.mode)) return this.input(MOVES.test(parcel));
    if (picked !== undefined && picked !== parcel) {
      const { marks = [], move = '' } = this.advice ?? {};
      const advised = marks.includes(picked) && marks.includes(parcel);
      return this.input(advised ? move : MOVES.weigh(picked, parcel));
    }
    this.#pick(picked === parcel ? undefined : parcel);
    this.sound.play(picked === parcel ? 'back' : 'tap');
    if (!this.advice) this.tell();
  }

  #place(parcel: number | undefined, place: number): void {
    if (!this.playersTurn) return;
    if (parcel === undefined) this.tell({ text: this.t('pickFirst') });
    else if (this.state.row[place] === parcel) this.#pick(undefined);
    else this.input(MOVES.place(parcel, place));
  }

  /** Claims the win, or says what the weighings have not yet shown. */
  #saySo(): void {
    const { t, state } = this;
    const picked = this.#picked;
    const object = (text: string): void => {
      this.sound.play('bad');
      this.tell({ text, tone: 'hint' });
    };
    if (state.mode === 'sort') {
      const doubt = firstDoubt(state);
      if (!doubt) return this.input(MOVES.done);
      return object(t(isKnown(state.order, ...doubt) ? 'wrongWay' : 'notProved', lettersOf(doubt)));
    }
    if (picked === undefined) return object(t('pickFirst'));
    const rival = candidates(state).find((other) => other !== picked);
    if (rival === undefined) this.input(MOVES.name(picked));
    else object(t('rival', { a: letterOf(rival) }));
  }
}

/** The place that a move such as `C@2` names, from 0. */
function advisedPlace(move: string): number {
  return Number(move.split('@')[1]) - 1;
}
