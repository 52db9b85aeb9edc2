import { fillRound, label, type Point } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import { ON_ACCENT } from '../../ui/tokens.js';

const BODY: Shape[] = [
  ['#ff9540', 'M-24 51q9-16 18 0zM6 51q9-16 18 0z'],
  ['#7a5ac8', 'M-36-50l20 12q16-5 32 0l20-12q3 14-1 24C50 10 40 46 0 46S-50 10-35-26q-4-10-1-24'],
  ['#e9dcff', 0, 22, 25, 21],
  ['#b9a2ff', -16, -17, 19],
  ['#b9a2ff', 16, -17, 19],
  ['#fff', -16, -17, 14.5],
  ['#fff', 16, -17, 14.5],
  ['#ff9540', 'M-6-7q6-5 12 0L0 5z'],
];
const PUPILS: Shape[] = [-16, 16].flatMap((x): Shape[] => [
  [ON_ACCENT, x, -17, 7],
  ['#fff', x - 2.5, -20, 2.2],
]);
const SMILING: Shape[] = [[ON_ACCENT, 'M-25-13q9-19 18 0-9-9-18 0M7-13q9-19 18 0-9-9-18 0']];
const WING: Shape[] = [['#5d41a6', 'M0-4C20 2 18 30-8 38Q-14 12 0-4']];

export interface Pose {
  /** The point that it looks at. */
  gaze: Point;
  happy: boolean;
  /** From 0 to 1: how far the wings are raised. */
  flap: number;
  /** What is on the card that it holds. */
  card: string;
  /** The card's width as it is turned over, from 0 to 1. */
  turn: number;
}

export function paintOwl(ctx: CanvasRenderingContext2D, at: Point, size: number, pose: Pose): void {
  const angle = Math.atan2(pose.gaze.y - at.y, pose.gaze.x - at.x);
  ctx.save();
  ctx.translate(at.x, at.y - pose.flap * 6);
  ctx.scale(size / 100, size / 100);
  paintFigure(ctx, BODY, { x: 0, y: 0 }, 100);
  if (pose.happy) paintFigure(ctx, SMILING, { x: 0, y: 0 }, 100);
  else paintFigure(ctx, PUPILS, { x: Math.cos(angle) * 6, y: Math.sin(angle) * 6 }, 100);
  for (const side of [-1, 1]) {
    paintFigure(ctx, WING, { x: side * 37, y: -2 }, 100, side, -side * pose.flap * 0.7);
  }
  ctx.scale(pose.turn, 1);
  fillRound(ctx, { x: -28, y: 11, width: 56, height: 32 }, 7, '#c98a00');
  fillRound(ctx, { x: -28, y: 9, width: 56, height: 31 }, 7, '#ffd24d');
  label(ctx, pose.card, { x: 0, y: 25 }, 24, ON_ACCENT, 50);
  ctx.restore();
}
