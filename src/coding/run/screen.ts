/** A program's window: the worker's finished picture. */
import { clamp } from '../../core/grid.js';
import { TAU, type Area, type Point } from '../../shell/canvas/draw.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { ON_ACCENT } from '../../ui/tokens.js';

export class Screen {
  width = 800;
  height = 600;
  #bitmap?: ImageBitmap;

  show(bitmap: ImageBitmap, [width, height]: readonly [number, number]): void {
    this.#bitmap?.close();
    this.#bitmap = bitmap;
    Object.assign(this, { width, height });
  }

  /** The worker's picture as a PNG file, as sharp as it is. */
  async png(): Promise<Blob> {
    const { width, height } = this.#bitmap ?? this;
    const canvas = new OffscreenCanvas(width, height);
    if (this.#bitmap) canvas.getContext('2d')?.drawImage(this.#bitmap, 0, 0);
    return canvas.convertToBlob();
  }

  /** Where the screen lies on the stage: as large as fits, and centred. */
  placeOn({ width, height, ratio }: Area): Point & { zoom: number } {
    const zoom = Math.min(width / this.width, height / this.height);
    const margin = (room: number): number => Math.round((room / 2) * ratio) / ratio;
    return { x: margin(width - this.width * zoom), y: margin(height - this.height * zoom), zoom };
  }

  /** A point of the stage in the program's own coordinates, which may lie off its screen. */
  pointAt(stage: Area, point: Point): Point {
    const { x, y, zoom } = this.placeOn(stage);
    return { x: Math.floor((point.x - x) / zoom), y: Math.floor((point.y - y) / zoom) };
  }

  nearest({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.width - 1), y: clamp(y, 0, this.height - 1) };
  }

  paint(frame: Frame): void {
    const { ctx, ratio } = frame;
    const { x, y, zoom } = this.placeOn(frame);
    const [width, height] = [this.width, this.height].map((side) =>
      Math.round(side * zoom * ratio),
    );
    ctx.save();
    ctx.setTransform(1, 0, 0, 1, Math.round(x * ratio), Math.round(y * ratio));
    const bitmap = this.#bitmap;
    if (bitmap) {
      const stretch = width / bitmap.width;
      // Big pixels stay square, and a picture that shrinks far keeps its thin lines.
      ctx.imageSmoothingEnabled = stretch < 3;
      ctx.imageSmoothingQuality = stretch < 0.6 ? 'medium' : 'low';
      ctx.drawImage(bitmap, 0, 0, width, height);
    } else ctx.fillRect(0, 0, width, height);
    ctx.restore();
  }
}

/** Dims the stage, with a play sign once there is a game to go on with. */
export function paintWaiting({ ctx, width, height, palette }: Frame, playable: boolean): void {
  ctx.fillStyle = playable ? '#14102666' : palette.well;
  ctx.fillRect(0, 0, width, height);
  if (!playable) return;
  ctx.translate(width / 2, height / 2);
  ctx.fillStyle = palette.accent;
  ctx.beginPath();
  ctx.arc(0, 0, 40, 0, TAU);
  ctx.fill();
  ctx.fillStyle = ON_ACCENT;
  ctx.fill(new Path2D('M-12-19v38l33-19z'));
}
