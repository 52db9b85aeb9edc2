import { clamp, directionTo, range, type Direction } from '../../core/grid.js';
import { between } from '../../shell/canvas/between.js';
import {
  around,
  easeBack,
  easeInOut,
  easeOut,
  fillRound,
  fitLattice,
  inset,
  lerp,
  sprite,
  type Area,
  type Lattice,
} from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { paintHunter } from '../../shell/canvas/hunter.js';
import { Memo } from '../../shell/canvas/memo.js';
import {
  isUnderWay,
  type Frame,
  type Layers,
  type Painting,
  type Pose,
  type Posing,
} from '../../shell/canvas/frame.js';
import { Stamps } from '../../shell/canvas/stamps.js';
import { CALM, HUNGRY, PUPILS, ROCK, TRACK, WARNING } from './art.js';
import { CAUGHT, CELLS, distance, inDanger, SIDE, type State } from './logic/field.js';

export interface Scene {
  state: State;
  /** The position one turn earlier, to show how things moved, and when that turn was made. */
  before?: State;
  at: number;
  /** Marks the cells that an eater could reach. */
  danger?: boolean;
  /** Colours the ground as a chessboard. */
  chess?: boolean;
  hinted?: number;
  /** How many rows and columns are shown, if not all. */
  side?: number;
}

const HUNTER_MS = 140;
const EATER_MS = 220;
/** The last eater sets off at most this long after the first. */
const SPREAD_MS = 420;
const EATER_SIZE = 0.85;
const GROUND = { day: ['#f9e6bd', '#f0d6a0'], night: ['#54463f', '#483b37'] };
const CHESS = ['#fffaf0', '#6f86d8'];

/** The top-left square of the field, `side` cells wide. Its cells keep their numbers on the whole field. */
export interface Field extends Omit<Lattice, 'cellAt'> {
  cells: number[];
}

/** The side of the smallest such square that has nothing but rock around it. */
export function clearingSide({ rocks, eaters, hunter }: State): number {
  const used = range(CELLS).filter((cell) => !rocks[cell] || eaters.includes(cell));
  return (
    1 + Math.max(...[hunter, ...used].flatMap((cell) => [cell % SIDE, Math.floor(cell / SIDE)]))
  );
}

export function fieldOn(area: Area, side = SIDE): Field {
  const lattice = fitLattice(area, side, side, 6);
  const placeOf = (cell: number): number => Math.floor(cell / SIDE) * side + (cell % SIDE);
  return {
    ...lattice,
    cells: range(side * SIDE).filter((cell) => cell % SIDE < side),
    rect: (cell) => lattice.rect(placeOf(cell)),
    centre: (cell) => lattice.centre(placeOf(cell)),
  };
}

/** One eater's turn. */
interface Step {
  from: number;
  to: number;
  start: number;
  moving: boolean;
}

function paintTrack({ ctx }: Frame, field: Field, step: Step): void {
  const [from, to] = [step.from, step.to].map(field.centre);
  paintFigure(ctx, TRACK, from, field.size, 1, Math.atan2(to.y - from.y, to.x - from.x));
}

/** Paints the field. Ground, rocks and eaters are drawn once for each size, then only copied. */
export class View {
  readonly #ground = new Memo<HTMLCanvasElement>();
  readonly #tiles = new Stamps();
  readonly #eaters = new Stamps();

  paint(layers: Layers, scene: Scene): void {
    const { state, before = state, at } = scene;
    const field = fieldOn(layers, scene.side);
    const gap = Math.min(50, SPREAD_MS / state.eaters.length);
    const steps = state.eaters.flatMap((to, n): Step[] => {
      const from = before.eaters[n];
      const start = to === CAUGHT ? at + HUNTER_MS / 2 : at + HUNTER_MS + n * gap;
      const moving = from !== to && isUnderWay(layers, start, EATER_MS);
      return from === CAUGHT ? [] : [{ from, to, start, moving }];
    });
    const flipping = steps.filter(
      ({ from, moving }) => moving && state.rocks[from] !== before.rocks[from],
    );
    const walking = steps.filter(({ from, to }) => to !== CAUGHT && to !== from);
    const putRock = (frame: Frame, cell: number): void =>
      this.#tiles.on(frame, field.size)(ROCK, field.centre(cell), scene.chess ? 0.6 : 1);
    const animate = ({ start }: Step, cell: number, pose: Posing['pose'], paint: Painting): void =>
      layers.posed(
        inset(field.rect(cell), -field.size / 10),
        { at: start, ms: EATER_MS, pose },
        paint,
      );

    layers.whole((frame) => {
      const soil = scene.chess ? CHESS : GROUND[frame.palette.dark ? 'night' : 'day'];
      this.#paintGround(frame, field, soil);
      for (const cell of field.cells) {
        if (state.rocks[cell] && !flipping.some(({ from }) => from === cell)) putRock(frame, cell);
      }
      this.#paintMarks(frame, field, scene);
      for (const step of walking) if (!step.moving) paintTrack(frame, field, step);
    });
    for (const step of flipping) {
      const pose = (t: number): Pose => ({ scaleX: state.rocks[step.from] ? easeBack(t) : 1 - t });
      animate(step, step.from, pose, (frame) => putRock(frame, step.from));
    }
    for (const step of walking.filter(({ moving }) => moving)) {
      const pose = (t: number): Pose => ({ opacity: Number(t >= 0.5) });
      animate(step, step.from, pose, (frame) => paintTrack(frame, field, step));
    }
    const hunter = [before.hunter, state.hunter].map(field.centre);
    layers.part(around(hunter, field.size * 0.75), (frame) => paintWalker(frame, field, scene));
    for (const step of steps) this.#layEater(layers, field, state, step);
  }

