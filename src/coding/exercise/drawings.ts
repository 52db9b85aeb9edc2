/** Whether two turtle drawings look alike, whatever the order and direction of their strokes. */
import { range } from '../../core/grid.js';
import type { Stroke } from './check.js';

/** In pixels. Two ways of drawing one circle lie closer than this. */
const TOLERANCE = 2.5;
/** Nothing beyond this is in any window. */
const FARTHEST = 2000;
const MOST_SAMPLES = 400_000;
const FILL_GRID = 48;
/** Of the filled samples. Those on an edge may fall on either side of it. */
const FILL_SLACK = 0.03;

type Point = readonly [number, number];
type Style = (stroke: Stroke) => string;

export type Unlikeness = 'nothing' | 'missing' | 'extra' | 'fill' | 'colour' | 'width' | 'place';

const cornersOf = ({ points }: Stroke): Point[] =>
  range(points.length >> 1).map((n) => [points[2 * n], points[2 * n + 1]]);

/** Left, bottom, right, top. */
export function boundsOf(strokes: readonly Stroke[]): number[] {
  let box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of strokes.flatMap(cornersOf))
    box = [Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y)];
  return box;
}

/** Points along the lines, a pixel apart. */
function* samplesOf(strokes: readonly Stroke[]): Generator<[Stroke, number, number]> {
  let room = MOST_SAMPLES;
  for (const stroke of strokes.filter(({ fill }) => !fill)) {
    const corners = cornersOf(stroke);
    for (const [n, [x, y]] of corners.slice(1).entries()) {
      const [fromX, fromY] = corners[n];
      const steps = Math.min(Math.ceil(Math.hypot(x - fromX, y - fromY)) || 1, 2 * FARTHEST);
      for (let step = 0; step <= steps && room-- > 0; step++)
        yield [stroke, fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps];
    }
  }
}

const REACH = Math.ceil(TOLERANCE);
const NEAR = range((2 * REACH + 1) ** 2)
  .map((n): Point => [(n % (2 * REACH + 1)) - REACH, Math.floor(n / (2 * REACH + 1)) - REACH])
  .filter((offset) => Math.hypot(...offset) <= TOLERANCE)
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const cellAt = (x: number, y: number): number => Math.round(x) * 1e6 + Math.round(y);

/** Every line of `strokes` lies on one of the same style in `others`. */
function liesOn(strokes: readonly Stroke[], others: readonly Stroke[], style: Style): boolean {
  const cells = new Map(others.map((stroke) => [style(stroke), new Set<number>()]));
  for (const [stroke, x, y] of samplesOf(others)) cells.get(style(stroke))?.add(cellAt(x, y));
  for (const [stroke, x, y] of samplesOf(strokes)) {
    const inked = cells.get(style(stroke));
    if (!NEAR.some(([dx, dy]) => inked?.has(cellAt(x + dx, y + dy)))) return false;
  }
  return true;
}

/** By the even-odd rule, as the turtle fills. */
function isInside(corners: readonly Point[], [x, y]: Point): boolean {
  const crossed = corners.filter(([ax, ay], n) => {
    const [bx, by] = corners.at(n - 1) as Point;
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

/** The style on top at a point. Nothing where it is not filled. */
function fillsOf(strokes: readonly Stroke[], style: Style): (at: Point) => string | undefined {
  const fills = strokes
    .filter(({ fill }) => fill)
    .map((stroke) => ({ stroke, corners: cornersOf(stroke), box: boundsOf([stroke]) }));
  return ([x, y]) => {
    const top = fills.findLast(
      ({ box, corners }) =>
        x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3] && isInside(corners, [x, y]),
    );
    return top && style(top.stroke);
  };
}

/** Each fill is sampled across its own bounds, so that a small one counts as much as a large one. */
function isFilledAlike(model: readonly Stroke[], drawn: readonly Stroke[], style: Style): boolean {
  const [wanted, got] = [model, drawn].map((strokes) => fillsOf(strokes, style));
  const fills = [...model, ...drawn].filter(({ fill }) => fill);
  const grid = Math.max(4, Math.round(FILL_GRID / Math.sqrt(Math.max(1, fills.length / 8))));
  return fills.every((fill) => {
    const [left, bottom, right, top] = boundsOf([fill]);
    const samples = range(grid ** 2).map((n): Point => [
      left + (((n % grid) + 0.5) * (right - left)) / grid,
      bottom + ((Math.floor(n / grid) + 0.5) * (top - bottom)) / grid,
    ]);
    const differs = ([x, y]: Point): boolean =>
      !NEAR.some(([dx, dy]) => wanted([x, y]) === got([x + dx, y + dy]));
    return samples.filter(differs).length <= FILL_SLACK * samples.length;
  });
}

const ANY: Style = () => '';

function unlikeInPlace(model: readonly Stroke[], drawn: readonly Stroke[]): Unlikeness | undefined {
  const isAlike = (style: Style): boolean =>
    liesOn(model, drawn, style) &&
    liesOn(drawn, model, style) &&
    isFilledAlike(model, drawn, style);
  if (!liesOn(model, drawn, ANY)) return 'missing';
  if (!liesOn(drawn, model, ANY)) return 'extra';
  // What the model leaves plain is the pupil's to decorate.
  if (!model.some(({ fill }) => fill)) drawn = drawn.filter(({ fill }) => !fill);
  if (!isFilledAlike(model, drawn, ANY)) return 'fill';
  if (model.some(({ colour }) => colour) && !isAlike(({ colour = '' }) => colour)) return 'colour';
  const widths = model.some(({ width = 1 }) => width !== 1);
  return widths && !isAlike(({ width = 1 }) => String(width)) ? 'width' : undefined;
}

/** The model in each quarter turn and mirror image, moved to where the drawing is. */
function* placings(model: readonly Stroke[], drawn: readonly Stroke[]): Generator<Stroke[]> {
  const mapped = (strokes: readonly Stroke[], to: (point: Point) => Point): Stroke[] =>
    strokes.map((stroke) => ({ ...stroke, points: cornersOf(stroke).flatMap(to) }));
  const target = boundsOf(drawn);
  for (const way of range(8)) {
    const [across, up] = [way & 1 ? -1 : 1, way & 2 ? -1 : 1];
    const turned = mapped(model, ([x, y]) =>
      way & 4 ? [y * across, x * up] : [x * across, y * up],
    );
    const [dx, dy, right, top] = boundsOf(turned).map((edge, n) => target[n] - edge);
    if (Math.hypot(right - dx, top - dy) <= 2 * TOLERANCE)
      yield mapped(turned, ([x, y]) => [x + (dx + right) / 2, y + (dy + top) / 2]);
  }
}

/** Nothing if they are alike. With `anywhere`, the drawing may be moved, turned or mirrored. */
export function unlikeness(
  model: readonly Stroke[],
  drawn: readonly Stroke[],
  anywhere = false,
): Unlikeness | undefined {
  if (!drawn.length) return model.length ? 'nothing' : undefined;
  const inPlace = unlikeInPlace(model, drawn);
  if (!inPlace) return undefined;
  const elsewhere = [...placings(model, drawn)].map((placed) => unlikeInPlace(placed, drawn));
  if (elsewhere.includes(undefined)) return anywhere ? undefined : 'place';
  const hasTheLines = (why?: Unlikeness): boolean => why !== 'missing' && why !== 'extra';
  return (anywhere && elsewhere.find(hasTheLines)) || inPlace;
}
