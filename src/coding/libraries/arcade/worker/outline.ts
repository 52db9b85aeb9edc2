/** Hit boxes, from the pixels that are not clear. */
import { blank } from '../../../run/worker/canvas.js';
import type { Art } from './art.js';
import { sideOf } from './paints.js';

type Point = [x: number, y: number];

/** A larger picture is looked at in a smaller copy. */
const LONGEST_SIDE = 1024;

/** The corners of the first and last solid pixel of each row, from the top. */
function edgesOf({ data, width, height }: ImageData): { lefts: Point[]; rights: Point[] } {
  const [lefts, rights]: Point[][] = [[], []];
  for (let y = 0; y < height; y++) {
    const isClear = (x: number): boolean => !data[(y * width + x) * 4 + 3];
    let [left, right] = [0, width];
    while (left < width && isClear(left)) left++;
    if (left === width) continue;
    while (isClear(right - 1)) right--;
    lefts.push([left, y], [left, y + 1]);
    rights.push([right, y], [right, y + 1]);
  }
  return { lefts, rights };
}

/** The bounding box, with as much of each corner cut off at 45° as is clear. */
function octagon(points: Point[]): Point[] {
  const most = (dx: number, dy: number): number =>
    Math.max(...points.map(([x, y]) => dx * x + dy * y));
  const [left, right, top, bottom] = [-most(-1, 0), most(1, 0), -most(0, -1), most(0, 1)];
  return [
    [left, most(-1, 1) + left],
    [bottom - most(-1, 1), bottom],
    [most(1, 1) - bottom, bottom],
    [right, most(1, 1) - right],
    [right, right - most(1, -1)],
    [most(1, -1) + top, top],
    [-most(-1, -1) - top, top],
    [left, -most(-1, -1) - left],
  ];
}

/** Leaves out the points of one side that lie in a dent. */
function taut(side: Point[]): Point[] {
  const kept: Point[] = [];
  for (const [x, y] of side) {
    while (kept.length > 1) {
      const [[ax, ay], [bx, by]] = kept.slice(-2);
      if ((bx - ax) * (y - ay) < (by - ay) * (x - ax)) break;
      kept.pop();
    }
    kept.push([x, y]);
  }
  return kept;
}

/** Anticlockwise around the middle, with y pointing up. Empty if all of it is clear. */
export function outlineOf(art: Art, detailed: boolean): Point[] {
  const [width, height] = [sideOf(art.width, LONGEST_SIDE), sideOf(art.height, LONGEST_SIDE)];
  const ctx = blank(width, height, true);
  art.paint(ctx, false);
  const { lefts, rights } = edgesOf(ctx.getImageData(0, 0, width, height));
  if (!lefts.length) return [];
  const corners = detailed
    ? [...taut(lefts), ...taut(rights.reverse())]
    : octagon([...lefts, ...rights]);
  return corners
    .filter((corner, n) => String(corner) !== String(corners[(n + 1) % corners.length]))
    .map(([x, y]) => [
      (x * art.width) / width - art.width / 2,
      art.height / 2 - (y * art.height) / height,
    ]);
}
