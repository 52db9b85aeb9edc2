/** `pygame.transform`'s changes of size. Each fills the whole of `target`. */
import { mixed } from './blending.js';
import { Sheet } from './pixels.js';

/** One pixel, in the fixed point by which smooth shrinking measures. */
const WHOLE = 0x4000;

export function scale(target: Sheet, source: Sheet): void {
  const { width, height, data } = target;
  const columns = new Int32Array(width);
  for (let x = 0; x < width; x++) columns[x] = (x * source.width) / width;
  for (let y = 0, lastRow = -1; y < height; y++) {
    const row = Math.floor((y * source.height) / height);
    const [from, to] = [source.at(0, row), target.at(0, y)];
    if (row === lastRow) data.copyWithin(to, to - target.stride, to - target.stride + width);
    else for (let x = 0; x < width; x++) data[to + x] = source.data[from + columns[x]];
    lastRow = row;
  }
}

/** The Scale2x of pixel art, which rounds off the steps of a slope. */
export function double(target: Sheet, source: Sheet): void {
  const { width, height } = source;
  for (let y = 0; y < height; y++) {
    const [rowAbove, row] = [source.row(Math.max(0, y - 1)), source.row(y)];
    const rowBelow = source.row(Math.min(height - 1, y + 1));
    const [upper, lower] = [target.row(2 * y), target.row(2 * y + 1)];
    for (let x = 0; x < width; x++) {
      const [above, below, pixel] = [rowAbove[x], rowBelow[x], row[x]];
      const [left, right] = [row[Math.max(0, x - 1)], row[Math.min(width - 1, x + 1)]];
      const isSlope = above !== below && left !== right;
      upper[2 * x] = isSlope && left === above ? left : pixel;
      upper[2 * x + 1] = isSlope && right === above ? right : pixel;
      lower[2 * x] = isSlope && left === below ? left : pixel;
      lower[2 * x + 1] = isSlope && right === below ? right : pixel;
    }
  }
}

/** A row or a column. */
interface Strip {
  data: Uint32Array;
  start: number;
  step: number;
  length: number;
}

function stretch(to: Strip, from: Strip, solid: number): void {
  for (let at = 0; at < to.length; at++) {
    const place = at * (from.length - 1);
    const share = ((256 * (place % to.length)) / to.length) | 0;
    const index = from.start + ((place / to.length) | 0) * from.step;
    const near = from.data[index];
    const far = share ? from.data[index + from.step] : near;
    const alpha = ((far >>> 24) * share + (near >>> 24) * (256 - share)) >> 8;
    to.data[to.start + at * to.step] = mixed(far, share, near, 256 - share) | (alpha << 24) | solid;
  }
}

function shrink(to: Strip, from: Strip, solid: number): void {
  const span = Math.floor((WHOLE * from.length) / to.length);
  const reciprocal = Math.floor((WHOLE * 0x10000) / span);
  for (let shift = 0; shift < (solid ? 24 : 32); shift += 8) {
    let [sum, wanted, done] = [0, span, 0];
    for (let at = 0; at < from.length && done < to.length; at++) {
      const value = (from.data[from.start + at * from.step] >>> shift) & 255;
      if (wanted > WHOLE) {
        sum += value;
        wanted -= WHOLE;
        continue;
      }
      const mean = Math.min(255, ((sum + ((value * wanted) >> 14)) * reciprocal) >>> 16);
      const index = to.start + done++ * to.step;
      to.data[index] = (shift ? to.data[index] : solid) | (mean << shift);
      sum = (value * (WHOLE - wanted)) >> 14;
      wanted += span - WHOLE;
    }
  }
}

function resize(to: Strip, from: Strip, solid: number): void {
  if (to.length < from.length) return shrink(to, from, solid);
  if (to.length > from.length) return stretch(to, from, solid);
  for (let at = 0; at < to.length; at++) {
    to.data[to.start + at * to.step] = from.data[from.start + at * from.step];
  }
}

export function smoothScale(target: Sheet, source: Sheet): void {
  const row = (sheet: Sheet, y: number): Strip => {
    return { data: sheet.data, start: sheet.at(0, y), step: 1, length: sheet.width };
  };
  const column = (sheet: Sheet, x: number): Strip => {
    return { data: sheet.data, start: sheet.at(x, 0), step: sheet.stride, length: sheet.height };
  };
  const { solid } = target;
  const between = Sheet.blank(target.width, source.height, 0);
  for (let y = 0; y < source.height; y++) resize(row(between, y), row(source, y), solid);
  for (let x = 0; x < target.width; x++) resize(column(target, x), column(between, x), solid);
}
