/** Ellipses, as `pygame.draw` makes them. */
import type { Pen } from './pen.js';

/** Walking round anything larger would take too long. */
export const HUGE_RADIUS = 50_000;

/** Works out only the rows in the clip. */
export function hugeOval(
  pen: Pen,
  cx: number,
  cy: number,
  across: number,
  down: number,
  width: number,
): void {
  const reach = (a: number, b: number, y: number): number =>
    a > 0 && Math.abs(y) < b ? Math.round(a * Math.sqrt(1 - (y / b) ** 2)) : 0;
  for (let y = pen.clip.top; y < pen.clip.bottom; y++) {
    const outer = reach(across, down, y + 0.5 - cy);
    const inner = width ? reach(across - width, down - width, y + 0.5 - cy) : 0;
    pen.box(cx - outer, y, cx - inner - 1, y);
    pen.box(cx + inner, y, cx + outer - 1, y);
  }
}

/** Walks a quarter of an ellipse by the midpoint rule: along its flat part, then down the steep. */
class Quarter {
  x = 0;
  y: number;
  private readonly aa: number;
  private readonly bb: number;
  private flatError: number;

  constructor(across: number, down: number) {
    this.y = down;
    this.aa = across * across;
    this.bb = down * down;
    this.flatError = this.bb - this.aa * down + this.aa / 4;
  }

  get isFlat(): boolean {
    return this.bb * this.x < this.aa * this.y;
  }

  get staysInRow(): boolean {
    return this.flatError < 0;
  }

  stepAlong(): void {
    if (!this.staysInRow) this.flatError -= 2 * this.aa * --this.y;
    this.flatError += this.bb * (2 * ++this.x + 1);
  }

  finishRow(): void {
    while (this.staysInRow) this.stepAlong();
  }

  stepDown(): void {
    const { aa, bb } = this;
    const error = bb * (this.x + 0.5) ** 2 + aa * (this.y - 1) ** 2 - aa * bb;
    if (error <= 0) this.x++;
    this.y--;
  }
}

/** With no `width` it is filled. */
export function ellipse(pen: Pen, x: number, y: number, w: number, h: number, width: number): void {
  if (w === 1) return pen.box(x, Math.min(y, y + h - 1), x, Math.max(y, y + h - 1));
  if (h === 1) return pen.across(x, x + w - 1, y);
  const [across, down] = [Math.trunc(w / 2), Math.trunc(h / 2)];
  const [cx, cy] = [x + across, y + down];
  if (Math.max(Math.abs(across), Math.abs(down)) > HUGE_RADIUS)
    return hugeOval(pen, cx, cy, across, down, width);
  const [rightOfCentre, belowCentre] = [cx - ((w + 1) % 2), cy - ((h + 1) % 2)];
  const edge = new Quarter(across, down);
  const rows = (from: number, to: number): void => {
    pen.across(from, to, cy - edge.y);
    pen.across(from, to, belowCentre + edge.y);
  };
  const wholeRows = (): void => rows(cx - edge.x, rightOfCentre + edge.x);

  if (!width || width >= Math.min(w - across, h - down)) {
    for (; edge.isFlat; edge.stepAlong()) wholeRows();
    for (; edge.y >= 0; edge.stepDown()) wholeRows();
    return;
  }

  const holeTop = down - width + 1;
  const hole = new Quarter(across - width + 1, holeTop);
  const ringRows = (): void => {
    if (edge.y >= holeTop) return wholeRows();
    rows(cx - edge.x, cx - hole.x);
    rows(rightOfCentre + hole.x, rightOfCentre + edge.x);
  };
  const follow = (mayStepDown: boolean): void => {
    if (edge.y >= holeTop) return;
    if (hole.isFlat) {
      hole.finishRow();
      hole.stepAlong();
    } else if (mayStepDown && hole.y >= 0) {
      hole.stepDown();
    }
  };
  while (edge.isFlat) {
    edge.finishRow();
    if (!edge.isFlat) break;
    ringRows();
    edge.stepAlong();
    follow(false);
  }
  while (edge.y >= 0) {
    ringRows();
    edge.stepDown();
    follow(true);
  }
}
