/** Paints items on a canvas. */
import { bitmapOf, boundsOf, cornersOf, inPixels, overlap, textCorner } from './geometry.js';
import type { Box, Content, Item, View } from './items.js';
import { layOut } from './lettering.js';

type Context = OffscreenCanvasRenderingContext2D;

/** In the window's pixels. */
const SHORTEST_STRAIGHT = 0.9;
const LONG_EDGE = 20;
/** As in Tk, a whole coordinate is the middle of a pixel. */
const PIXEL_CENTRE = 0.5;
const HAIR = 1e-6;
/** A canvas draws nothing sensible beyond this. */
const FARTHEST = 1e7;

export class Brush {
  readonly #ctx: Context;
  readonly #view: View;
  readonly #scale: number;
  #lastStroke = '';
  #lastFill = '';

  constructor(ctx: Context, view: View, scale: number) {
    this.#ctx = ctx;
    this.#view = view;
    this.#scale = scale;
    ctx.lineCap = ctx.lineJoin = 'round';
  }

  paintBackground(): void {
    const [ctx, { background, backdrop }] = [this.#ctx, this.#view];
    this.#fillWith(background);
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    if (backdrop) this.#paint({ kind: 'picture', x: 0, y: 0, path: backdrop });
  }

  /** Skips what lies outside `area`. */
  paint(items: Iterable<Item>, area: Box = [0, 0, this.#view.width, this.#view.height]): void {
    for (const item of items) {
      if (overlap(boundsOf(this.#view, item), area)) this.#paint(item.content);
    }
  }

  #paint(content: Content): void {
    const view = this.#view;
    switch (content.kind) {
      case 'line':
        return this.#stroke(inPixels(view, content.points), content.paint, content.width, false);
      case 'fill':
        return this.#fill(inPixels(view, content.points), content.paint);
      case 'figure':
        for (const part of content.parts) {
          const corners = cornersOf(view, content, part.points);
          this.#fill(corners, part.fill);
          this.#stroke(corners, part.outline, part.width, true);
        }
        return;
      case 'text':
        return this.#write(content);
      default: {
        const placed = bitmapOf(view, content);
        if (!placed) return;
        const [left, top, right, bottom] = placed.box.map((side) => Math.round(side * this.#scale));
        this.#ctx.drawImage(placed.bitmap, left, top, right - left, bottom - top);
      }
    }
  }

  #fillWith(paint: string): void {
    if (paint !== this.#lastFill) this.#ctx.fillStyle = this.#lastFill = paint;
  }

  /**
   * Upright and level edges are moved onto whole device pixels, so that they are sharp and squares
   * meet with no seam; `shift` is what a line of their width needs for that. The ends of long edges
   * are rounded as Tk rounds them, but not the corners of a curve, which would wobble.
   */
  #trace(points: number[], shift: number, closed: boolean): void {
    const [ctx, count] = [this.#ctx, points.length];
    const onDevice = (at: number, axis: number): number => {
      const place = Math.max(-FARTHEST, Math.min(points[at + axis] * this.#scale, FARTHEST));
      let isLong = false;
      for (let other = at - 2; other <= at + 2; other += 4) {
        if (!closed && (other < 0 || other >= count)) continue;
        const neighbour = (other + count) % count;
        const drift = Math.abs(points[at + axis] - points[neighbour + axis]);
        const run = Math.abs(points[at + 1 - axis] - points[neighbour + 1 - axis]);
        if (drift < HAIR && run > SHORTEST_STRAIGHT) return Math.round(place + HAIR) + shift;
        isLong ||= drift + run > LONG_EDGE;
      }
      return (isLong ? Math.round(place) : place) + PIXEL_CENTRE;
    };
    ctx.beginPath();
    for (let at = 0; at < count; at += 2) ctx.lineTo(onDevice(at, 0), onDevice(at, 1));
    if (closed) ctx.closePath();
  }

  #fill(points: number[], paint: string): void {
    if (!paint) return;
    this.#trace(withoutRepeats(points), 0, true);
    this.#fillWith(paint);
    this.#ctx.fill('evenodd');
  }

  #stroke(points: number[], paint: string, pixels: number, closed: boolean): void {
    if (!paint) return;
    const ctx = this.#ctx;
    const width = Math.max(1, pixels) * this.#scale;
    if (points.every((value, index) => value === points[index % 2])) {
      // Browsers disagree on whether a line of no length is a dot.
      const [x, y] = points.map((value) => value * this.#scale);
      const [dotX, dotY] = width < 3 ? [Math.round(x), Math.round(y)] : [x, y];
      ctx.beginPath();
      const radius = Math.max(width / 2, Math.SQRT1_2);
      ctx.arc(dotX + PIXEL_CENTRE, dotY + PIXEL_CENTRE, radius, 0, 2 * Math.PI);
      this.#fillWith(paint);
      ctx.fill();
      return;
    }
    this.#trace(points, (Math.round(width) % 2) * PIXEL_CENTRE, closed);
    if (paint !== this.#lastStroke) ctx.strokeStyle = this.#lastStroke = paint;
    ctx.lineWidth = width;
    ctx.stroke();
  }

  #write(content: Extract<Content, { kind: 'text' }>): void {
    if (!content.paint) return;
    const ctx = this.#ctx;
    const { css, size, styles } = content.font;
    const { lines, width } = layOut(content.text, content.font);
    const [left, bottom] = textCorner(this.#view, content, width);
    const thickness = Math.max(1, size / 16);
    this.#fillWith(content.paint);
    ctx.font = css;
    ctx.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    for (const line of lines) {
      const y = bottom - line.rise;
      ctx.fillText(line.text, left, y);
      if (styles.includes('underline')) ctx.fillRect(left, y + size / 10, line.width, thickness);
      if (styles.includes('overstrike')) ctx.fillRect(left, y - size / 3, line.width, thickness);
    }
    ctx.resetTransform();
  }
}

/** A shape usually ends where it began, which would hide the edge that leads to its first corner. */
function withoutRepeats(points: number[]): number[] {
  const [x, y] = points.slice(-2);
  const isClosed = Math.abs(x - points[0]) < HAIR && Math.abs(y - points[1]) < HAIR;
  return isClosed ? points.slice(0, -2) : points;
}
