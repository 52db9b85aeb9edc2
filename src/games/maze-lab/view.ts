import type { Direction } from '../../core/grid.js';
import { middleOf, type Maze } from '../../maze/maze.js';
import { DEAD, TRIED, WAITING, type Trace } from '../../maze/trace.js';
import { fillCircle, sprite, TAU, type Point } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { COIN, paintHunter } from '../../shell/canvas/hunter.js';
import { Memo } from '../../shell/canvas/memo.js';
import { FONT } from '../../ui/tokens.js';
import type { Placing } from './lens.js';
import { COLOURS, tilesInView, type Colours, type TilePainter } from './tiles.js';

type Context = CanvasRenderingContext2D;

const FLAG: Shape[] = [
  ['#0003', -14, 40, 20, 6],
  ['#7a4a1e', 'M-26-46h8v86h-8z'],
  ['#fff', 'M-20-46 48-20-20 8z'],
  ['#e5483f', 'M-18-41 38-20-18 3z'],
];

/** Faces right. */
const TURTLE: Shape[] = [
  ...[-20, 18].flatMap((x) => [-28, 28].map((y): Shape => ['#7cc242', x, y, 11, 13])),
  ['#7cc242', 'M-28-6-48 0-28 6z'],
  ['#7cc242', 36, 0, 15, 13],
  ['#2a2140', 41, -6, 2.5],
  ['#2a2140', 41, 6, 2.5],
  ['#14572f', -2, 0, 33, 29],
  ['#2c9153', -2, 0, 28, 24],
  ['#6cc777', 'M-16 0-9-12H5L12 0 5 12H-9z'],
];

/** Who stands on the tile being worked on. `at` is measured in tiles. */
export interface Actor {
  kind: 'turtle' | 'hunter' | 'ring';
  at: Point;
  facing: Direction;
  walk: number;
}

export interface Picture {
  maze: Maze;
  trace?: Trace;
  actor?: Actor;
  /** How much of the route is drawn, from 0 to 1. */
  drawn?: number;
}

const ANGLES = { R: 0, D: TAU / 4, L: TAU / 2, U: -TAU / 4 };
/** Past this many tiles in view, marks go by colour alone: shapes and numbers would be specks. */
const MOST_DETAILED = 2600;
const BRICK_PX = 18;
const SHADOW = '#0003';
const LONGEST_LINE = 20_000;

function paintGrid(ctx: Context, maze: Maze, placing: Placing): void {
  const { x, y, size } = placing;
  const [left, top, right, bottom] = tilesInView(maze, placing);
  ctx.fillStyle = '#8890a028';
  for (let n = left + 1; n < right; n++)
    ctx.fillRect(x + n * size, y + top * size, 1, (bottom - top) * size);
  for (let n = top + 1; n < bottom; n++)
    ctx.fillRect(x + left * size, y + n * size, (right - left) * size, 1);
}

const studs = new Memo<HTMLCanvasElement>();

function studPicture(size: number, ratio: number): HTMLCanvasElement {
  return sprite({ width: size / 2, height: size * 0.55, ratio }, (ctx) => {
    for (const [colour, drop] of [
      [SHADOW, 0.1],
      ['#7fd0cf', 0.02],
    ] as const) {
      ctx.beginPath();
      ctx.roundRect(size * 0.03, size * drop, size * 0.44, size * 0.4, size);
      ctx.fillStyle = colour;
      ctx.fill();
    }
  });
}

/** Seen from close by, walls are toy bricks: each has a stud, and throws a shadow on the floor. */
function paintBricks(ctx: Context, { maze, trace }: Picture, placing: Placing): void {
  const { cols, walls } = maze;
  const { size } = placing;
  const [left, top, right, bottom] = tilesInView(maze, placing);
  const ratio = ctx.getTransform().a;
  const stud = studs.get([size, ratio], () => studPicture(size, ratio));
  ctx.fillStyle = SHADOW;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const tile = row * cols + col;
      const [x, y] = [placing.x + col * size, placing.y + row * size];
      if (walls[tile] && !trace?.marks[tile]) {
        ctx.drawImage(stud, x + size / 4, y + size / 8, stud.width / ratio, stud.height / ratio);
      } else if (walls[tile - cols]) ctx.fillRect(x, y, size, size * 0.16);
    }
  }
}

