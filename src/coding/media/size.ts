export type Size = readonly [width: number, height: number];

/** In whole pixels, and at least one. */
export function scaled([width, height]: Size, by: number): Size {
  return [Math.max(1, Math.round(width * by)), Math.max(1, Math.round(height * by))];
}
