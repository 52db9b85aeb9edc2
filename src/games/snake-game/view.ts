import { DIRECTIONS, DX, DY, range, type Direction } from '../../core/grid.js';
import {
  around,
  easeBack,
  easeOut,
  fillCircle,
  fillRound,
  fitLattice,
  inset,
  label,
  TAU,
  type Area,
  type Lattice,
  type Point,
} from '../../shell/canvas/draw.js';
import type { Frame, Layers, Painting } from '../../shell/canvas/frame.js';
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
  phase(frame: Frame): number;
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

function paintLawn(frame: Frame, { state, loop }: Scene): void {
  const { ctx } = frame;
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

function paintSnake(frame: Frame, scene: Scene, side: number, cellPx: number): void {
  const { ctx } = frame;
  const { state, previous, turns } = scene;
  const phase = scene.phase(frame);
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

function paintRoute({ ctx, palette }: Frame, state: State, route: readonly number[]): void {
  const { size, body } = state;
  const last = route[route.length - 1];
  const runs = new Track([body[0], ...route], size).runs(0, route.length);
  strokeRuns(ctx, runs, 0.16, palette.dark ? '#ffd43b' : '#e8590c');
  const { x, y } = middleOf(last, size);
  const way = angleOf(wayTo(state, route.at(-2) ?? body[0], last) as Direction);
  ctx.beginPath();
  for (const corner of [0, 2.2, -2.2]) {
    ctx.lineTo(x + Math.cos(way + corner) * 0.38, y + Math.sin(way + corner) * 0.38);
  }
  ctx.fill();
}

export function paintField(layers: Layers, scene: Scene): void {
  const { state, previous, phase, route } = scene;
  const { size } = state;
  const field = fieldOf(layers, size);
  /** Lays a painting whose unit is a cell, and which stays within `reach` of these cells' middles. */
  const layOver = (cells: readonly number[], reach: number, paint: Painting): void =>
    layers.part(around(cells.map(field.centre), reach * field.size), (frame) => {
      useCells(frame.ctx, field);
      paint(frame);
    });

  layers.still([size, state.wrap, scene.loop], (frame) => paintLawn(frame, scene));
  if (scene.waiting && !state.rival)
    layOver([0, size * size - 1], 0.5, (frame) => paintZones(frame, size));
  if (route?.length)
    layOver([state.body[0], ...route], 1, (frame) => paintRoute(frame, state, route));
  const ate = state.food !== previous.food;
  const snakes = snakesOf(state);
  if (state.food >= 0) {
    layOver([state.food], 0.8, (frame) =>
      paintApple(frame.ctx, middleOf(state.food, size), ate ? easeBack(phase(frame)) : 1),
    );
  }
  if (ate) {
    layOver([previous.food], 0.8, (frame) =>
      paintApple(frame.ctx, middleOf(previous.food, size), 1 - phase(frame) ** 3),
    );
  }
  for (const [side, { body }] of snakes.entries()) {
    const tail = snakesOf(previous)[side].body.slice(-1);
    layOver([...body, ...tail], 1.3, (frame) => paintSnake(frame, scene, side, field.size));
  }
  for (const snake of snakes.filter(({ crash }) => crash)) {
    layOver([snake.body[0]], 1.6, (frame) =>
      paintCrash(frame.ctx, snake, size, easeBack(phase(frame))),
    );
  }
  if (state.rival && (scene.waiting || scene.countdown))
    layers.whole((frame) => paintLineUp(frame, field, scene));
}
