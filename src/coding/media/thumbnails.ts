import { PICTURES } from './art/gallery.js';
import { rendered, type Picture } from './art/picture.js';
import { contextOf } from './canvas.js';

const LONGER_SIDE = 160;
const urls = new Map<string, string>();

/** One of our own pictures as a PNG file, in a `data:` address. */
export function pngOf(name: string, scale = 1): string {
  return rendered(
    PICTURES.get(name) as Picture,
    scale,
    (...size) => contextOf(...size).canvas,
  ).toDataURL();
}

/** One of our own pictures, for an `<img>`. */
export function thumbnailOf(name: string): string {
  const { width, height } = PICTURES.get(name) as Picture;
  if (!urls.has(name)) urls.set(name, pngOf(name, LONGER_SIDE / Math.max(width, height)));
  return urls.get(name) as string;
}