/** Numbers where the algorithm has them; else a crumb if tried, a square if waiting, a cross if dead. */
function paintMarks(
  ctx: Context,
  { maze, marks, label }: Trace,
  placing: Placing,
  ink: string,
): void {
  const { size } = placing;
  const [left, top, right, bottom] = tilesInView(maze, placing);
  if (size < 9 || (right - left) * (bottom - top) > MOST_DETAILED) return;
  const dot = Math.max(2, Math.round(size / 5));
  ctx.font = `600 ${Math.floor(size * 0.48)}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = ink;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const tile = row * maze.cols + col;
      const [x, y] = [placing.x + (col + 0.5) * size, placing.y + (row + 0.5) * size];
      const bar = (width: number, height: number): void =>
        ctx.fillRect(Math.round(x - width / 2), Math.round(y - height / 2), width, height);
      const number = size >= 16 && label ? label(tile) : -1;
      if (number >= 0) ctx.fillText(String(number), x, y + 1, size - 1);
      else if (marks[tile] === TRIED) bar(dot, dot);
      else if (marks[tile] === WAITING) ctx.strokeRect(x - dot, y - dot, 2 * dot, 2 * dot);
      else if (marks[tile] === DEAD && size < 14) bar(2 * dot, 1);
      else if (marks[tile] === DEAD) ctx.fillText('×', x, y + 1);
    }
  }
}

/** The maze, what an algorithm has noted on it, and who is in it. */
export function paintMaze(
  ctx: Context,
  painter: TilePainter,
  placing: Placing,
  colours: Colours,
  { maze, trace, actor, drawn = 1 }: Picture,
): void {
  const { size, box } = placing;
  const onCanvas = ({ x, y }: Point): Point => ({
    x: placing.x + x * size,
    y: placing.y + y * size,
  });
  const middle = (tile: number): Point => onCanvas(middleOf(maze, tile));
  const figure = Math.max(size * 1.25, 20);
  const ink = colours === COLOURS.dark ? '#f7f0e3' : '#2a2140';
  ctx.save();
  ctx.beginPath();
  ctx.rect(box.x, box.y, box.width, box.height);
  ctx.clip();
  painter.paint(ctx, maze, placing, colours, trace);
  if (size >= 12) paintGrid(ctx, maze, placing);
  if (size >= BRICK_PX && colours !== COLOURS.print) paintBricks(ctx, { maze, trace }, placing);
  const route = trace?.route;
  if (route && size >= 4 && route.length <= LONGEST_LINE) {
    ctx.beginPath();
    for (const { x, y } of route.slice(0, Math.ceil(route.length * drawn)).map(middle))
      ctx.lineTo(x, y);
    ctx.lineWidth = size * (trace.label && size >= 16 ? 0.8 : 0.4);
    ctx.lineJoin = ctx.lineCap = 'round';
    ctx.strokeStyle = trace.label && size >= 16 ? '#f0641e70' : '#e8500f';
    ctx.stroke();
  }
  ctx.lineWidth = 1;
  ctx.strokeStyle = ink;
  if (trace) paintMarks(ctx, trace, placing, ink);
  for (const coin of maze.coins) paintFigure(ctx, COIN, middle(coin), figure * 0.9);
  if (!maze.walls[maze.exit]) paintFigure(ctx, FLAG, middle(maze.exit), figure);
  const start = middle(maze.start);
  if (!actor || actor.kind === 'ring') {
    if (!maze.walls[maze.start]) paintHunter(ctx, start, figure, 'D');
  } else fillCircle(ctx, start.x, start.y, figure / 4, '#2c9153');
  if (actor?.kind === 'hunter')
    paintHunter(ctx, onCanvas(actor.at), figure, actor.facing, actor.walk);
  else if (actor?.kind === 'turtle')
    paintFigure(ctx, TURTLE, onCanvas(actor.at), figure * 1.15, 1, ANGLES[actor.facing]);
  else if (actor) {
    const { x, y } = onCanvas(actor.at);
    for (const [colour, width] of [
      ['#fff', 6],
      ['#e0308a', 3],
    ] as const) {
      ctx.beginPath();
      ctx.arc(x, y, Math.max(7, size * 0.62), 0, TAU);
      ctx.strokeStyle = colour;
      ctx.lineWidth = width;
      ctx.stroke();
    }
  }
  ctx.restore();
}
