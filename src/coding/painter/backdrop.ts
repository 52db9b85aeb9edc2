/** Takes the background out of a picture, such as the paper around a photographed drawing. */
import { spread } from './marks.js';
import { alphaOf, channel, CLEAR, copyOf, type Point, type Raster } from './raster.js';

/** How much of each pixel goes into the idea of the paper's colour. Shadows are slower than this, and lines quicker. */
const ADAPTING = 0.06;
/** An island with less than this share of the picture is a speck of dust. */
const SPECK = 1 / 12_000;

/** The paper's colour is carried along from pixel to pixel, so that it follows uneven light. */
function backgroundFrom(raster: Raster, start: number, tolerance: number): number[] {
  const { pixels } = raster;
  const paper = [0, 1, 2].map((n) => {
    const shades = new Float32Array(pixels.length);
    shades[start] = channel(pixels[start], n);
    return shades;
  });
  return spread(raster, start, (at, from) => {
    const gap = (n: number): number => channel(pixels[at], n) - paper[n][from];
    const [red, green, blue] = [gap(0), gap(1), gap(2)];
    // A shadow changes all three alike. Pale crayon does not.
    const tint = Math.max(red, green, blue) - Math.min(red, green, blue);
    if (!alphaOf(pixels[at]) || Math.abs(red + green + blue) / 3 + tint > tolerance) return false;
    for (let n = 0; n < 3; n++) paper[n][at] = paper[n][from] + ADAPTING * gap(n);
    return true;
  });
}

/** One speck left in a corner would keep the whole sheet from being cut off. */
function clearSpecks(raster: Raster, background: readonly number[]): void {
  const { pixels } = raster;
  const seen = new Uint8Array(pixels.length);
  const isPainted = (at: number): boolean => alphaOf(pixels[at] ?? CLEAR) > 0;
  for (const cleared of background) {
    for (const start of [cleared - 1, cleared + 1]) {
      if (!isPainted(start) || seen[start]) continue;
      const island = spread(raster, start, isPainted, seen);
      if (island.length < SPECK * pixels.length) for (const at of island) pixels[at] = CLEAR;
    }
  }
}

/** `tolerance` is out of 255. */
export function withoutBackdrop(source: Raster, [x, y]: Point, tolerance: number): Raster {
  const start = y * source.width + x;
  if (!alphaOf(source.pixels[start])) return source;
  const raster = copyOf(source);
  const background = backgroundFrom(source, start, tolerance);
  for (const at of background) raster.pixels[at] = CLEAR;
  clearSpecks(raster, background);
  return raster;
}
