import { DIRECTIONS, DX, DY, range, type Direction } from '../../core/grid.js';
import {
  easeBack,
  easeOut,
  fillCircle,
  fillRound,
  fitLattice,
  inset,
  label,
  sprite,
  TAU,
  type Area,
  type Lattice,
  type Point,
} from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame } from '../../shell/canvas/stage.js';
import { snakesOf, wayTo, type Snake, type State } from './logic/field.js';
import { placeOf } from './logic/loop.js';
import {
  angleOf,
  COATS,
  paintApple,
  paintBody,
  paintHead,
  strokeRuns,
  Track,
} from './snake-art.js';

export interface Scene {
  state: State;
  /** The position one tick ago, or `state` if there is nothing to glide from. */
  previous: State;
  /** How far the glide is, from 0 to 1. */
  phase: number;
  /** For each snake, a turn that waits for its tick. The eyes show it at once. */
  turns?: readonly (Direction | undefined)[];
  route?: readonly number[];
  loop?: boolean;
  /** Shows the four zones that can be tapped or, for two players, what is whose. */
  waiting?: boolean;
  /** The beats until two players start. */
  countdown?: number;
}

const WALL = 9;

export const fieldOf = (area: Area, size: number): Lattice =>
  fitLattice(area, size, size, WALL + 1);

/** Which of the four zones between the board's diagonals holds a point. */
export function zoneOf({ x, y }: Point, area: Area): Direction {
  const dx = x - area.width / 2;
  const dy = y - area.height / 2;
  return Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'L' : 'R') : dy < 0 ? 'U' : 'D';
}

/** Which player's half of the board holds a point. */
export const sideOf = ({ x }: Point, area: Area): number => (x < area.width / 2 ? 0 : 1);

const middleOf = (cell: number, size: number): Point => new Track([cell], size).at(0);

const stepFrom = ({ x, y }: Point, way: Direction, reach: number): Point => ({
  x: x + DX[way] * reach,
  y: y + DY[way] * reach,
});

function useCells(ctx: CanvasRenderingContext2D, field: Lattice): void {
  ctx.translate(field.x, field.y);
  ctx.scale(field.size, field.size);
}

function paintLawn(ctx: CanvasRenderingContext2D, frame: Frame, { state, loop }: Scene): void {
  const { size, wrap } = state;
  const { dark } = frame.palette;
  const field = fieldOf(frame, size);
  const [light, deep] = dark ? ['#2b5238', '#254931'] : ['#c4ec92', '#b6e47f'];
  const rim = inset(field, -WALL / 2);
  fillRound(ctx, inset(field, -WALL), 14, wrap ? deep : dark ? '#8a5a3c' : '#c98552');
  // Joints make a solid edge a brick wall; an open edge is a dotted line.
  ctx.strokeStyle = wrap ? frame.palette.soft : dark ? '#4d3020' : '#8f552d';
  ctx.lineWidth = wrap ? 2 : WALL;
  ctx.setLineDash(wrap ? [2, 8] : [2, 24]);
  ctx.beginPath();
  ctx.roundRect(rim.x, rim.y, rim.width, rim.height, 9);
  ctx.stroke();
  const cells = range(size * size);
  for (const cell of cells) {
    const { x, y } = field.rect(cell);
    ctx.fillStyle = ((cell % size) + Math.floor(cell / size)) % 2 ? deep : light;
    ctx.fillRect(x, y, field.size, field.size);
  }
  if (!loop) return;
  cells.sort((a, b) => placeOf(a, size) - placeOf(b, size));
  useCells(ctx, field);
  const runs = new Track([...cells, cells[0]], size).runs(0, cells.length);
  strokeRuns(ctx, runs, 0.08, dark ? '#4f8260' : '#86b857');
}

function paintZones({ ctx, palette }: Frame, size: number): void {
  ctx.save();
  ctx.translate(size / 2, size / 2);
  ctx.scale(size / 100, size / 100);
  ctx.strokeStyle = palette.ink;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.globalAlpha = 0.14;
  ctx.lineWidth = 0.4;
  ctx.stroke(new Path2D('M-50-50 50 50M50-50-50 50'));
  ctx.globalAlpha = 0.4;
  ctx.lineWidth = 1.8;
  for (let turns = DIRECTIONS.length; turns--; ctx.rotate(TAU / 4)) {
    ctx.stroke(new Path2D('m-4-41 4-4 4 4'));
  }
  ctx.restore();
}

