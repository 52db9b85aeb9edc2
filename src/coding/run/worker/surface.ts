/** In Python's worker: the program's window. The page gets nothing but the finished picture. */

/** What a library has drawn. */
export interface Picture {
  /** In the program's pixels. */
  readonly width: number;
  readonly height: number;
  /** It is made of whole pixels, so it is always painted at a `scale` of 1. */
  readonly pixelled?: boolean;
  /**
   * Paints all of it on a clear canvas that has `scale` device pixels to each of the program's, and
   * no transform. With a `mark` from the library's Python half, paints it as it stood then.
   */
  paint(ctx: OffscreenCanvasRenderingContext2D, scale: number, mark?: number): void;
  /** No mark before this one will be asked for. `Infinity` while nothing is being recorded. */
  keepFrom(mark: number): void;
}

export interface SurfaceFrame {
  bitmap: ImageBitmap;
  size: readonly [number, number];
}

const LARGEST_SIDE = 4096;
/** A frame is made sharper than its own size only up to this many pixels a side. */
const SHARPEST_SIDE = 2048;

class Surface {
  /** The picture has changed since it was last painted. */
  stale = false;
  #picture?: Picture;
  #canvas?: OffscreenCanvas;
  /** Device pixels that the page has for it. */
  #room: readonly [number, number] = [0, 0];
  #mark?: number;
  #oldestMark = Infinity;

  /** A library calls this whenever its picture has changed. It is painted when the page is due one. */
  show(picture: Picture): void {
    if (picture !== this.#picture) picture.keepFrom(this.#oldestMark);
    this.#picture = picture;
    this.#changed();
  }

  fit(room: readonly [number, number]): void {
    this.#room = room;
    this.#changed();
  }

  /** Shows the picture as it stood at a mark or, with none, as it is. */
  rewind(mark?: number): void {
    if (mark === this.#mark) return;
    this.#mark = mark;
    this.#changed();
  }

  keepFrom(mark: number): void {
    this.#oldestMark = mark;
    this.#picture?.keepFrom(mark);
  }

  paint(): SurfaceFrame | undefined {
    const picture = this.#picture;
    this.stale = false;
    if (!picture) return undefined;
    const { width, height } = picture;
    const longer = Math.max(width, height);
    const fitting = Math.min(this.#room[0] / width, this.#room[1] / height, SHARPEST_SIDE / longer);
    const scale = picture.pixelled ? 1 : Math.min(Math.max(1, fitting), LARGEST_SIDE / longer);
    const canvas = (this.#canvas ??= new OffscreenCanvas(1, 1));
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    const ctx = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    ctx.reset();
    picture.paint(ctx, scale, this.#mark);
    return { bitmap: canvas.transferToImageBitmap(), size: [width, height] };
  }

  #changed(): void {
    this.stale = Boolean(this.#picture);
  }
}

export const surface = new Surface();
