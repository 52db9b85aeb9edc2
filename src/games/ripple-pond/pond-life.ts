/** The fish and the lilies. Places are fractions of the pond's width and height. */
import { clamp, range } from '../../core/grid.js';
import { easeInOut, fillCircle, lerp, TAU, type Point } from '../../shell/canvas/draw.js';
import type { Frame } from '../../shell/canvas/frame.js';

type Context = CanvasRenderingContext2D;

const SWIM_MS = 2400;

export class Fish {
  readonly #colours: readonly [body: string, patch: string];
  #from: Point & { angle: number };
  #to: Point;
  #since = -Infinity;
  #now: Point & { angle: number };

  constructor(at: Point, angle: number, colours: readonly [string, string]) {
    this.#to = at;
    this.#now = this.#from = { ...at, angle };
    this.#colours = colours;
  }

  /** A fish that is well under way is not distracted. */
  call(to: Point, now: number): void {
    if (now - this.#since < SWIM_MS * 0.7) return;
    this.#from = this.#now;
    this.#to = { x: clamp(to.x, 0.08, 0.92), y: clamp(to.y, 0.08, 0.92) };
    this.#since = now;
  }

  paint(frame: Frame, unit: number): void {
    const { ctx, width, height } = frame;
    const [from, to] = [this.#from, this.#to];
    const done = frame.progress(this.#since, SWIM_MS);
    const [dx, dy] = [(to.x - from.x) * width, (to.y - from.y) * height];
    const turn = dx || dy ? Math.atan2(dy, dx) - from.angle : 0;
    const angle =
      from.angle + Math.atan2(Math.sin(turn), Math.cos(turn)) * easeInOut(Math.min(1, done * 4));
    this.#now = {
      x: lerp(from.x, to.x, easeInOut(done)),
      y: lerp(from.y, to.y, easeInOut(done)),
      angle,
    };
    const wag = Math.sin(done * 34) * Math.sin(done * Math.PI) * 9;
    const [body, patch] = this.#colours;
    ctx.save();
    ctx.translate(this.#now.x * width, this.#now.y * height);
    ctx.rotate(angle - wag / 90);
    ctx.scale(unit / 60, unit / 60);
    for (const [colour, path] of [
      [`${body}99`, `M-24 ${wag / 2}l-20 ${wag - 12}q6 12 0 24zM14-8 0-22-2-8zM14 8 0 22-2 8z`],
      [body, `M32 0C30-16-4-14-28 ${wag / 2}-4 14 30 16 32 0`],
      [patch, 'M15-10q-9 8 1 17L4 9q-8-9-1-19zM-5-5q-9 1-10 6 8 4 10-6'],
    ]) {
      ctx.fillStyle = colour;
      ctx.fill(new Path2D(path));
    }
    for (const side of [-5, 5]) fillCircle(ctx, 24, side, 1.8, '#1c1930');
    ctx.restore();
  }
}

/** A pad 100 across, around the origin. */
export function paintLily(ctx: Context, turn: number, flower: boolean): void {
  for (const [colour, drop] of [
    ['#03283a55', 5],
    ['#3aa85f', 0],
  ] as const) {
    ctx.beginPath();
    ctx.moveTo(drop / 2, drop);
    ctx.arc(drop / 2, drop, 44, turn + 0.22, turn - 0.22);
    ctx.fillStyle = colour;
    ctx.fill();
  }
  ctx.rotate(turn);
  ctx.strokeStyle = '#78d08a';
  ctx.lineWidth = 1.5;
  for (const n of range(7)) {
    const angle = ((n + 1) * TAU) / 8;
    ctx.stroke(new Path2D(`M0 0 ${Math.cos(angle) * 37} ${Math.sin(angle) * 37}`));
  }
  if (!flower) return;
  for (const [colour, reach] of [
    ['#f58cc0', 32],
    ['#ffd9ec', 22],
  ] as const) {
    ctx.fillStyle = colour;
    ctx.rotate(TAU / 16);
    for (let petals = 8; petals--; ctx.rotate(TAU / 8)) {
      ctx.fill(new Path2D(`M0 0Q${reach * 0.6} 13 ${reach} 0 ${reach * 0.6}-13 0 0`));
    }
  }
  fillCircle(ctx, 0, 0, 6, '#ffd23f');
}
