/** In Python's worker: the project's pictures, sounds and fonts, and ours (`:alien`). */
import plainBold from '@fontsource/arimo/files/arimo-latin-700-normal.woff2?inline';
import plain from '@fontsource/arimo/files/arimo-latin-400-normal.woff2?inline';
import { strToU8 } from 'fflate';
import { PICTURES } from '../../media/art/gallery.js';
import { rendered } from '../../media/art/picture.js';
import { OWN_SOUNDS, secondsOf } from '../../media/sounds.js';
import type { Stock } from '../orders.js';

export interface Sprite {
  image: CanvasImageSource;
  /** In the program's pixels. */
  width: number;
  height: number;
}

const SHARPEST = 4;

const byAnyCase = <T>(entries: Iterable<readonly [string, T]>): Map<string, T> =>
  new Map([...entries].map(([path, value]) => [path.toLowerCase(), value]));

const bytesIn = (url: string): Uint8Array<ArrayBuffer> => strToU8(atob(url.split(',')[1]), true);

async function addFont(family: string, bytes: BufferSource, weight?: string): Promise<void> {
  const { fonts } = globalThis as unknown as { fonts: FontFaceSet };
  fonts.add(await new FontFace(family, bytes, { weight }).load());
}

class Media {
  /** Its letters are as wide as Arial's and those of pygame's own font, on every device. */
  readonly PLAIN_FAMILY = 'recess-plain, Arimo, Arial, Helvetica, sans-serif';
  #pictures = new Map<string, ImageBitmap>();
  #sounds = new Map<string, number>();
  readonly #families = new Map<string, string>();
  readonly #drawn = new Map<string, { scale: number; image: OffscreenCanvas }>();

  /** A font that cannot be read is left out. */
  async stock({ files, pictures, sounds, letters }: Stock): Promise<void> {
    this.#pictures = byAnyCase(pictures);
    this.#sounds = byAnyCase(sounds);
    if (!letters) return;
    const fonts = Object.keys(files).filter((path) => /\.(ttf|otf)$/i.test(path));
    await Promise.allSettled([
      addFont('recess-plain', bytesIn(plain)),
      addFont('recess-plain', bytesIn(plainBold), 'bold'),
      ...fonts.map(async (path, n) => {
        await addFont(`recess-${n}`, files[path]);
        this.#families.set(path.toLowerCase(), `recess-${n}`);
      }),
    ]);
  }

  /** Ours are drawn with `scale` device pixels to each of the program's. */
  picture(path: string, scale = 1): Sprite | undefined {
    const own = path.startsWith(':') && PICTURES.get(path.slice(1));
    if (!own) {
      const image = this.bitmap(path);
      return image && { image, width: image.width, height: image.height };
    }
    let drawn = this.#drawn.get(path);
    if (drawn?.scale !== scale) {
      const blank = (width: number, height: number): OffscreenCanvas =>
        new OffscreenCanvas(width, height);
      drawn = { scale, image: rendered(own, Math.min(scale, SHARPEST), blank) };
      this.#drawn.set(path, drawn);
    }
    return { image: drawn.image, width: own.width, height: own.height };
  }

  bitmap(path: string): ImageBitmap | undefined {
    return this.#pictures.get(path.toLowerCase());
  }

  soundSeconds(path: string): number | undefined {
    const notes = path.startsWith(':') && OWN_SOUNDS.get(path.slice(1));
    return notes ? secondsOf(notes) : this.#sounds.get(path.toLowerCase());
  }

  fontFamily(path: string): string | undefined {
    return this.#families.get(path.toLowerCase());
  }

  ownNames(kind: string): string[] {
    return [...(kind === 'image' ? PICTURES : kind === 'sound' ? OWN_SOUNDS : new Map()).keys()];
  }
}

export const media = new Media();

/** Part of `run_host`. */
export const MEDIA_FOR_PYTHON = {
  ownNames: (kind: unknown) => JSON.stringify(media.ownNames(String(kind))),
  soundSeconds: (path: unknown) => media.soundSeconds(String(path)) ?? -1,
  fontFamily: (path: unknown) => media.fontFamily(String(path)) ?? '',

  pictureSize(path: unknown): string {
    const picture = media.picture(String(path));
    return JSON.stringify(picture ? [picture.width, picture.height] : null);
  },
};
