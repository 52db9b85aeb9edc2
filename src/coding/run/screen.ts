/**
 * A program's window: the worker's finished picture, or Pygame Zero's drawings. As on a desktop,
 * those stay until something covers them.
 */
import { clamp } from '../../core/grid.js';
import { TAU, type Area, type Point } from '../../shell/canvas/draw.js';
import type { Frame } from '../../shell/canvas/stage.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import type { Assets } from '../media/assets.js';
import { paintText } from './lettering.js';
import type { Drawing } from './report.js';

type Context = CanvasRenderingContext2D;

/** The longest side, in pixels, at which old drawings are kept. */
const KEPT_SIDE = 2048;
/** Painting is the one thing that a program has the page do, so a frame is cut off after this. */
const LONGEST_PAINT_MS = 400;
/** Fewer in a row may be the device's doing. */
const MOST_OVERRUNS = 3;

function finish(ctx: Context, colour: string, width: number): void {
  ctx.fillStyle = ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  if (width > 0) ctx.stroke();
  else if (width === 0) ctx.fill();
}

export class Screen {
  width = 800;
  height = 600;
  readonly #assets: Assets;
  /** The newest frame stays as commands, so that it is sharp at any size. */
  #latest: Drawing[] = [];
  /** The frames before it, in a program that does not clear its screen. */
  #older?: Context;
  #bitmap?: ImageBitmap;
  /** Device pixels to one of the program's. */
  #scale = 1;
  #overruns = 0;

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** Its frames keep taking too long to paint. */
  get overloaded(): boolean {
    return this.#overruns >= MOST_OVERRUNS;
  }

  add([width, height]: readonly [number, number], drawings: Drawing[]): void {
    const resized = width !== this.width || height !== this.height;
    Object.assign(this, { width, height });
    if (!resized && !drawings.length) return;
    if (resized || drawings[0][0] === 'fill') this.#older = undefined;
    else if (this.#latest.length) this.#keepLatest();
    this.#latest = drawings;
  }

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
    const scale = (this.#scale = zoom * ratio);
    const [width, height] = [Math.round(this.width * scale), Math.round(this.height * scale)];
    ctx.save();
    ctx.setTransform(1, 0, 0, 1, Math.round(x * ratio), Math.round(y * ratio));
    ctx.beginPath();
    ctx.rect(0, 0, width, height);
    ctx.clip();
    if (this.#latest[0]?.[0] !== 'fill') ctx.fillRect(0, 0, width, height);
    ctx.imageSmoothingQuality = this.#bitmap ? 'high' : 'low';
    if (this.#bitmap) ctx.drawImage(this.#bitmap, 0, 0, width, height);
    if (this.#older) ctx.drawImage(this.#older.canvas, 0, 0, width, height);
    this.#paintLatest(ctx, scale);
    ctx.restore();
  }

  #keepLatest(): void {
    if (!this.#older) {
      const scale = Math.max(
        1,
        Math.min(this.#scale, KEPT_SIDE / Math.max(this.width, this.height)),
      );
      const canvas = document.createElement('canvas');
      canvas.width = Math.round(this.width * scale);
      canvas.height = Math.round(this.height * scale);
      this.#older = canvas.getContext('2d') as Context;
    }
    this.#paintLatest(this.#older, this.#older.canvas.width / this.width);
  }

  /** Works in device pixels, with edges on whole ones, so that tiles show no seams. */
  #paintLatest(ctx: Context, scale: number): void {
    const edge = (length: number): number => Math.round(length * scale);
    const middle = (length: number): number => (length + 0.5) * scale;
    const deadline = performance.now() + LONGEST_PAINT_MS;
    for (const drawing of this.#latest) {
      if (performance.now() > deadline) {
        this.#overruns++;
        if (this.overloaded) this.#latest = [];
        return;
      }
      ctx.beginPath();
      switch (drawing[0]) {
        case 'fill': {
          const [, top, bottom] = drawing;
          ctx.fillStyle = top;
          if (bottom !== top) {
            const gradient = (ctx.fillStyle = ctx.createLinearGradient(0, 0, 0, edge(this.height)));
            gradient.addColorStop(0, top);
            gradient.addColorStop(1, bottom);
          }
          ctx.fillRect(0, 0, edge(this.width), edge(this.height));
          break;
        }
        case 'image':
          this.#paintImage(ctx, scale, drawing);
          break;
        case 'line': {
          const [, x1, y1, x2, y2, colour, width] = drawing;
          ctx.lineCap = 'square';
          ctx.moveTo(middle(x1), middle(y1));
          ctx.lineTo(middle(x2) + 0.01, middle(y2));
          if (width) finish(ctx, colour, width * scale);
          break;
        }
        case 'circle': {
          const [, x, y, radius, colour, width] = drawing;
          const outline = width < radius ? width : 0;
          ctx.arc(x * scale, y * scale, Math.max(0, radius - outline / 2) * scale, 0, TAU);
          finish(ctx, colour, outline * scale);
          break;
        }
        case 'rect': {
          const [, x, y, width, height, colour, outline] = drawing;
          const [across, down] = [edge(x + width) - edge(x), edge(y + height) - edge(y)];
          const thick = outline && Math.max(1, edge(outline));
          const inset = 2 * thick < Math.min(across, down) ? thick : 0;
          ctx.rect(edge(x) + inset / 2, edge(y) + inset / 2, across - inset, down - inset);
          if (width > 0 && height > 0) finish(ctx, colour, inset);
          break;
        }
        case 'polygon': {
          const [, corners, colour, width] = drawing;
          for (const [x, y] of corners) ctx.lineTo(middle(x), middle(y));
          ctx.closePath();
          finish(ctx, colour, width * scale);
          break;
        }
        case 'text':
          ctx.save();
          ctx.scale(scale, scale);
          paintText(ctx, drawing[1], drawing[2], this.#assets.fontOf(drawing[2].fontname));
          ctx.restore();
      }
    }
    if (this.#latest.length) this.#overruns = 0;
  }

  #paintImage(ctx: Context, scale: number, drawing: Drawing & ['image', ...unknown[]]): void {
    const [, name, x, y, angle, opacity] = drawing;
    const picture = this.#assets.picture(name, this.#scale);
    if (!picture) return;
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    ctx.globalAlpha = opacity;
    if (angle) {
      ctx.save();
      ctx.translate(x * scale, y * scale);
      ctx.rotate((-angle / 360) * TAU);
      ctx.drawImage(picture.image, -width / 2, -height / 2, width, height);
      ctx.restore();
    } else {
      const left = Math.round((x - picture.width / 2) * scale);
      const top = Math.round((y - picture.height / 2) * scale);
      ctx.drawImage(picture.image, left, top, width, height);
    }
    ctx.globalAlpha = 1;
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
