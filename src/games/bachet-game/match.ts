/** One match, lying, lifted or rising. */
import {
  centreOf,
  easeOut,
  fillRound,
  TAU,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import type { Frame, Painting, Pose } from '../../shell/canvas/frame.js';
import type { Thing } from '../../shell/canvas/things.js';

type Context = CanvasRenderingContext2D;

export const LIFT_MS = 130;
const STICK = { x: -3.6, y: -40, width: 7.2, height: 88 };

/** All that a match can cover at its place, lifted or lying. */
export function reachOf(place: Rect): Rect {
  const { x } = centreOf(place);
  const { y, height } = place;
  return {
    x: x - height * 0.13,
    y: y - height * 0.03,
    width: height * 0.26,
    height: height * 1.03,
  };
}

/** Where a match's middle is, and how it leans, when it is `lift` of the way up. */
function stanceOf(place: Rect, lift: number, tilt: number): Point & { turn: number } {
  const { x, y } = centreOf(place);
  return { x, y: y + place.height * (0.06 - 0.11 * lift), turn: tilt + lift * 0.07 };
}

/** Paints in a match's own units, in which its place is 124 high. */
function inMatch(ctx: Context, place: Rect, lift: number, tilt: number, paint: () => void): void {
  const { x, y, turn } = stanceOf(place, lift, tilt);
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(place.height / 124, place.height / 124);
  ctx.rotate(turn);
  paint();
  ctx.restore();
}

/** Its shadow and, once it is lifted, its glow. */
function paintBeneath({ ctx, palette }: Frame, lift: number): void {
  fillRound(
    ctx,
    { ...STICK, x: -1.6 + lift * 4, y: -42 + lift * 9, height: 92 },
    3,
    palette.shadow,
  );
  if (lift) fillRound(ctx, { x: -10, y: -54, width: 20, height: 107 }, 10, palette.accent);
}

function paintWood(ctx: Context, tilt: number): void {
  const blob = (cx: number, cy: number, rx: number, ry: number, fill: string): void => {
    ctx.beginPath();
    ctx.ellipse(cx, cy, rx, ry, 0, 0, TAU);
    ctx.fillStyle = fill;
    ctx.fill();
  };
  fillRound(ctx, STICK, 2, '#d9a95f');
  fillRound(ctx, { ...STICK, width: 5 }, 2, '#f6d99c');
  fillRound(ctx, { x: -1.6, y: -14 + tilt * 500, width: 0.7, height: 34 }, 1, '#dfb672');
  blob(0, -40, 6.2, 9.4, '#a81f2b');
  blob(-0.7, -40.8, 5.3, 8.4, '#e23b41');
  blob(-2.2, -44, 1.4, 2.8, '#ffb3ad');
}

export function paintMatch(frame: Frame, place: Rect, lift: number, tilt: number): void {
  inMatch(frame.ctx, place, lift, tilt, () => {
    paintBeneath(frame, lift);
    paintWood(frame.ctx, tilt);
  });
}

/** A match that rises `at`: its shadow on the cloth gives way to its glow. */
export function rising(place: Rect, tilt: number, at: number): Thing[] {
  const piece = (lift: number, opacity: (t: number) => number, paint: Painting): Thing => {
    const painted = stanceOf(place, lift, tilt);
    const pose = (time: number): Pose => {
      const t = easeOut(time);
      const { y, turn } = stanceOf(place, t, tilt);
      return { y: y - painted.y, turn: turn - painted.turn, opacity: opacity(t) };
    };
    return {
      sweep: reachOf(place),
      posing: { at, ms: LIFT_MS, pose },
      paint: (frame) => inMatch(frame.ctx, place, lift, tilt, () => paint(frame)),
    };
  };
  return [
    piece(
      0,
      (t) => 1 - t,
      (frame) => paintBeneath(frame, 0),
    ),
    piece(
      1,
      (t) => t,
      (frame) => paintBeneath(frame, 1),
    ),
    piece(
      1,
      () => 1,
      ({ ctx }) => paintWood(ctx, tilt),
    ),
  ];
}
