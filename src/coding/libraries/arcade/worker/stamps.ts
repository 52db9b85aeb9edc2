/** Textures at the sizes and tints at which they are drawn, so that most sprites are plain copies. */
import { blank } from '../../../run/worker/canvas.js';
import { tint, type Art } from './art.js';
import { WHITE } from './paints.js';

/** A picture is enlarged only up to this, and is stretched from there. */
const LONGEST_ENLARGED = 2048;
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 24_000_000;
/** What a canvas costs, however small it is. */
const LEAST_PIXELS = 2000;
/** A sprite that grows would need a new stamp in every frame. Past this, an old one is stretched. */
const NEW_PIXELS_A_FRAME = 60_000;

interface Sizes {
  bySize: Map<number, ImageBitmap>;
  latest: ImageBitmap;
}

const limited = (side: number, own: number): number =>
  side <= LONGEST_ENLARGED ? side : Math.min(side, Math.max(own, LONGEST_ENLARGED), LONGEST_SIDE);

class Stamps {
  /** By art, and then by tint and sharpness. */
  readonly #kept = new Map<Art, Map<number, Sizes>>();
  #pixels = 0;
  #allowance = 0;

  startFrame(): void {
    this.#allowance = Math.min(this.#allowance + NEW_PIXELS_A_FRAME, NEW_PIXELS_A_FRAME);
  }

  /** `rgb` is 0xRRGGBB. The stamp may be of another size than was asked for. */
  of(art: Art, width: number, height: number, rgb: number, pixelated: boolean): ImageBitmap {
    const [across, down] = [limited(width, art.width), limited(height, art.height)];
    const [look, size] = [rgb * 2 + Number(pixelated), across * (LONGEST_SIDE + 1) + down];
    const sizes = this.#kept.get(art)?.get(look);
    const exact = sizes?.bySize.get(size);
    if (exact) return exact;
    if (sizes && this.#allowance <= 0 && sizes.latest.width * 2 > across) return sizes.latest;
    const ctx = blank(across, down, rgb !== WHITE);
    art.paint(ctx, pixelated);
    if (rgb !== WHITE) tint(ctx, rgb * 256);
    return this.#keep(art, look, size, ctx.canvas.transferToImageBitmap());
  }

  #keep(art: Art, look: number, size: number, stamp: ImageBitmap): ImageBitmap {
    const pixels = Math.max(stamp.width * stamp.height, LEAST_PIXELS);
    if (this.#pixels + pixels > MOST_PIXELS) this.#forgetAll();
    this.#pixels += pixels;
    this.#allowance -= pixels;
    const looks = this.#kept.get(art) ?? new Map<number, Sizes>();
    const bySize = looks.get(look)?.bySize ?? new Map<number, ImageBitmap>();
    this.#kept.set(art, looks.set(look, { bySize: bySize.set(size, stamp), latest: stamp }));
    return stamp;
  }

  #forgetAll(): void {
    for (const looks of this.#kept.values()) {
      for (const { bySize } of looks.values()) bySize.forEach((stamp) => stamp.close());
    }
    this.#kept.clear();
    this.#pixels = 0;
  }
}

export const stamps = new Stamps();
