/** Changes of colour that leave each pixel where it is. */
import { SOLID, type Sheet } from './pixels.js';

const channel = (pixel: number, shift: number): number => (pixel >>> shift) & 255;

export function premultiplied(pixel: number): number {
  const scaled = (shift: number): number =>
    (((channel(pixel, shift) + 1) * (pixel >>> 24)) >> 8) << shift;
  return scaled(0) | scaled(8) | scaled(16) | (pixel & SOLID);
}

export function grey(pixel: number): number {
  const light = 0.299 * channel(pixel, 0) + 0.587 * channel(pixel, 8) + 0.114 * channel(pixel, 16);
  return (Math.trunc(light) * 0x010101) | (pixel & SOLID);
}

export const inverted = (pixel: number): number => pixel ^ ~SOLID;

/** Finds edges. What lies beyond the surface counts as white. */
export function laplacian(target: Sheet, source: Sheet): void {
  const { width, height } = source;
  const pixelAt = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? source.data[source.at(x, y)] : ~0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let pixel = target.solid;
      for (let shift = 0; shift < 32; shift += 8) {
        let sum = 9 * channel(pixelAt(x, y), shift);
        for (let near = 0; near < 9; near++) {
          sum -= channel(pixelAt(x - 1 + (near % 3), y - 1 + Math.floor(near / 3)), shift);
        }
        pixel |= Math.max(0, Math.min(255, sum)) << shift;
      }
      target.data[target.at(x, y)] = pixel;
    }
  }
}
