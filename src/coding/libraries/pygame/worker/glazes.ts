/** The shapes of `pygame.gfxdraw`. Its colours blend, so a filled shape covers no pixel twice. */
import { mixed } from './blending.js';
import { eachRowOf, type Point } from './lines.js';
import { Pen } from './pen.js';

/** gfxdraw's numbers have 16 bits. */
const LONGEST_RADIUS = 32767;

export class Glaze extends Pen {
  /** With a share of the colour's own alpha. */
  tint(x: number, y: number, share: number): void {
    this.dot(x, y, (this.pixel & 0xffffff) | (((this.pixel >>> 24) * share) << 24));
  }

  protected override paint(from: number, to: number, pixel: number): void {
    const alpha = pixel >>> 24;
    if (alpha === 255) return super.paint(from, to, pixel);
    const { data, solid } = this.sheet;
    for (let at = from; at < to; at++) {
      const under = data[at] | 0;
      const newAlpha = (under >>> 24) + (((alpha - (under >>> 24)) * alpha) >> 8);
      data[at] = mixed(pixel, alpha, under, 256 - alpha) | (newAlpha << 24) | solid;
    }
  }
}

/** Shares a place between the two pixels that it lies between. */
function straddle(place: number, tint: (pixel: number, share: number) => void): void {
  const pixel = Math.floor(place);
  tint(pixel, 1 - (place - pixel));
  if (place > pixel) tint(pixel + 1, place - pixel);
}

export function glazedLine(pen: Glaze, from: Point, to: Point, isSmooth: boolean): void {
  const { clip } = pen;
  const isFlat = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]);
  const [long, short] = isFlat ? [0, 1] : [1, 0];
  const [length, rise] = [Math.abs(to[long] - from[long]) + 1, to[short] - from[short]];
  const first = Math.max(Math.min(from[long], to[long]), isFlat ? clip.left : clip.top);
  const last = Math.min(Math.max(from[long], to[long]), isFlat ? clip.right : clip.bottom);
  for (let along = first; along <= last; along++) {
    const steps = Math.abs(along - from[long]);
    const tint = (side: number, share: number): void =>
      isFlat ? pen.tint(along, side, share) : pen.tint(side, along, share);
    if (isSmooth) straddle(from[short] + (steps && (rise * steps) / (length - 1)), tint);
    else tint(from[short] + Math.trunc((steps * (rise + Math.sign(rise))) / length), 1);
  }
}

export function glazedPolygon(pen: Glaze, points: readonly Point[]): void {
  eachRowOf(
    pen,
    points,
    ([x1, y1], [x2, y2], y) =>
      x1 + (Math.trunc((65536 * (y - y1)) / (y2 - y1)) * (x2 - x1)) / 65536,
    (from, to, y) => pen.across(Math.round(from + 1 / 65536), Math.round(to - 1 / 65536), y),
  );
}

/** For each row from the middle one out, the first and last column of a quarter's outline. */
function outlineRows(across: number, down: number): [inner: number, outer: number][] {
  const rows = Array.from({ length: down + 1 }, (): [number, number] => [Infinity, 0]);
  const mark = (x: number, y: number): void => {
    rows[y] = [Math.min(rows[y][0], x), Math.max(rows[y][1], x)];
  };
  walkQuarter(across, down, (x, y) => mark(Math.round(x), Math.round(y)));
  return rows;
}

/** Visits each column where the quarter is flat, and each row where it is steep. */
function walkQuarter(
  across: number,
  down: number,
  visit: (x: number, y: number, isFlat: boolean) => void,
): void {
  const diagonal = Math.hypot(across, down) || 1;
  const reach = (at: number, along: number, other: number): number =>
    other * Math.sqrt(1 - (at / (along || 1)) ** 2);
  const columns = Math.round(across ** 2 / diagonal);
  const rows = Math.round(down ** 2 / diagonal);
  for (let x = 0; x <= columns; x++) visit(x, reach(x, across, down), true);
  for (let y = 0; y <= rows; y++) visit(reach(y, down, across), y, false);
}

export const OUTLINED = 0;
export const SMOOTH = 1;

/** `style` is OUTLINED, SMOOTH, or else it is filled. The centre is a pixel. */
export function glazedOval(
  pen: Glaze,
  [cx, cy]: Point,
  [across, down]: Point,
  style: number,
): void {
  if (Math.min(across, down) < 0 || Math.max(across, down) > LONGEST_RADIUS) return;
  const mirrored = (offset: number): number[] => (offset ? [-offset, offset] : [0]);
  if (style === SMOOTH) {
    const tint = (x: number, y: number, share: number): void => {
      for (const dx of mirrored(x)) for (const dy of mirrored(y)) pen.tint(cx + dx, cy + dy, share);
    };
    return walkQuarter(across, down, (x, y, isFlat) => {
      if (isFlat) straddle(y, (row, share) => tint(x, row, share));
      else straddle(x, (column, share) => tint(column, y, share));
    });
  }
  outlineRows(across, down).forEach(([inner, outer], y) => {
    for (const row of mirrored(y)) {
      if (style !== OUTLINED) {
        const half = across === down ? Math.min(inner, outer) : outer;
        pen.across(cx - half, cx + half, cy + row);
      } else {
        pen.box(cx - outer, cy + row, cx - inner, cy + row);
        pen.box(cx + Math.max(1, inner), cy + row, cx + outer, cy + row);
      }
    }
  });
}
