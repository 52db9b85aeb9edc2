import { PICTURES } from './art/gallery.js';
import { rendered, type Picture } from './art/picture.js';

const LONGER_SIDE = 160;
const urls = new Map<string, string>();

/** One of our own pictures as a PNG file, in a `data:` address. */
export function pngOf(name: string, scale = 1): string {
  const blank = (width: number, height: number): HTMLCanvasElement =>
    Object.assign(document.createElement('canvas'), { width, height });
  return rendered(PICTURES.get(name) as Picture, scale, blank).toDataURL();
}

/** One of our own pictures, for an `<img>`. */
export function thumbnailOf(name: string): string {
  const { width, height } = PICTURES.get(name) as Picture;
  if (!urls.has(name)) urls.set(name, pngOf(name, LONGER_SIDE / Math.max(width, height)));
  return urls.get(name) as string;
}
