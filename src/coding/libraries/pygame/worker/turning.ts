/** `pygame.transform`'s flips and turns, in 16.16 fixed point. Each fills the whole of `target`. */
import { NO_KEY, type Sheet } from './pixels.js';

const ONE = 0x10000;
const HALF = 0x8000;

/** Reads `source` from `start`, by one step for each column and another for each row. */
function walk(target: Sheet, source: Sheet, start: number, across: number, down: number): void {
  const { data, width, height } = target;
  for (let y = 0; y < height; y++) {
    const [from, to] = [start + y * down, target.at(0, y)];
    for (let x = 0; x < width; x++) data[to + x] = source.data[from + x * across];
  }
}

export function flip(target: Sheet, source: Sheet, flipsX: boolean, flipsY: boolean): void {
  const start = source.at(flipsX ? source.width - 1 : 0, flipsY ? source.height - 1 : 0);
  walk(target, source, start, flipsX ? -1 : 1, flipsY ? -source.stride : source.stride);
}

/** Anticlockwise. */
export function quarterTurns(target: Sheet, source: Sheet, turns: number): void {
  if (turns === 1) walk(target, source, source.at(source.width - 1, 0), source.stride, -1);
  else if (turns === 3) walk(target, source, source.at(0, source.height - 1), -source.stride, 1);
  else flip(target, source, turns === 2, turns === 2);
}

export function rotate(target: Sheet, source: Sheet, sine: number, cosine: number): void {
  const { data, width, height } = target;
  const [sin, cos] = [(sine * ONE) | 0, (cosine * ONE) | 0];
  const behind =
    source.key === NO_KEY ? (source.data[source.offset] & 0xffffff) | source.solid : source.key;
  const startX = source.width * HALF - Math.trunc(cosine * (width - 1) * HALF);
  const startY = source.height * HALF - Math.trunc(sine * (width - 1) * HALF);
  for (let y = 0; y < height; y++) {
    const above = (height >> 1) - y;
    let fromX = (startX + sin * above) | 0;
    let fromY = (startY - cos * above) | 0;
    for (let to = target.at(0, y), end = to + width; to < end; to++) {
      const column = fromX >> 16;
      const row = fromY >> 16;
      const isInside = column >= 0 && row >= 0 && column < source.width && row < source.height;
      data[to] = isInside ? source.data[source.at(column, row)] : behind;
      fromX = (fromX + cos) | 0;
      fromY = (fromY + sin) | 0;
    }
  }
}

/** The colour between four pixels. Along the edges, a desktop repeats some of them in this way. */
function between(source: Sheet, x: number, y: number): number {
  const { data, width, height, stride } = source;
  const column = x >> 16;
  const row = y >> 16;
  const at = source.at(Math.max(0, column), Math.max(0, row));
  const hasRight = column >= 0 && column < width - 1;
  const hasBelow = row >= 0 && row < height - 1;
  const a = data[at] | 0;
  const d = data[at + (hasRight ? 1 : 0) + (hasBelow ? stride : 0)] | 0;
  const edge = column < 0 || row < 0 ? a : d;
  const b = hasRight && row >= 0 ? data[at + 1] | 0 : a;
  const c = hasRight && hasBelow ? data[at + stride] | 0 : edge;
  if (a === b && a === c && a === d) return a;
  let pixel = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const top = partWay((a >> shift) & 255, (b >> shift) & 255, x);
    const bottom = partWay((c >> shift) & 255, (d >> shift) & 255, x);
    pixel |= partWay(top, bottom, y) << shift;
  }
  return pixel;
}

const partWay = (from: number, to: number, place: number): number =>
  from + (((to - from) * (place & 0xffff)) >> 16);

/** `sin` and `cos` are in fixed point, and divided by the zoom. */
export function rotozoom(target: Sheet, source: Sheet, sin: number, cos: number): void {
  const { data, width, height } = target;
  const startX = source.width * HALF - cos * (width >> 1);
  const startY = source.height * HALF - sin * (width >> 1);
  for (let y = 0; y < height; y++) {
    const above = (height >> 1) - y;
    let fromX = (startX + sin * above) | 0;
    let fromY = (startY - cos * above) | 0;
    for (let to = target.at(0, y), end = to + width; to < end; to++) {
      const column = fromX >> 16;
      const row = fromY >> 16;
      if (column >= -1 && row >= -1 && column < source.width && row < source.height) {
        data[to] = between(source, fromX, fromY);
      }
      fromX = (fromX + cos) | 0;
      fromY = (fromY + sin) | 0;
    }
  }
}

/** `rotozoom` with no angle. */
export function zoom(target: Sheet, source: Sheet): void {
  const { data, width, height } = target;
  const across = Math.trunc((ONE * (source.width - 1)) / width);
  const down = Math.trunc((ONE * (source.height - 1)) / height);
  for (let y = 0; y < height; y++) {
    const to = target.at(0, y);
    for (let x = 0; x < width; x++) data[to + x] = between(source, x * across, y * down);
  }
}
