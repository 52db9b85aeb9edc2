/** Answers to Python's questions about pixels. */
import { NO_KEY, type Edges, type Sheet } from './pixels.js';

/** x, y, width and height. All are zero where the edges hold nothing. */
export function boxOf({ left, top, right, bottom }: Edges): number[] {
  return left < right ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}

export function readRows(sheet: Sheet, top: number, rows: number, answer: Uint32Array): void {
  for (let y = 0; y < Math.min(rows, sheet.height); y++) {
    answer.set(sheet.row(top + y), y * sheet.width);
  }
}

export function visibleEdges(sheet: Sheet, leastAlpha: number): Edges {
  const { width, height, key } = sheet;
  const edges = { left: width, top: height, right: 0, bottom: 0 };
  const shows = (pixel: number): boolean =>
    key === NO_KEY ? pixel >>> 24 >= leastAlpha : (pixel ^ key) << 8 !== 0;
  for (let y = 0; y < height; y++) {
    const row = sheet.row(y);
    const first = row.findIndex(shows);
    if (first < 0) continue;
    edges.left = Math.min(edges.left, first);
    edges.right = Math.max(edges.right, row.findLastIndex(shows) + 1);
    edges.top = Math.min(edges.top, y);
    edges.bottom = y + 1;
  }
  return edges;
}

/** Red, green, blue and alpha. With `byAlpha`, a pixel counts for as much as it shows. */
export function averageColour(sheet: Sheet, byAlpha: boolean): number[] {
  const sums = [0, 0, 0, 0];
  for (let y = 0; y < sheet.height; y++) {
    for (const pixel of sheet.row(y)) {
      const weight = byAlpha ? pixel >>> 24 : 1;
      for (let at = 0; at < 3; at++) sums[at] += ((pixel >>> (8 * at)) & 255) * weight;
      sums[3] += pixel >>> 24;
    }
  }
  const count = sheet.width * sheet.height;
  return sums.map((sum, at) => Math.floor(sum / (byAlpha && at < 3 ? sums[3] : count)) || 0);
}

/** A bit for each pixel that passes, from the lowest. Each row starts a new word. */
function readBits(
  sheet: Sheet,
  passes: (pixel: number, x: number, y: number) => boolean,
  answer: Uint32Array,
): void {
  const { data, width, height } = sheet;
  const words = Math.ceil(width / 32);
  for (let y = 0; y < height; y++) {
    const start = sheet.at(0, y);
    for (let x = 0; x < width; x++) {
      if (passes(data[start + x] | 0, x, y)) answer[y * words + (x >> 5)] |= 1 << x;
    }
  }
}

export function readMask(sheet: Sheet, threshold: number, answer: Uint32Array): void {
  const { key } = sheet;
  readBits(
    sheet,
    (pixel) => (key === NO_KEY ? pixel >>> 24 > threshold : pixel !== (key | 0)),
    answer,
  );
}

/** Which pixels are less than `reach` from `colour`, or from those of `other`, in each channel. */
export function readLikeness(
  sheet: Sheet,
  colour: number,
  reach: number,
  other: Sheet | undefined,
  answer: Uint32Array,
): void {
  const isNear = (a: number, b: number, shift: number): boolean =>
    Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) < ((reach >> shift) & 255);
  const passes = (pixel: number, x: number, y: number): boolean => {
    const sought = other ? other.data[other.at(x, y)] : colour;
    return isNear(pixel, sought, 0) && isNear(pixel, sought, 8) && isNear(pixel, sought, 16);
  };
  readBits(sheet, passes, answer);
}
