/** A colour crosses from Python as one number, 0xRRGGBBAA. */

export type Context = OffscreenCanvasRenderingContext2D;

export const WHITE = 0xffffff;

export const cssOf = (paint: number): string => `#${(paint >>> 0).toString(16).padStart(8, '0')}`;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** A whole number from 1 to `most`, whatever it is given. */
export const sideOf = (pixels: number, most: number): number =>
  Math.max(1, Math.min(Math.ceil(pixels - 0.01) || 1, most));
