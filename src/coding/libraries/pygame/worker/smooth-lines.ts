/** `pygame.draw.aaline`: Wu's line, in single precision as on a desktop. */
import type { Point } from './lines.js';
import type { Pen } from './pen.js';

const single = Math.fround;

function shade(pen: Pen, x: number, y: number, share: number, blends: boolean): void {
  if (!pen.reaches(x, y)) return;
  const { sheet } = pen;
  const under = blends ? sheet.data[sheet.at(x, y)] : 0;
  let pixel = sheet.solid;
  for (let shift = 0; shift < 32; shift += 8) {
    const ink = single(share * ((pen.pixel >>> shift) & 255));
    const paper = single(single(1 - share) * ((under >>> shift) & 255));
    pixel |= (single(ink + paper) & 255) << shift;
  }
  pen.dot(x, y, pixel);
}

export function smoothLine(pen: Pen, from: Point, to: Point, blends: boolean): void {
  let [x1, y1, x2, y2] = [...from, ...to].map(single);
  let [dx, dy] = [single(x2 - x1), single(y2 - y1)];
  if (Math.abs(dx) < 0.0001 && Math.abs(dy) < 0.0001) {
    return shade(pen, Math.trunc(x1 + 0.5), Math.trunc(y1 + 0.5), 1, blends);
  }
  // One more pixel on each side, since a line just outside still shades the edge.
  let { left, top, right, bottom } = pen.clip;
  [left, top] = [left - 1, top - 1];
  const isSteep = Math.abs(dx) < Math.abs(dy);
  if (isSteep) {
    [x1, y1, x2, y2, dx, dy] = [y1, x1, y2, x2, dy, dx];
    [left, top, right, bottom] = [top, left, bottom, right];
  }
  if (dx < 0) [x1, y1, x2, y2, dx, dy] = [x2, y2, x1, y1, -dx, -dy];
  if (!(x2 > left && x1 < right)) return;

  const slope = single(dy / dx);
  const rise = (run: number): number => single(slope * single(run));
  const run = (rise: number): number => single(single(rise) / slope);
  if (x1 < left) [x1, y1] = [left, single(y1 + rise(left - x1))];
  if (x2 > right) [x2, y2] = [right, single(y2 + rise(right - x2))];
  if (slope > 0) {
    if (y1 >= bottom || y2 <= top) return;
    if (y1 < top) [x1, y1] = [single(x1 + run(top - y1)), top];
    if (y2 > bottom) [x2, y2] = [single(x2 + run(bottom - y2)), bottom];
  } else {
    if (y2 >= bottom || y1 <= top) return;
    if (y2 < top) [x2, y2] = [single(x2 + run(top - y2)), top];
    if (y1 > bottom) [x1, y1] = [single(x1 + run(bottom - y1)), bottom];
  }
  if (!(x1 >= left && x2 <= right + 1)) return;

  // All is moved by one, so that no coordinate is negative.
  [x1, y1, x2, y2] = [x1, y1, x2, y2].map((value) => single(value + 1));
  const plot = (x: number, y: number, share: number): void =>
    isSteep ? shade(pen, y - 1, x - 1, share, blends) : shade(pen, x - 1, y - 1, share, blends);
  const column = (x: number, y: number, cover: number): void => {
    const row = Math.trunc(y);
    const below = single(y - row);
    if (below > 0) plot(x, row + 1, single(below * cover));
    plot(x, row, single(single(1 - below) * cover));
  };

  const [first, last] = [Math.trunc(x1), Math.ceil(x2)];
  const firstY = single(y1 + rise(first - x1));
  column(first, firstY, single(1 + first - x1));
  if (first < last) column(last, single(y2 + rise(last - x2)), single(1 - last + x2));
  for (let x = first + 1, y = single(firstY + slope); x < last; x++, y = single(y + slope)) {
    column(x, y, 1);
  }
}
