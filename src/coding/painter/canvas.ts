/** Between rasters and canvases. */
import { contextOf } from '../media/canvas.js';
import { scaled } from '../media/size.js';
import { alphaOf, CLEAR, sizeOf, type Raster } from './raster.js';

const THUMBNAIL_SIDE = 96;
const thumbnails = new WeakMap<Raster, string>();

export function rasterOf(source: ImageBitmap | HTMLCanvasElement): Raster {
  const { width, height } = source;
  const ctx = contextOf(width, height);
  ctx.drawImage(source, 0, 0);
  const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
  return { width, height, pixels: pixels.map((colour) => (alphaOf(colour) ? colour : CLEAR)) };
}

export function canvasOf({ width, height, pixels }: Raster): HTMLCanvasElement {
  const ctx = contextOf(width, height);
  ctx.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  return ctx.canvas;
}

/** For an `<img>`. */
export function thumbnailOf(raster: Raster): string {
  if (!thumbnails.has(raster)) {
    const by = THUMBNAIL_SIDE / Math.max(...sizeOf(raster));
    const size = scaled(sizeOf(raster), by);
    const ctx = contextOf(...size);
    ctx.imageSmoothingEnabled = by < 1;
    ctx.drawImage(canvasOf(raster), 0, 0, ...size);
    thumbnails.set(raster, ctx.canvas.toDataURL());
  }
  return thumbnails.get(raster) as string;
}
