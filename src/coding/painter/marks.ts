/** What the tools put on a raster. They change it in place, and their edges are hard, so a fill meets them. */
import { boxBetween, channel, colourAt, type Point, type Raster } from './raster.js';

export interface Pen {
  colour: number;
  thickness: number;
  /** Shapes are filled in. */
  solid: boolean;
}

function dot({ width, height, pixels }: Raster, [x, y]: Point, { colour, thickness }: Pen): void {
  const [middle, back] = [(thickness - 1) / 2, Math.floor((thickness - 1) / 2)];
  for (let down = 0; down < thickness; down++) {
    for (let across = 0; across < thickness; across++) {
      const [column, row] = [x - back + across, y - back + down];
      const isInside = column >= 0 && row >= 0 && column < width && row < height;
      if (isInside && Math.hypot(across - middle, down - middle) <= thickness / 2)
        pixels[row * width + column] = colour;
    }
  }
}

export function line(raster: Raster, [x1, y1]: Point, [x2, y2]: Point, pen: Pen): void {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  for (let n = 0; n <= steps; n++) {
    const along = (from: number, to: number): number =>
      Math.round(from + ((to - from) * n) / steps);
    dot(raster, [along(x1, x2), along(y1, y2)], pen);
  }
}

/** Whether a point, measured from a shape's middle, is in the shape of that half width and height. */
type Outline = (x: number, y: number, halfWidth: number, halfHeight: number) => boolean;

function shape(holds: Outline): typeof line {
  return ({ width, pixels }, from, to, { colour, thickness, solid }) => {
    const [left, top, across, down] = boxBetween(from, to);
    const [a, b] = [across / 2, down / 2];
    const isHollow = !solid && Math.min(a, b) > thickness;
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        const [x, y] = [column + 0.5 - a, row + 0.5 - b];
        // The hole keeps a pen's width from the edge both across and down, so the ring has no gap.
        const inHole =
          isHollow &&
          holds(x, y, a - thickness, b - thickness) &&
          holds(Math.abs(x) + 1, y, a, b) &&
          holds(x, Math.abs(y) + 1, a, b);
        if (holds(x, y, a, b) && !inHole) pixels[(top + row) * width + left + column] = colour;
      }
    }
  };
}

export const rectangle = shape((x, y, a, b) => Math.abs(x) <= a && Math.abs(y) <= b);
export const ellipse = shape((x, y, a, b) => (x / a) ** 2 + (y / b) ** 2 <= 1);

/**
 * Spreads from a pixel to those beside, above and below it, for as long as `joins` agrees. Gives
 * the places of all that joined, and marks them in `taken`.
 */
export function spread(
  { width, pixels }: Raster,
  start: number,
  joins: (at: number, from: number) => boolean,
  taken = new Uint8Array(pixels.length),
): number[] {
  const found = [start];
  const visit = (at: number, from: number): void => {
    if (taken[at] || !joins(at, from)) return;
    taken[at] = 1;
    found.push(at);
  };
  taken[start] = 1;
  for (const at of found) {
    if (at % width > 0) visit(at - 1, at);
    if (at % width < width - 1) visit(at + 1, at);
    if (at >= width) visit(at - width, at);
    if (at + width < pixels.length) visit(at + width, at);
  }
  return found;
}

/** `tolerance` is how far, out of 255, a colour may differ from the one at `point`. */
export function fill(raster: Raster, point: Point, colour: number, tolerance: number): void {
  const { width, pixels } = raster;
  const old = colourAt(raster, point);
  const isAlike = (at: number): boolean =>
    pixels[at] === old ||
    [0, 1, 2, 3].every((n) => Math.abs(channel(pixels[at], n) - channel(old, n)) <= tolerance);
  for (const at of spread(raster, point[1] * width + point[0], isAlike)) pixels[at] = colour;
}
