/** Sets pixels inside a surface's clip, and remembers how far they reach. */
import { fillRun } from './blit.js';
import type { Edges, Sheet } from './pixels.js';

export class Pen {
  readonly clip: Edges;
  readonly drawn: Edges;

  constructor(
    readonly sheet: Sheet,
    readonly pixel: number,
  ) {
    this.clip = sheet.clip;
    this.drawn = { left: sheet.width, top: sheet.height, right: 0, bottom: 0 };
  }

  reaches(x: number, y: number): boolean {
    const { clip } = this;
    return x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom;
  }

  dot(x: number, y: number, pixel = this.pixel): void {
    if (!this.reaches(x, y)) return;
    const at = this.sheet.at(x, y);
    this.paint(at, at + 1, pixel);
    this.note(x, y, x + 1, y + 1);
  }

  /** Both ends are included, and either may come first. */
  across(x1: number, x2: number, y: number): void {
    this.box(Math.min(x1, x2), y, Math.max(x1, x2), y);
  }

  /** Both corners are included. Nothing is drawn if they are the wrong way round. */
  box(x1: number, y1: number, x2: number, y2: number): void {
    const { clip, sheet } = this;
    const left = Math.max(x1, clip.left);
    const top = Math.max(y1, clip.top);
    const right = Math.min(x2 + 1, clip.right);
    const bottom = Math.min(y2 + 1, clip.bottom);
    if (!(left < right && top < bottom)) return;
    for (let y = top; y < bottom; y++) {
      this.paint(sheet.at(left, y), sheet.at(right, y), this.pixel);
    }
    this.note(left, top, right, bottom);
  }

  protected paint(from: number, to: number, pixel: number): void {
    fillRun(this.sheet.data, from, to, pixel);
  }

  private note(left: number, top: number, right: number, bottom: number): void {
    const { drawn } = this;
    if (left < drawn.left) drawn.left = left;
    if (top < drawn.top) drawn.top = top;
    if (right > drawn.right) drawn.right = right;
    if (bottom > drawn.bottom) drawn.bottom = bottom;
  }
}
