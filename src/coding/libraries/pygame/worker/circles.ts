/** Circles, their quarters, and rectangles with them for corners. */
import { line, polygon } from './lines.js';
import { HUGE_RADIUS, hugeOval } from './ovals.js';
import type { Pen } from './pen.js';

export const TOP_RIGHT = 1;
export const TOP_LEFT = 2;
export const BOTTOM_LEFT = 4;
export const BOTTOM_RIGHT = 8;

/** Walks an eighth of a circle by the midpoint rule. */
class Octant {
  x = 0;
  y: number;
  private error: number;

  constructor(radius: number) {
    this.y = radius;
    this.error = 1 - radius;
  }

  get leavesRow(): boolean {
    return this.error >= 0;
  }

  step(): void {
    if (this.error >= 0) this.error -= 2 * --this.y;
    this.error += 2 * ++this.x + 1;
  }
}

/** The centre is the top left corner of the pixel (cx, cy). */
function disc(pen: Pen, cx: number, cy: number, radius: number): void {
  for (const edge = new Octant(radius); edge.x < edge.y;) {
    edge.step();
    const { x, y } = edge;
    if (edge.leavesRow) {
      pen.across(cx - x, cx + x - 1, cy + y - 1);
      pen.across(cx - x, cx + x - 1, cy - y);
    }
    pen.box(cx - y, cy + x - 1, cx + y - 1, cy + x - 1);
    pen.box(cx - y, cy - x, cx + y - 1, cy - x);
  }
}

function ring(
  pen: Pen,
  cx: number,
  cy: number,
  radius: number,
  width: number,
  quarters: number,
): void {
  const inside = new Octant(radius - width);
  let thickness = width;
  for (const edge = new Octant(radius); edge.x < edge.y;) {
    edge.step();
    inside.step();
    const { x, y } = edge;
    if (thickness > 1) thickness = y - inside.y;
    const near = Math.max(x, y - thickness + 1);
    if (quarters & TOP_RIGHT) {
      pen.box(cx + x - 1, cy - y, cx + x - 1, cy - near);
      pen.box(cx + near - 1, cy - x, cx + y - 1, cy - x);
    }
    if (quarters & TOP_LEFT) {
      pen.box(cx - x, cy - y, cx - x, cy - near);
      pen.box(cx - y, cy - x, cx - near, cy - x);
    }
    if (quarters & BOTTOM_LEFT) {
      pen.box(cx - x, cy + near - 1, cx - x, cy + y - 1);
      pen.box(cx - y, cy + x - 1, cx - near, cy + x - 1);
    }
    if (quarters & BOTTOM_RIGHT) {
      pen.box(cx + x - 1, cy + near - 1, cx + x - 1, cy + y - 1);
      pen.box(cx + near - 1, cy + x - 1, cx + y - 1, cy + x - 1);
    }
  }
}

function sectors(pen: Pen, cx: number, cy: number, radius: number, quarters: number): void {
  const column = (out: number, height: number): void => {
    if (quarters & TOP_RIGHT) pen.box(cx + out - 1, cy - height, cx + out - 1, cy);
    if (quarters & TOP_LEFT) pen.box(cx - out, cy - height, cx - out, cy);
    if (quarters & BOTTOM_LEFT) pen.box(cx - out, cy, cx - out, cy + height - 1);
    if (quarters & BOTTOM_RIGHT) pen.box(cx + out - 1, cy, cx + out - 1, cy + height - 1);
  };
  for (const edge = new Octant(radius); edge.x < edge.y;) {
    edge.step();
    column(edge.y, edge.x);
    column(edge.x, edge.y);
  }
}

