/** The pictures, sounds and fonts that a program can name: its own first, then ours. */
import { newId } from '../../storage/ids.js';
import { PICTURES } from './art/gallery.js';
import { rendered } from './art/picture.js';
import { bytesOf, mediaTypeOf, nameOf, refuse, type Files } from '../project/files.js';
import { SAMPLE_RATE, samplesOf, secondsOf, SOUNDS } from './sounds.js';

const LARGEST_SIDE = 4096;
/** What a project's pictures and sounds may unpack to. */
const MOST_DECODED_MB = 256;

export interface Sprite {
  image: CanvasImageSource;
  /** In the program's pixels. */
  width: number;
  height: number;
}

/** By path, those of the pictures that can be read, wherever they lie. */
export async function picturesIn(files: Files): Promise<Map<string, ImageBitmap>> {
  const pictures = new Map<string, ImageBitmap>();
  const decode = async (path: string): Promise<ImageBitmap> =>
    createImageBitmap(new Blob([bytesOf(path, files[path])]));
  let bytes = 0;
  for (const path of Object.keys(files).filter((path) => mediaTypeOf(path) === 'images')) {
    const picture = await decode(path).catch(() => undefined);
    if (!picture || Math.max(picture.width, picture.height) > LARGEST_SIDE) continue;
    bytes += picture.width * picture.height * 4;
    if (bytes > MOST_DECODED_MB * 1e6) throw refuse('tooLarge', { max: MOST_DECODED_MB });
    pictures.set(path, picture);
  }
  return pictures;
}

export class Assets {
  readonly #pictures = new Map<string, ImageBitmap>();
  readonly #sounds = new Map<string, AudioBuffer>();
  readonly #fonts = new Map<string, FontFace>();
  readonly #sprites = new Map<string, Sprite>();
  #spriteScale = 0;

  /** `home` is the program's folder. Throws a `Refusal` that names a file that cannot be used. */
  static async load(files: Files, home = ''): Promise<Assets> {
    const assets = new Assets();
    let bytes = 0;
    for (const [path, content] of Object.entries(files)) {
      bytes += await assets.#add(path, content, home).catch(() => {
        throw refuse('badFile', { name: path });
      });
      if (bytes > MOST_DECODED_MB * 1e6) throw refuse('tooLarge', { max: MOST_DECODED_MB });
    }
    const huge = [...assets.#pictures].find(
      ([, { width, height }]) => Math.max(width, height) > LARGEST_SIDE,
    );
    if (huge) throw refuse('hugePicture', { name: huge[0], max: LARGEST_SIDE });
    return assets;
  }

  /** What Python needs to know of them. */
  get facts(): Record<'images' | 'sounds', object> {
    const pictures = [...PICTURES, ...this.#pictures];
    const sounds = [
      ...[...SOUNDS].map(([name, notes]) => [name, secondsOf(notes)]),
      ...[...this.#sounds].map(([name, { duration }]) => [name, duration]),
    ];
    return {
      images: Object.fromEntries(
        pictures.map(([name, { width, height }]) => [name, [width, height]]),
      ),
      sounds: Object.fromEntries(sounds),
    };
  }

  /** Ours are drawn anew for each `scale`, so that they stay sharp. */
  picture(name: string, scale: number): Sprite | undefined {
    if (scale !== this.#spriteScale) this.#sprites.clear();
    this.#spriteScale = scale;
    if (!this.#sprites.has(name)) {
      const picture = this.#pictures.get(name) ?? PICTURES.get(name);
      if (!picture) return undefined;
      const image =
        picture instanceof ImageBitmap ? picture : rendered(picture, Math.min(scale, 4));
      this.#sprites.set(name, { image, width: picture.width, height: picture.height });
    }
    return this.#sprites.get(name);
  }

  sound(name: string): AudioBuffer | undefined {
    const notes = SOUNDS.get(name);
    if (notes && !this.#sounds.has(name)) {
      const samples = samplesOf(notes);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.#sounds.set(name, buffer);
    }
    return this.#sounds.get(name);
  }

  /** The family to paint with. A canvas sees only the document's fonts, so it is put there. */
  fontOf(name = ''): string | undefined {
    const font = this.#fonts.get(name);
    if (font) document.fonts.add(font);
    return font?.family;
  }

  /** Takes its fonts out of the document again. */
  release(): void {
    for (const font of this.#fonts.values()) document.fonts.delete(font);
  }

  /** Resolves to the bytes that it takes up. */
  async #add(path: string, content: string, home: string): Promise<number> {
    const name = path.startsWith(home) ? nameOf(path.slice(home.length)) : undefined;
    if (name === undefined) return 0;
    switch (mediaTypeOf(path)) {
      case 'images': {
        const picture = await createImageBitmap(new Blob([bytesOf(path, content)]));
        this.#pictures.set(name, picture);
        return picture.width * picture.height * 4;
      }
      case 'sounds': {
        const decoder = new OfflineAudioContext(1, 1, 44_100);
        const sound = await decoder.decodeAudioData(bytesOf(path, content).buffer);
        this.#sounds.set(name, sound);
        return sound.length * sound.numberOfChannels * 4;
      }
      default:
        this.#fonts.set(
          name,
          await new FontFace(`recess-${newId()}`, bytesOf(path, content)).load(),
        );
        return content.length;
    }
  }
}
