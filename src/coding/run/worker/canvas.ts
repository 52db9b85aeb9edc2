/** In Python's worker: a new canvas to draw on. */

export function blank(
  width: number,
  height: number,
  forReading = false,
): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', {
    willReadFrequently: forReading,
  }) as OffscreenCanvasRenderingContext2D;
}
