/** Paints shapes, sprites and text. Angles are in degrees, anticlockwise, and y points up. */
import type { Art } from './art.js';
import { write, type Layout } from './lettering.js';
import { cssOf, radians, sideOf, type Context } from './paints.js';
import { stamps } from './stamps.js';

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** A camera: a `Matrix` from the world to the window, then the left, bottom, width and height in use. */
export type View = readonly number[];

/** A sprite's numbers: x, y, width, height, angle, colour and texture. */
export const SPRITE_LENGTH = 7;

const LONGEST_SPRITE = 1_000_000;
const PATHS = ['filled', 'strip', 'loop', 'pairs', 'dots'];

export class Brush {
  readonly #ctx: Context;
  readonly #scale: number;
  #view?: View;
  /** From the world to the canvas. */
  #matrix: Matrix = [1, 0, 0, 1, 0, 0];
  #isTransformed = false;
  #paint?: number;

  constructor(ctx: Context, scale: number) {
    this.#ctx = ctx;
    this.#scale = scale;
    ctx.save();
    stamps.startFrame();
  }

  finish(): void {
    this.#ctx.restore();
  }

  lookThrough(view: View): void {
    if (view === this.#view) return;
    const [ctx, scale] = [this.#ctx, this.#scale];
    const [a, b, c, d, e, f, left, bottom, width, height] = view.map((each) => each * scale);
    const floor = ctx.canvas.height;
    this.#view = view;
    this.#matrix = [a, -b, c, -d, e, floor - f];
    this.#paint = undefined;
    this.#isTransformed = false;
    ctx.restore();
    ctx.save();
    if (left <= 0 && bottom <= 0 && left + width + 1 > ctx.canvas.width) {
      if (bottom + height + 1 > floor) return;
    }
    ctx.beginPath();
    ctx.rect(left, floor - bottom, width, -height);
    ctx.clip();
  }

  /** A `border` of 0 fills it. */
  rectangle(paint: number, [x, y, width, height, angle, border]: Float64Array): void {
    if (!border) return this.#block(paint, x, y, width, height, angle);
    this.#use(paint);
    this.#standAt(x, y, angle);
    this.#ctx.lineWidth = border;
    this.#ctx.lineJoin = 'miter';
    this.#ctx.strokeRect(-width / 2, -height / 2, width, height);
  }

  ellipse(paint: number, [x, y, width, height, angle, border, from, to]: Float64Array): void {
    const ctx = this.#ctx;
    this.#use(paint);
    this.#standAt(x, y, angle);
    ctx.beginPath();
    if (!border && to - from < 360) ctx.moveTo(0, 0);
    ctx.ellipse(0, 0, Math.abs(width / 2), Math.abs(height / 2), 0, radians(from), radians(to));
    ctx.lineWidth = border;
    if (border) ctx.stroke();
    else ctx.fill();
  }

  path(paint: number, kindNumber: number, width: number, points: Float64Array): void {
    const [ctx, kind] = [this.#ctx, PATHS[kindNumber]];
    if (kind === 'dots') {
      for (let at = 0; at < points.length; at += 2) {
        this.#block(paint, points[at], points[at + 1], width, width, 0);
      }
      return;
    }
    this.#use(paint);
    this.#trace(points, kind === 'pairs');
    if (kind === 'filled') return ctx.fill();
    if (kind === 'loop') ctx.closePath();
    if (!(width > 0)) return;
    ctx.lineWidth = width;
    ctx.lineJoin = 'bevel';
    ctx.stroke();
  }

  /** Fills a polygon with a colour that changes from one point to another. */
  shaded(ends: Float64Array, points: Float64Array): void {
    if (!ends.every(Number.isFinite)) return;
    const [x1, y1, first, x2, y2, last] = ends;
    const shading = (this.#ctx.fillStyle = this.#ctx.createLinearGradient(x1, y1, x2, y2));
    shading.addColorStop(0, cssOf(first));
    shading.addColorStop(1, cssOf(last));
    this.#paint = undefined;
    this.#trace(points, false);
    this.#ctx.fill();
  }

  text(paint: number, layout: Layout, [x, y, angle]: Float64Array): void {
    this.#use(paint);
    this.#standAt(x, y, angle);
    this.#ctx.scale(1, -1);
    write(this.#ctx, layout);
  }

  /** A sprite with no art is a block of its colour. `turn` is -1 if angles go clockwise. */
  sprites(all: Float64Array, arts: (Art | undefined)[], turn: number, pixelated: boolean): void {
    const ctx = this.#ctx;
    const [a, b, c, d, e, f] = this.#matrix;
    const [zoomX, zoomY] = [Math.hypot(a, b), Math.hypot(c, d)];
    const isUpright = a > 0 && d < 0 && !b && !c;
    ctx.imageSmoothingEnabled = !pixelated;
    for (let n = 0, at = 0; n < arts.length; n++, at += SPRITE_LENGTH) {
      const [art, x, y] = [arts[n], all[at], all[at + 1]];
      const [width, height, angle, paint] = [all[at + 2], all[at + 3], all[at + 4], all[at + 5]];
      ctx.globalAlpha = art ? (paint & 255) / 255 : 1;
      if (!art) this.#block(paint, x, y, width, height, angle * turn);
      if (!art || !width || !height) continue;
      const across = sideOf(Math.abs(width) * zoomX, LONGEST_SPRITE);
      const down = sideOf(Math.abs(height) * zoomY, LONGEST_SPRITE);
      const stamp = stamps.of(art, across, down, paint >>> 8, pixelated);
      if (isUpright && !angle && width > 0 && height > 0) {
        // On whole pixels a copy is quick, and tiles have no seams.
        const [left, top] = [a * (x - width / 2) + e, d * (y + height / 2) + f];
        this.#untransform();
        ctx.drawImage(stamp, Math.round(left), Math.round(top), across, down);
      } else {
        this.#standAt(x, y, angle * turn);
        ctx.scale(width, -height);
        ctx.drawImage(stamp, -0.5, -0.5, 1, 1);
      }
    }
    ctx.globalAlpha = 1;
  }

  /** An upright one lies on whole pixels, so that the cells of a grid have no seams. */
  #block(paint: number, x: number, y: number, width: number, height: number, angle: number): void {
    const [a, b, c, d, e, f] = this.#matrix;
    this.#use(paint);
    if (angle || b || c) {
      this.#standAt(x, y, angle);
      return this.#ctx.fillRect(-width / 2, -height / 2, width, height);
    }
    if (!width || !height) return;
    const [left, right] = [a * (x - width / 2) + e, a * (x + width / 2) + e];
    const [top, bottom] = [d * (y + height / 2) + f, d * (y - height / 2) + f];
    const [column, row] = [Math.round(left), Math.round(top)];
    this.#untransform();
    this.#ctx.fillRect(column, row, Math.round(right) - column || 1, Math.round(bottom) - row || 1);
  }

  #trace(points: Float64Array, inPairs: boolean): void {
    const ctx = this.#ctx;
    this.#standAt(0, 0, 0);
    ctx.beginPath();
    for (let at = 0; at < points.length; at += 2) {
      if (inPairs && at % 4 === 0) ctx.moveTo(points[at], points[at + 1]);
      else ctx.lineTo(points[at], points[at + 1]);
    }
  }

  #use(paint: number): void {
    if (paint === this.#paint) return;
    this.#paint = paint;
    this.#ctx.fillStyle = this.#ctx.strokeStyle = cssOf(paint);
  }

  #standAt(x: number, y: number, angle: number): void {
    const [a, b, c, d, e, f] = this.#matrix;
    const [left, top] = [a * x + c * y + e, b * x + d * y + f];
    this.#isTransformed = true;
    // A canvas ignores a transform that is not finite, and would paint with the one before.
    if (!Number.isFinite(left + top + angle)) return this.#ctx.setTransform(0, 0, 0, 0, 0, 0);
    this.#ctx.setTransform(a, b, c, d, left, top);
    if (angle) this.#ctx.rotate(radians(angle));
  }

  #untransform(): void {
    if (this.#isTransformed) this.#ctx.resetTransform();
    this.#isTransformed = false;
  }
}
