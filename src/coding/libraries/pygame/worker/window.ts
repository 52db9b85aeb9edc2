/** In Python's worker: how pygame's surfaces reach the page, and come from files and fonts. */
import { bytesOf } from '../../../run/worker/numbers.js';
import { surface, type Picture } from '../../../run/worker/surface.js';
import { provide } from '../../../runtime/worker/provide.js';
import { letter, measure } from './lettering.js';
import { decode, encode, readPixels, writePixels, type Decoded } from './pictures.js';
import { pixelsOf } from './pixels.js';

const OPAQUE_BLACK = 0xff000000;

/** The window as it was at the last flip. */
class Front implements Picture {
  readonly pixelled = true;
  #image = new ImageData(1, 1);

  get width(): number {
    return this.#image.width;
  }

  get height(): number {
    return this.#image.height;
  }

  /** Gives its pixels, to be written over. */
  sized(width: number, height: number): Uint32Array {
    if (width !== this.width || height !== this.height) this.#image = new ImageData(width, height);
    surface.show(this);
    return new Uint32Array(this.#image.data.buffer);
  }

  paint(ctx: OffscreenCanvasRenderingContext2D): void {
    ctx.putImageData(this.#image, 0, 0);
  }

  keepFrom(): void {
    // Earlier frames are not kept.
  }
}

let front: Front | undefined;
/** Between `decode`, which tells Python how large a surface to make, and `takeDecoded`. */
let decoded: Decoded | undefined;

provide('pygame_media', {
  show(id: number): void {
    const pixels = pixelsOf(id);
    readPixels(pixels, (front ??= new Front()).sized(pixels.width, pixels.height));
  },

  showBlank(width: number, height: number): void {
    (front ??= new Front()).sized(width, height).fill(OPAQUE_BLACK);
  },

  decode(data: unknown, path: unknown): string {
    decoded = decode(bytesOf(data), String(path));
    return JSON.stringify(decoded?.facts ?? null);
  },

  takeDecoded(id: number): void {
    if (decoded) writePixels(pixelsOf(id), decoded.pixels);
    decoded = undefined;
  },

  encode: (id: number) => encode(pixelsOf(id)),

  measure: (font: unknown, text: unknown) => JSON.stringify(measure(String(font), String(text))),

  letter(
    id: number,
    font: unknown,
    text: unknown,
    ink: number,
    smooth: boolean,
    ascent: number,
    spacing: number,
    em: number,
    underlined: boolean,
    struck: boolean,
  ): void {
    const rules = [...(underlined ? [0.08] : []), ...(struck ? [-0.3] : [])];
    letter(pixelsOf(id), String(text), {
      font: String(font),
      ink,
      smooth,
      ascent,
      spacing,
      em,
      rules,
    });
  },
});
