/** Changes of colour that leave each pixel where it is. */
import { SOLID } from './pixels.js';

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