  #layEater(layers: Layers, field: Field, { hunter }: State, step: Step): void {
    const { size } = field;
    const { from, to, start, moving } = step;
    if (to === CAUGHT && !moving) return;
    const place = field.centre(to === CAUGHT ? from : to);
    const [origin, prey] = [from, hunter].map(field.centre);
    const scale = to === hunter ? 1.35 : 1;
    const pose = (time: number): Pose => {
      const t = moving ? time : 1;
      if (to === CAUGHT) return { y: -t * size, scaleX: 1 - t };
      const { x, y } = between(origin, place, easeInOut(t));
      const hop = size * Math.sin(t * Math.PI) * 0.2;
      return { x: x - place.x, y: y - place.y - hop, scaleX: lerp(1 / scale, 1, t) };
    };
    const area = around([place], (size * scale) / 2);
    layers.posed(area, { at: start, ms: EATER_MS, pose }, (frame) => {
      const put = this.#eaters.on(frame, size * EATER_SIZE);
      if (to === CAUGHT) return put(CALM, place);
      const look = (offset: number): number => clamp(offset / size, -1, 1) * size * 0.04;
      const eyes = { x: place.x + look(prey.x - place.x), y: place.y + look(prey.y - place.y) };
      put(distance(to, hunter) <= 2 ? HUNGRY : CALM, place, scale);
      paintFigure(frame.ctx, PUPILS, eyes, size * EATER_SIZE * scale);
    });
  }

  #paintMarks(frame: Frame, field: Field, { state, danger, hinted }: Scene): void {
    const { ctx, palette } = frame;
    const { size } = field;
    for (const cell of danger ? field.cells : []) {
      // A rock with nobody on it cannot be entered, so it needs no warning.
      const closed = state.rocks[cell] && cell !== state.hunter && !state.eaters.includes(cell);
      if (inDanger(state, cell) && !closed)
        this.#tiles.on(frame, size)(WARNING, field.centre(cell));
    }
    if (hinted === undefined) return;
    fillRound(ctx, inset(field.rect(hinted), 1), size / 5, '#2451e666');
    ctx.lineWidth = size / 12;
    ctx.strokeStyle = palette.focus;
    ctx.stroke();
  }

  #paintGround({ ctx, ratio, palette, snap }: Frame, field: Field, colours: string[]): void {
    const { size } = field;
    const rim = inset(field, -snap(6));
    const { x, y, width, height } = rim;
    const paint = (ground: CanvasRenderingContext2D): void => {
      ground.translate(-x, -y);
      fillRound(ground, rim, 14, palette.dark ? '#8a5f3c' : '#b9773f');
      fillRound(ground, field, 8, colours[0]);
      ground.clip();
      for (const cell of field.cells) {
        if (distance(0, cell) % 2) fillRound(ground, field.rect(cell), 0, colours[1]);
        const grit: Shape[] = [
          ['#8a73502b', 24, 14, 5, 3],
          ['#8a73502b', -18, 26, 3],
        ];
        paintFigure(ground, grit, field.centre(cell), size, 1, cell * cell);
      }
    };
    const picture = this.#ground.get([x, y, size, ratio, colours, palette.dark], () =>
      sprite({ width, height, ratio }, paint),
    );
    ctx.drawImage(picture, x, y, width, height);
  }
}

/** Paints the hunter on his way, or hopping on the spot if he waits. */
function paintWalker(frame: Frame, field: Field, { state, before, at }: Scene): void {
  const from = (before ?? state).hunter;
  const t = before ? frame.progress(at, HUNTER_MS) : 1;
  const moved = from !== state.hunter;
  const facing: Direction = moved ? directionTo(from, state.hunter, SIDE) : 'D';
  const { x, y } = between(field.centre(from), field.centre(state.hunter), easeOut(t));
  const hop = moved ? 0 : Math.sin(t * Math.PI) * field.size * 0.12;
  paintHunter(frame.ctx, { x, y: y - hop }, field.size * 1.05, facing, moved ? t : 0);
}
