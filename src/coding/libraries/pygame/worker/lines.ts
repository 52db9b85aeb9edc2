/** Shapes with straight sides, as `pygame.draw` makes them. */
import type { Pen } from './pen.js';

export type Point = readonly [x: number, y: number];

const LEAST_ARC_STEP = 0.05;
/** An arc that goes round more often than this is drawn only so far. */
const MOST_ARC_TURNS = 16;
/** Beyond this a step would be lost in rounding. */
const LARGEST_ANGLE = 1e12;

/**
 * Bresenham's line, thickened along its shorter axis. It has the slope of `run`, and ends level
 * with `to`. Each step is worked out by itself, so those outside the clip cost nothing.
 */
function stroke(
  pen: Pen,
  from: Point,
  to: Point,
  width = 1,
  run: Point = [to[0] - from[0], to[1] - from[1]],
): void {
  const { clip } = pen;
  const isFlat = Math.abs(run[0]) > Math.abs(run[1]);
  const [long, short] = isFlat ? [0, 1] : [1, 0];
  const [start, end, side] = [from[long], to[long], from[short]];
  const [length, rise, direction] = [
    Math.abs(run[long]),
    Math.abs(run[short]),
    Math.sign(run[short]),
  ];
  const [before, after, half] = [(width - 1) >> 1, width >> 1, Math.floor(length / 2)];
  const first = Math.max(Math.min(start, end), isFlat ? clip.left : clip.top);
  const last = Math.min(Math.max(start, end), isFlat ? clip.right : clip.bottom);
  for (let along = first; along <= last; along++) {
    const risen = length && Math.ceil((Math.abs(along - start) * rise - half) / length);
    const middle = (side + direction * risen) | 0;
    if (isFlat) pen.box(along, middle - before, along, middle + after);
    else pen.box(middle - before, along, middle + after, along);
  }
}

/** pygame first cuts a line's middle to the clip, by Liang and Barsky's rule, which moves it. */
export function line(pen: Pen, [x1, y1]: Point, [x2, y2]: Point, width: number): void {
  const { left, top, right, bottom } = pen.clip;
  const [dx, dy] = [x2 - x1, y2 - y1];
  let [enters, leaves] = [0, 1];
  const keepBetween = (start: number, run: number, least: number, most: number): void => {
    if (run === 0) {
      if (start < least || start > most) leaves = -1;
      return;
    }
    const [a, b] = [(least - start) / run, (most - start) / run];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  };
  keepBetween(x1, dx, left, right);
  keepBetween(y1, dy, top, bottom);
  if (enters > leaves) return;
  const rounded = (value: number): number => Math.trunc(value + (value < 0 ? -0.5 : 0.5));
  const at = (share: number): Point => [x1 + rounded(dx * share), y1 + rounded(dy * share)];
  if (width > 1) stroke(pen, at(enters), [x2, y2], width, [dx, dy]);
  else stroke(pen, at(enters), at(leaves));
}

export function eachSide(
  points: readonly Point[],
  closed: boolean,
  draw: (from: Point, to: Point) => void,
): void {
  for (let at = 1; at < points.length; at++) draw(points[at - 1], points[at]);
  if (closed && points.length > 2) draw(points[points.length - 1], points[0]);
}

export function extent(points: readonly Point[], axis: 0 | 1): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const point of points) {
    least = Math.min(least, point[axis]);
    most = Math.max(most, point[axis]);
  }
  return [least, most];
}

/** Calls `fill` with where the sides cross each row in the clip, from left to right. */
export function eachRowOf(
  pen: Pen,
  points: readonly Point[],
  crossing: (upper: Point, lower: Point, y: number) => number,
  fill: (from: number, to: number, y: number) => void,
): void {
  const [top, bottom] = extent(points, 1);
  const sides: [upper: Point, lower: Point][] = [];
  eachSide(points, true, (a, b) => {
    if (a[1] !== b[1]) sides.push(a[1] < b[1] ? [a, b] : [b, a]);
  });
  for (let y = Math.max(top, pen.clip.top); y <= Math.min(bottom, pen.clip.bottom); y++) {
    const crossings: number[] = [];
    for (const [upper, lower] of sides) {
      const crosses = y === bottom ? lower[1] === bottom : y >= upper[1] && y < lower[1];
      if (crosses) crossings.push(crossing(upper, lower, y));
    }
    crossings.sort((a, b) => a - b);
    for (let at = 1; at < crossings.length; at += 2) fill(crossings[at - 1], crossings[at], y);
  }
}

export function polygon(pen: Pen, points: readonly Point[]): void {
  const [top, bottom] = extent(points, 1);
  if (top === bottom) return pen.across(...extent(points, 0), top);
  eachRowOf(
    pen,
    points,
    ([x1, y1], [x2, y2], y) => x1 + Math.trunc(((y - y1) * (x2 - x1)) / (y2 - y1)),
    (from, to, y) => pen.across(from, to, y),
  );
  eachSide(points, true, ([x1, y1], [x2, y2]) => {
    if (y1 === y2 && y1 > top && y1 < bottom) pen.across(x1, x2, y1);
  });
}

/** A thick arc is thin ones side by side, with the holes that this leaves on a desktop too. */
export function arc(
  pen: Pen,
  [x, y]: Point,
  [across, down]: Point,
  [start, stop]: Point,
  width: number,
): void {
  const { sheet } = pen;
  if (!(Math.abs(start) < LARGEST_ANGLE)) return;
  const sweep = Math.min(stop, start + MOST_ARC_TURNS * 2 * Math.PI);
  const rings = Math.min(width, across, down, sheet.width + sheet.height);
  for (let ring = 0; ring < rings; ring++) {
    const pointAt = (angle: number): Point => [
      Math.trunc(x + Math.cos(angle) * (across - ring)),
      Math.trunc(y - Math.sin(angle) * (down - ring)),
    ];
    const step = Math.max(LEAST_ARC_STEP, Math.asin(2 / (Math.min(across, down) - ring)));
    if (Number.isNaN(step)) continue;
    let last = pointAt(start);
    for (let angle = start + step; angle < sweep + step; angle += step) {
      const next = pointAt(Math.min(angle, sweep));
      stroke(pen, last, next);
      last = next;
    }
  }
}
