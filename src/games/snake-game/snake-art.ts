/** The snake and its apple, in units of one cell. */
import { DX, DY, range, type Direction } from '../../core/grid.js';
import { fillCircle, lerp, TAU, type Point } from '../../shell/canvas/draw.js';
import { ON_ACCENT } from '../../ui/tokens.js';

type Context = CanvasRenderingContext2D;

export interface Coat {
  edge: string;
  skin: string;
  mark: string;
  pattern: 'spots' | 'stripes';
}

/** By player. */
export const COATS: readonly Coat[] = [
  { edge: '#23409e', skin: '#4f7df5', mark: '#ffe07a', pattern: 'spots' },
  { edge: '#7a3200', skin: '#ffa63d', mark: '#4a1f00', pattern: 'stripes' },
];
export const APPLE = '#e83a45';
/** Over how many cells the tail thins, and how many of the first carry a mark. */
const TAPER = 1.5;
const MARKED = 48;

export const angleOf = (way: Direction): number => Math.atan2(DY[way], DX[way]);

/** A line through cell centres. A place on it is an index into its cells, perhaps with a fraction. */
export class Track {
  readonly #cells: readonly number[];
  readonly #size: number;

  constructor(cells: readonly number[], size: number) {
    this.#cells = cells;
    this.#size = size;
  }

  /** Where the line wraps, it leaves by one edge and comes in at the other halfway between cells. */
  at(place: number, near = Math.round(place)): Point {
    const size = this.#size;
    const cell = this.#cells[near];
    const other = this.#cells[place < near ? near - 1 : near + 1] ?? cell;
    const axis = (from: number, to: number): number =>
      from +
      0.5 +
      Math.abs(place - near) * (Math.abs(to - from) > 1 ? Math.sign(from - to) : to - from);
    return {
      x: axis(cell % size, other % size),
      y: axis(Math.floor(cell / size), Math.floor(other / size)),
    };
  }

  /** The straight stretches between two places. Each is far cheaper to fill than one bent stroke. */
  runs(from: number, to: number): [Point, Point][] {
    const cells = this.#cells;
    const runs: [Point, Point][] = [];
    let start = this.at(from);
    for (let n = Math.floor(from); n < to; n++) {
      const step = cells[n + 1] - cells[n];
      if (n > from && step !== cells[n] - cells[n - 1]) runs.push([start, (start = this.at(n))]);
      const wraps = Math.abs(step) !== 1 && Math.abs(step) !== this.#size;
      if (wraps && n + 0.5 > from && n + 0.5 <= to) {
        runs.push([start, this.at(n + 0.5, n)]);
        start = this.at(n + 0.5, n + 1);
      }
    }
    return [...runs, [start, this.at(to)]];
  }
}

export function strokeRuns(
  ctx: Context,
  runs: [Point, Point][],
  width: number,
  colour: string,
): void {
  ctx.fillStyle = colour;
  for (const [a, b] of runs) {
    const x = Math.min(a.x, b.x) - width / 2;
    const y = Math.min(a.y, b.y) - width / 2;
    ctx.beginPath();
    ctx.roundRect(x, y, Math.abs(a.x - b.x) + width, Math.abs(a.y - b.y) + width, width / 2);
    ctx.fill();
  }
}

export function paintBody(
  ctx: Context,
  track: Track,
  head: number,
  tail: number,
  cellPx: number,
  coat: Coat,
): void {
  const dabs = Math.ceil(cellPx / 3);
  const runs = track.runs(head, tail - TAPER);
  for (const [width, colour] of [
    [0.8, coat.edge],
    [0.66, coat.skin],
  ] as const) {
    strokeRuns(ctx, runs, width, colour);
    for (const n of range(dabs)) {
      const { x, y } = track.at(tail - (TAPER * n) / dabs);
      fillCircle(ctx, x, y, width / 2 - 0.22 * (1 - n / dabs) ** 1.5, colour);
    }
  }
  for (let n = 1; n < Math.min(tail - head - 0.5, MARKED); n += n < 13 ? 1 : 2) {
    const fade = Math.min(1, (MARKED - n) / 16);
    const { x, y } = track.at(head + n);
    if (coat.pattern === 'spots') fillCircle(ctx, x, y, (n % 2 ? 0.15 : 0.1) * fade, coat.mark);
    else paintStripe(ctx, track, head + n, 0.26 * fade, coat.mark);
  }
}

/** A band across the body, which slants as it goes round a bend. */
function paintStripe(ctx: Context, track: Track, at: number, width: number, colour: string): void {
  const { x, y } = track.at(at);
  const [before, after] = [-0.3, 0.3].map((step) => track.at(at + step, Math.round(at)));
  const along = Math.atan2(after.y - before.y, after.x - before.x);
  ctx.beginPath();
  ctx.ellipse(x, y, width / 2, 0.35, along, 0, TAU);
  ctx.fillStyle = colour;
  ctx.fill();
}

export interface Face {
  angle: number;
  /** Where the pupils point. */
  gaze: number;
  /** How far the tongue is out, from 0 to 1. */
  tongue: number;
  dazed: boolean;
}

export function paintHead(ctx: Context, { x, y }: Point, face: Face, coat: Coat): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(face.angle);
  ctx.lineCap = 'round';
  ctx.lineWidth = 0.07;
  ctx.strokeStyle = APPLE;
  const fork = lerp(0.3, 0.72, face.tongue);
  ctx.stroke(new Path2D(`M0 0H${fork}l.13-.1m-.13.1.13.1`));
  ctx.beginPath();
  ctx.ellipse(0, 0, 0.52, 0.44, 0, 0, TAU);
  ctx.fillStyle = coat.skin;
  ctx.strokeStyle = coat.edge;
  ctx.fill();
  ctx.stroke();
  const look = face.gaze - face.angle;
  for (const side of [-0.24, 0.24]) {
    fillCircle(ctx, 0.37, side * 0.45, 0.035, coat.edge);
    fillCircle(ctx, 0, side, 0.21, '#fff');
    if (face.dazed) ctx.stroke(new Path2D(`M-.09 ${side - 0.09}l.18.18m0-.18-.18.18`));
    else fillCircle(ctx, Math.cos(look) * 0.08, side + Math.sin(look) * 0.08, 0.11, ON_ACCENT);
  }
  ctx.restore();
}

export function paintApple(ctx: Context, { x, y }: Point, scale: number): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale / 30, scale / 30);
  for (const [colour, path] of [
    ['#0003', 'M-9 12a9 3 0 1 0 18 0 9 3 0 1 0-18 0'],
    ['#6b4423', 'M-1-6v-9h2v9z'],
    [APPLE, 'M0-8c-17-8-17 21-4 21h8c13 0 13-29-4-21'],
    ['#1f8a45', 'M1-11q2-8 10-6-2 8-10 6'],
    ['#ffb3ad', 'M-8 1q-1-6 4-6 0 4-4 6'],
  ]) {
    ctx.fillStyle = colour;
    ctx.fill(new Path2D(path));
  }
  ctx.restore();
}
