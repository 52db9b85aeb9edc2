/** All that is drawn between one clearing of the window and the next. */
import { blank } from '../../../run/worker/canvas.js';
import { Brush, type View } from './brush.js';
import { cssOf, type Context } from './paints.js';

export interface Stroke {
  /** How many numbers Python had queued at its end. */
  mark: number;
  view: View;
  paint(brush: Brush): void;
}

export class Sheet {
  strokes: Stroke[] = [];
  /** Numbers and characters in the strokes. */
  weight = 0;
  /** Older strokes, as pixels. */
  #dried?: Context;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly background: number,
    readonly mark: number,
  ) {}

  paint(ctx: Context, scale: number, mark = Infinity): void {
    const { width, height } = ctx.canvas;
    ctx.fillStyle = cssOf(this.background | 255);
    if (this.#dried) ctx.drawImage(this.#dried.canvas, 0, 0, width, height);
    else ctx.fillRect(0, 0, width, height);
    this.paintStrokes(ctx, scale, 0, mark);
  }

  paintStrokes(ctx: Context, scale: number, first: number, mark = Infinity): void {
    const brush = new Brush(ctx, scale);
    for (const stroke of this.strokes.slice(first)) {
      if (stroke.mark > mark) break;
      brush.lookThrough(stroke.view);
      stroke.paint(brush);
    }
    brush.finish();
  }

  /** Turns the strokes into pixels, so that a program that never clears costs no more as it goes. */
  dry(scale: number): void {
    const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
    if (this.#dried?.canvas.width === side(this.width)) this.paintStrokes(this.#dried, scale, 0);
    else {
      const ctx = blank(side(this.width), side(this.height));
      this.paint(ctx, scale);
      this.#dried = ctx;
    }
    this.strokes = [];
    this.weight = 0;
  }

  /** What keeping it costs, as a weight. */
  get burden(): number {
    const { width = 0, height = 0 } = this.#dried?.canvas ?? {};
    return 100 + this.weight + (width * height) / 2;
  }
}