/** Before two players start: their halves of the board, a number by each head, and the countdown. */
function paintLineUp({ ctx, palette }: Frame, field: Lattice, { state, countdown }: Scene): void {
  const middle = { x: field.x + field.width / 2, y: field.y + field.height / 2 };
  ctx.fillStyle = palette.ink;
  ctx.globalAlpha = 0.2;
  ctx.fillRect(middle.x - 1, field.y, 2, field.height);
  ctx.globalAlpha = 1;
  const badge = (at: Point, radius: number, text: number, rim: string): void => {
    fillCircle(ctx, at.x, at.y, radius, rim);
    fillCircle(ctx, at.x, at.y, radius - 3, palette.card);
    label(ctx, String(text), at, radius * 1.3, palette.ink);
  };
  for (const [side, { body }] of snakesOf(state).entries()) {
    const head = field.centre(body[0]);
    const inward = head.y < middle.y ? 'D' : 'U';
    badge(stepFrom(head, inward, field.size / 2 + 16), 14, side + 1, COATS[side].skin);
  }
  // Above the middle, where the first apple lies.
  const top = { x: middle.x, y: field.y + field.height / 8 };
  if (countdown) badge(top, field.height / 10, countdown, palette.ink);
}

function paintSnake(
  ctx: CanvasRenderingContext2D,
  { state, previous, phase, turns }: Scene,
  side: number,
  cellPx: number,
): void {
  const { body, heading, crash } = snakesOf(state)[side];
  const before = snakesOf(previous)[side];
  const grew = body.length > before.body.length;
  const behind = body === before.body ? 0 : 1 - phase;
  const track = new Track([...body, before.body[before.body.length - 1]], state.size);
  paintBody(ctx, track, behind, body.length - 1 + (grew ? 0 : behind), cellPx, COATS[side]);

  const head = track.at(behind);
  const swing = angleOf(heading) - angleOf(before.heading);
  const food = middleOf(Math.max(0, state.food), state.size);
  const near = Math.hypot(food.x - head.x, food.y - head.y);
  const face = {
    angle: angleOf(heading) - Math.sin(swing) * (TAU / 4) * (1 - easeOut(phase)),
    gaze: angleOf(turns?.[side] ?? heading),
    tongue: crash ? 0 : Math.max(0, Math.min(1, 3.5 - near)),
    dazed: !!crash,
  };
  const bump = crash ? 0.25 * Math.sin(phase * Math.PI) : 0;
  paintHead(ctx, stepFrom(head, heading, bump), face, COATS[side]);
}

function paintCrash(
  ctx: CanvasRenderingContext2D,
  { body, heading, crash }: Snake,
  size: number,
  scale: number,
): void {
  const at = stepFrom(middleOf(body[0], size), heading, crash === 'wall' ? 0.6 : 0.9);
  ctx.beginPath();
  for (const n of range(16)) {
    const reach = (n % 2 ? 0.24 : 0.5) * scale;
    ctx.lineTo(at.x + Math.cos((n * TAU) / 16) * reach, at.y + Math.sin((n * TAU) / 16) * reach);
  }
  ctx.closePath();
  ctx.fillStyle = '#ffd43b';
  ctx.strokeStyle = '#d9232f';
  ctx.lineWidth = 0.08;
  ctx.fill();
  ctx.stroke();
}

export class View {
  readonly #lawn = new Memo<HTMLCanvasElement>();

  paint(frame: Frame, scene: Scene): void {
    const { ctx, width, height, ratio, palette } = frame;
    const { state, previous, phase, route } = scene;
    const { size, body } = state;
    const field = fieldOf(frame, size);
    const lawn = this.#lawn.get([width, height, ratio, palette, size, state.wrap, scene.loop], () =>
      sprite(frame, (ctx) => paintLawn(ctx, frame, scene)),
    );
    ctx.drawImage(lawn, 0, 0, lawn.width / ratio, lawn.height / ratio);
    ctx.save();
    useCells(ctx, field);
    const centre = (cell: number): Point => middleOf(cell, size);
    if (scene.waiting && !state.rival) paintZones(frame, size);
    if (route?.length) {
      const runs = new Track([body[0], ...route], size).runs(0, route.length);
      strokeRuns(ctx, runs, 0.16, palette.dark ? '#ffd43b' : '#e8590c');
      const { x, y } = centre(route[route.length - 1]);
      const way = angleOf(
        wayTo(state, route.at(-2) ?? body[0], route[route.length - 1]) as Direction,
      );
      ctx.beginPath();
      for (const corner of [0, 2.2, -2.2]) {
        ctx.lineTo(x + Math.cos(way + corner) * 0.38, y + Math.sin(way + corner) * 0.38);
      }
      ctx.fill();
    }

    const ate = state.food !== previous.food;
    if (ate && phase < 1) paintApple(ctx, centre(previous.food), 1 - phase ** 3);
    if (state.food >= 0) paintApple(ctx, centre(state.food), ate ? easeBack(phase) : 1);

    const snakes = snakesOf(state);
    for (const side of snakes.keys()) paintSnake(ctx, scene, side, field.size);
    for (const snake of snakes) if (snake.crash) paintCrash(ctx, snake, size, easeBack(phase));
    ctx.restore();
    if (state.rival && (scene.waiting || scene.countdown)) paintLineUp(frame, field, scene);
  }
}
