/** A picture as numbers, and the ways to cut, turn and resize one. Each gives a new raster. */
import type { Size } from '../media/size.js';

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Raster {
  width: number;
  height: number;
  /** Row by row, as a canvas holds them: red is the lowest byte, and alpha the highest. */
  pixels: Uint32Array<ArrayBuffer>;
}

export const CLEAR = 0;

export const channel = (colour: number, n: number): number => (colour >>> (8 * n)) & 255;
export const alphaOf = (colour: number): number => colour >>> 24;
export const packed = (red: number, green: number, blue: number, alpha: number): number =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

export function colourOf(hex: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return packed(red, green, blue, 255);
}

export const hexOf = (colour: number): string =>
  `#${[0, 1, 2].map((n) => channel(colour, n).toString(16).padStart(2, '0')).join('')}`;

export const sizeOf = ({ width, height }: Raster): Size => [width, height];
export const copyOf = (raster: Raster): Raster => ({ ...raster, pixels: raster.pixels.slice() });
export const colourAt = ({ width, pixels }: Raster, [x, y]: Point): number => pixels[y * width + x];

export function blank([width, height]: Size, colour = CLEAR): Raster {
  return { width, height, pixels: new Uint32Array(width * height).fill(colour) };
}

function built(size: Size, colourFor: (x: number, y: number) => number): Raster {
  const raster = blank(size);
  for (let y = 0; y < raster.height; y++) {
    for (let x = 0; x < raster.width; x++) raster.pixels[y * raster.width + x] = colourFor(x, y);
  }
  return raster;
}

/** Whatever of `box` lies outside the raster is clear. */
export function cropped({ width, height, pixels }: Raster, [left, top, ...size]: Box): Raster {
  return built(size, (across, down) => {
    const [x, y] = [left + across, top + down];
    return x >= 0 && y >= 0 && x < width && y < height ? pixels[y * width + x] : CLEAR;
  });
}

export const flipped = ({ width, height, pixels }: Raster): Raster =>
  built([width, height], (x, y) => pixels[y * width + width - 1 - x]);

/** A quarter turn clockwise. */
export const turned = ({ width, height, pixels }: Raster): Raster =>
  built([height, width], (x, y) => pixels[(height - 1 - x) * width + y]);

/** Makes no new colours, so edges stay hard. Enlarging can be reversed exactly. */
export function sampled({ width, height, pixels }: Raster, size: Size): Raster {
  const source = (n: number, from: number, to: number): number =>
    Math.floor(((n + 0.5) * from) / to);
  return built(
    size,
    (x, y) => pixels[source(y, height, size[1]) * width + source(x, width, size[0])],
  );
}

/** Each new pixel is the average of what it covers. Clear pixels lend it no colour. */
export function smoothed(raster: Raster, size: Size): Raster {
  const { width, height, pixels } = raster;
  if (size[0] === width && size[1] === height) return raster;
  const [across, down] = [width / size[0], height / size[1]];
  const overlap = (n: number, from: number, span: number): number =>
    Math.min(n + 1, from + span) - Math.max(n, from);
  return built(size, (column, row) => {
    const [left, top] = [column * across, row * down];
    let [red, green, blue, cover] = [0, 0, 0, 0];
    for (let y = Math.floor(top); y < Math.min(height, top + down); y++) {
      for (let x = Math.floor(left); x < Math.min(width, left + across); x++) {
        const colour = pixels[y * width + x];
        const weight = overlap(x, left, across) * overlap(y, top, down) * alphaOf(colour);
        red += weight * channel(colour, 0);
        green += weight * channel(colour, 1);
        blue += weight * channel(colour, 2);
        cover += weight;
      }
    }
    const alpha = Math.round(cover / (across * down));
    const mean = (sum: number): number => Math.round(sum / cover);
    return alpha ? packed(mean(red), mean(green), mean(blue), alpha) : CLEAR;
  });
}

/** The smallest box around what is painted on any of these. Nothing if all are empty. */
export function paintedBox(frames: readonly Raster[]): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const { width, pixels } of frames) {
    for (let at = 0; at < pixels.length; at++) {
      if (!alphaOf(pixels[at])) continue;
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      top = Math.min(top, Math.floor(at / width));
      bottom = Math.max(bottom, Math.floor(at / width));
    }
  }
  return right < 0 ? undefined : [left, top, right - left + 1, bottom - top + 1];
}

/** The box that has both points as corners. */
export function boxBetween([x1, y1]: Point, [x2, y2]: Point): Box {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1];
}