/** With no `quarters` it is whole. With no `width` it is filled. */
export function circle(
  pen: Pen,
  cx: number,
  cy: number,
  radius: number,
  width: number,
  quarters: number,
): void {
  if (radius > HUGE_RADIUS) return hugeOval(pen, cx, cy, radius, radius, width);
  if (!quarters) {
    if (!width || width >= radius) return disc(pen, cx, cy, radius);
    return ring(pen, cx, cy, radius, width, TOP_RIGHT | TOP_LEFT | BOTTOM_LEFT | BOTTOM_RIGHT);
  }
  if (radius === 1) {
    if (quarters & TOP_RIGHT) pen.dot(cx, cy - 1);
    if (quarters & TOP_LEFT) pen.dot(cx - 1, cy - 1);
    if (quarters & BOTTOM_LEFT) pen.dot(cx - 1, cy);
    if (quarters & BOTTOM_RIGHT) pen.dot(cx, cy);
  } else if (width) ring(pen, cx, cy, radius, width, quarters);
  else sectors(pen, cx, cy, radius, quarters);
}

/** The last column and row are included. */
export type Corners = readonly [x1: number, y1: number, x2: number, y2: number];
export type Radii = readonly [
  topLeft: number,
  topRight: number,
  bottomLeft: number,
  bottomRight: number,
];

/** Shrinks the radii until they fit. */
function fitted([x1, y1, x2, y2]: Corners, radii: Radii): number[] {
  const [topLeft, topRight, bottomLeft, bottomRight] = radii;
  const share = Math.min(
    1,
    (x2 - x1 + 1) / Math.max(topLeft + topRight, bottomLeft + bottomRight),
    (y2 - y1 + 1) / Math.max(topLeft + bottomLeft, topRight + bottomRight),
  );
  return radii.map((radius) =>
    Math.min(HUGE_RADIUS, Math.trunc(Math.fround(radius * Math.fround(share)))),
  );
}

export function roundedBox(pen: Pen, corners: Corners, width: number, radii: Radii): void {
  const [x1, y1, x2, y2] = corners;
  const [topLeft, topRight, bottomLeft, bottomRight] = fitted(corners, radii);
  if (width) {
    const [near, far] = [(width - 1) >> 1, width >> 1];
    const flat = (from: number, to: number, y: number): void =>
      from === to ? pen.box(from, y - near, to, y + far) : line(pen, [from, y], [to, y], width);
    const upright = (from: number, to: number, x: number): void =>
      from === to ? pen.box(x - near, from, x + far, to) : line(pen, [x, from], [x, to], width);
    flat(x1 + topLeft, x2 - topRight, y1 + near);
    flat(x1 + bottomLeft, x2 - bottomRight, y2 - far);
    upright(y1 + topLeft, y2 - bottomLeft, x1 + near);
    upright(y1 + topRight, y2 - bottomRight, x2 - far);
  } else {
    polygon(pen, [
      [x1, y1 + topLeft],
      [x1 + topLeft, y1],
      [x2 - topRight, y1],
      [x2, y1 + topRight],
      [x2, y2 - bottomRight],
      [x2 - bottomRight, y2],
      [x1 + bottomLeft, y2],
      [x1, y2 - bottomLeft],
    ]);
  }
  circle(pen, x2 - topRight + 1, y1 + topRight, topRight, width, TOP_RIGHT);
  circle(pen, x1 + topLeft, y1 + topLeft, topLeft, width, TOP_LEFT);
  circle(pen, x1 + bottomLeft, y2 - bottomLeft + 1, bottomLeft, width, BOTTOM_LEFT);
  circle(pen, x2 - bottomRight + 1, y2 - bottomRight + 1, bottomRight, width, BOTTOM_RIGHT);
}

/** Its border grows inwards. With no `width` it is filled. */
export function plainBox(pen: Pen, [x1, y1, x2, y2]: Corners, width: number): void {
  if (!width) return pen.box(x1, y1, x2, y2);
  pen.box(x1, y1, x2, y1 + width - 1);
  pen.box(x1, y2 - width + 1, x2, y2);
  pen.box(x1, y1, x1 + width - 1, y2);
  pen.box(x2 - width + 1, y1, x2, y2);
}
