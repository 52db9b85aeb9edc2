/** A road that is drawn out from one town, and the van that drives along it. */
import { range } from '../../core/grid.js';
import { around, easeInOut, type Point } from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import type { Layers, Pose } from '../../shell/canvas/frame.js';
import { VAN } from './art.js';
import { along, apart } from './logic/geometry.js';

export interface Drive {
  /** The road, from the end where it begins. */
  points: readonly Point[];
  at: number;
  ms: number;
}

export type PaintRoad = (ctx: CanvasRenderingContext2D, points: readonly Point[]) => void;

/** The van is this share of a town's size long, and covers a road that is half as long. */
const VAN_SIZE = 0.66;

/** The first part of a road. */
function stretchOf(points: readonly Point[], share: number): Point[] {
  const reach = share * (points.length - 1);
  const whole = Math.floor(reach);
  return [
    ...points.slice(0, whole + 1),
    along(points[whole], points[Math.ceil(reach)], reach - whole),
  ];
}

const placeOn = (points: readonly Point[], share: number): Point =>
  stretchOf(points, share).at(-1) as Point;

export function layGrowing(layers: Layers, drive: Drive, reach: number, paint: PaintRoad): void {
  const { points, at, ms } = drive;
  layers.part(around(points, reach), ({ ctx, progress }) =>
    paint(ctx, stretchOf(points, easeInOut(progress(at, ms)))),
  );
}

/** Each piece of the road appears while the van hides it, so no frame needs painting. */
export function layBehindVan(
  layers: Layers,
  drive: Drive,
  townSize: number,
  reach: number,
  paint: PaintRoad,
): void {
  const { points, at, ms } = drive;
  const length = points.slice(1).reduce((sum, point, n) => sum + apart(point, points[n]), 0);
  const count = Math.ceil(length / ((townSize * VAN_SIZE) / 2));
  for (const n of range(count)) {
    const area = around([placeOn(points, n / count), placeOn(points, (n + 1) / count)], reach);
    const pose = (t: number): Pose => ({ opacity: Number(easeInOut(t) >= (n + 0.5) / count) });
    layers.posed(area, { at, ms, pose }, ({ ctx }) => {
      ctx.beginPath();
      ctx.rect(area.x, area.y, area.width, area.height);
      ctx.clip();
      paint(ctx, stretchOf(points, (n + 1) / count));
    });
  }
}

export function layVan(
  layers: Layers,
  stop: Point,
  townSize: number,
  facing: number,
  drive?: Drive,
): void {
  const { points = [stop], at = 0, ms = 0 } = drive ?? {};
  const pose = (t: number): Pose => {
    const { x, y } = t < 1 ? placeOn(points, easeInOut(t)) : stop;
    return { x: x - stop.x, y: y - stop.y };
  };
  layers.posed(around([stop], townSize * 0.45), { at, ms, pose }, ({ ctx }) =>
    paintFigure(ctx, VAN, { x: stop.x, y: stop.y - townSize * 0.02 }, townSize * VAN_SIZE, facing),
  );
}
