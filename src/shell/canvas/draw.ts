/** Layout, easing and shapes that views share. */
import { FONT } from '../../ui/tokens.js';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** The stage or a frame. */
export interface Area {
  width: number;
  height: number;
  ratio: number;
}

/** Square cells placed on the canvas. */
export interface Lattice extends Rect {
  size: number;
  rect(cell: number): Rect;
  centre(cell: number): Point;
  /** The cell under a point, or -1. */
  cellAt(point: Point): number;
}

type Context = CanvasRenderingContext2D;

export const TAU = Math.PI * 2;

/** The largest centred lattice that fits, its edges on whole device pixels. */
export function fitLattice(area: Area, cols: number, rows: number, margin = 8): Lattice {
  const floor = (length: number): number => Math.floor(length * area.ratio) / area.ratio;
  const room = Math.min((area.width - 2 * margin) / cols, (area.height - 2 * margin) / rows);
  const size = Math.max(1 / area.ratio, floor(room));
  const x = floor((area.width - size * cols) / 2);
  const y = floor((area.height - size * rows) / 2);
  const rect = (cell: number): Rect => ({
    x: x + (cell % cols) * size,
    y: y + Math.floor(cell / cols) * size,
    width: size,
    height: size,
  });
  return {
    x,
    y,
    width: size * cols,
    height: size * rows,
    size,
    rect,
    centre: (cell) => centreOf(rect(cell)),
    cellAt: (point) => {
      const col = Math.floor((point.x - x) / size);
      const row = Math.floor((point.y - y) / size);
      return col < 0 || row < 0 || col >= cols || row >= rows ? -1 : row * cols + col;
    },
  };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A negative amount grows the rectangle. */
export function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** The least rectangle that holds them all. */
export function union(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The least rectangle that holds everything within `reach` of the points. */
export function around(points: readonly Point[], reach: number): Rect {
  return inset(union(points.map(({ x, y }) => ({ x, y, width: 0, height: 0 }))), -reach);
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

export function easeInOut(t: number): number {
  return t * t * (3 - 2 * t);
}

/** Overshoots a little, then settles. */
export function easeBack(t: number): number {
  return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
}

/** A `#rrggbb` colour moved towards white (up to 1) or black (down to -1). */
export function shade(colour: string, amount: number): string {
  const channel = (at: number): number =>
    Math.round(
      lerp(parseInt(colour.slice(at, at + 2), 16), amount < 0 ? 0 : 255, Math.abs(amount)),
    );
  return `rgb(${channel(1)} ${channel(3)} ${channel(5)})`;
}

export function fillRound(
  ctx: Context,
  { x, y, width, height }: Rect,
  radius: number,
  fill: Context['fillStyle'],
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, Math.max(0, radius));
  ctx.fillStyle = fill;
  ctx.fill();
}

export function fillCircle(
  ctx: Context,
  x: number,
  y: number,
  radius: number,
  fill: Context['fillStyle'],
): void {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, TAU);
  ctx.fillStyle = fill;
  ctx.fill();
}

/** Bold text centred on a point, made smaller if it would be wider than `maxWidth`. */
export function label(
  ctx: Context,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  maxWidth?: number,
): void {
  ctx.font = `700 ${size}px ${FONT}`;
  const excess = maxWidth ? ctx.measureText(text).width / maxWidth : 0;
  if (excess > 1) ctx.font = `700 ${size / excess}px ${FONT}`;
  // Boards are never mirrored, but a sentence in Arabic still runs from the right.
  ctx.direction = /\p{Script=Arabic}/u.test(text) ? 'rtl' : 'ltr';
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y + size * 0.04);
}

/**
 * An off-screen picture at the stage's sharpness: paint it once, then copy it every frame. One that
 * changes often should pass its old canvas, because discarded canvases make long collections.
 */
export function sprite(
  area: Area,
  paint: (ctx: Context) => void,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  const repaint = (): void => {
    const ctx = canvas.getContext('2d') as Context;
    ctx.scale(area.ratio, area.ratio);
    paint(ctx);
  };
  canvas.width = Math.max(1, Math.round(area.width * area.ratio));
  canvas.height = Math.max(1, Math.round(area.height * area.ratio));
  canvas.oncontextrestored = repaint;
  repaint();
  return canvas;
}
