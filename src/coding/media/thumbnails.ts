import { PICTURES } from './art/gallery.js';
import { rendered, type Picture } from './art/picture.js';

const LONGER_SIDE = 160;
const urls = new Map<string, string>();

/** One of our own pictures, for an `<img>`. */
export function thumbnailOf(name: string): string {
  if (!urls.has(name)) {
    const picture = PICTURES.get(name) as Picture;
    const scale = LONGER_SIDE / Math.max(picture.width, picture.height);
    urls.set(name, rendered(picture, scale).toDataURL());
  }
  return urls.get(name) as string;
}
