/** The parcels and the brass balance. */
import { around, fillCircle, label, type Point, type Rect } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import type { Layers, Pose, Posing } from '../../shell/canvas/frame.js';
import { ON_ACCENT } from '../../ui/tokens.js';

type Context = CanvasRenderingContext2D;

function boxOf(front: string, top: string, side: string, string: string): Shape[] {
  return [
    [side, 'M-47-28-34-43H44q4 0 4 4V34L36 49H-43q-5 0-5-5z'],
    [top, 'M-47-28-34-43H46L35-28z'],
    [front, 'M-48-28H35V49H-43q-5 0-5-5z'],
    [string, 'M-10-28 3-43h7L-3-28V49h-7zM-48 8H35L48-6v7L35 15H-48z'],
    [string, 'M0-35C-30-62-36-28 0-33 36-26 32-62 0-35z'],
    ['#0002', 'M-32-12h52q4 0 4 4v45q0 4-4 4h-52q-4 0-4-4V-8q0-4 4-4z'],
    ['#fffaf0', 'M-33-15h52q4 0 4 4v45q0 4-4 4h-52q-4 0-4-4v-45q0-4 4-4z'],
  ];
}

export const PARCEL = boxOf('#dba465', '#f2c78d', '#b27a42', '#c8412f');
export const WRAPPED_GIFT = boxOf('#8f6cf0', '#b79dff', '#6a48c7', '#ffd24d');

/** What is written on a parcel's label. `weight` shows only once it is no secret. */
export function paintLabel(
  ctx: Context,
  { x, y }: Point,
  size: number,
  name: string,
  weight?: number,
): void {
  label(ctx, name, { x: x - size * 0.07, y: y + size * 0.12 }, size * 0.48, ON_ACCENT, size * 0.54);
  if (weight === undefined) return;
  const radius = Math.max(8, size * 0.2);
  const at = { x: x + size * 0.28, y: y - size * 0.36 };
  fillCircle(ctx, at.x, at.y, radius + 1.5, '#fffaf0');
  fillCircle(ctx, at.x, at.y, radius, '#2a4b8d');
  label(ctx, String(weight), at, radius * 1.3, '#fff');
}

const BRASS = { light: '#ffe59a', mid: '#f2b63c', deep: '#b87a1c', dark: '#6e4512' };

/** Its pivot is at 0, 0 and its foot at 0, 62. */
const STAND: Shape[] = [
  ['#0003', 0, 62, 27, 2.2],
  [BRASS.dark, 'M-23 62v-3q0-2 2-2h42q2 0 2 2v3z'],
  [BRASS.deep, 'M-18 57Q-5 54-3.4 44L-2.2 0h4.4L3.4 44Q5 54 18 57z'],
  [BRASS.mid, 'M-18 57Q-5 54-3.4 44L-2.2 0h3L1.4 44Q2 54 9 57z'],
  [BRASS.light, 'M-1.5 12h.9l-.6 30h-1.100zM-11 56q6-2 8-7-.5 5-4 7z'],
  [BRASS.deep, 0, 44, 5.4, 1.8],
  [BRASS.light, -0.4, 43.5, 4.6, 1.1],
];
const BEAM: Shape[] = [
  [BRASS.deep, 'M-45-1Q-20-1.5 0-4.5 20-1.5 45-1v2.400Q20 2 0 4-20 2-45 1.400zM-2-8 0-17 2-8z'],
  [BRASS.mid, 'M-45-1Q-20-1.5 0-4.5 20-1.5 45-1V.3H-45z'],
  [BRASS.deep, -45, 0, 2.8],
  [BRASS.deep, 45, 0, 2.8],
  [BRASS.light, -45.3, -0.3, 1.8],
  [BRASS.light, 44.7, -0.3, 1.8],
];
/** It hangs from 0, 0, and a parcel stands at 0, 38. */
const CHAINS: Shape[] = [[BRASS.deep, 'M-.5 0h1L19 38h-1.100L0 1.4-17.9 38H-19z']];
const PAN: Shape[] = [
  [BRASS.deep, 'M-20 38h40Q16 46 0 46T-20 38z'],
  [BRASS.mid, 'M-20 38h34Q11 45-2 45-16 45-20 38z'],
  [BRASS.light, 'M-20.5 37h41a1 1 0 0 1 0 2h-41a1 1 0 0 1 0-2z'],
];
const FACE: Shape[] = [
  [BRASS.deep, 0, 0, 10.5],
  [BRASS.mid, -0.3, -0.3, 9.7],
  ['#fff6dc', 0, 0, 8.3],
  ['#ffb3a0', -5.2, 2.4, 1.6, 1.1],
  ['#ffb3a0', 5.2, 2.4, 1.6, 1.1],
];
const SMILE: Shape[] = [[ON_ACCENT, 'M-2.8 2.600Q0 4.6 2.8 2.6 0 6.8-2.8 2.600z']];
const GASP: Shape[] = [[ON_ACCENT, 0, 4, 1.4, 1.7]];
const EYES: Shape[] = [-3, 3].flatMap((x): Shape[] => [
  [ON_ACCENT, x, -1.5, 1.3, 1.7],
  ['#fff', x - 0.4, -2.1, 0.5],
]);

/** The balance's extent, and a parcel's size on its pans, in hundredths of its `size`. */
export const BALANCE = { width: 134, height: 82, foot: 62, load: 24 };
const MOST_TURN = 0.26;

function hookOf(pivot: Point, size: number, tilt: number, side: number): Point {
  const reach = (side ? 0.45 : -0.45) * size;
  return {
    x: pivot.x + reach * Math.cos(tilt * MOST_TURN),
    y: pivot.y + reach * Math.sin(tilt * MOST_TURN),
  };
}

/** The middle of a parcel on the left (0) or right (1) pan. */
export function loadAt(pivot: Point, size: number, tilt: number, side: number): Point {
  const { x, y } = hookOf(pivot, size, tilt, side);
  return { x, y: y + (size * (37.5 - BALANCE.load / 2)) / 100 };
}

export function paintStand(ctx: Context, pivot: Point, size: number): void {
  paintFigure(ctx, STAND, pivot, size);
}

/** A tilt runs from -1, with the left pan down, to 1. */
export interface Swing {
  at: number;
  ms: number;
  tiltAt(t: number): number;
  /** The face gasps until the beam rests. */
  surprising: boolean;
}

/** All of the balance but its stand, painted as it will rest. The face watches the lower pan. */
export function layBalance(layers: Layers, pivot: Point, size: number, swing: Swing): void {
  const { at, ms, tiltAt } = swing;
  const tilt = tiltAt(1);
  const lay = (area: Rect, pose: Posing['pose'], shapes: Shape[], place: Point, turn = 0): void =>
    layers.posed(area, { at, ms, pose }, ({ ctx }) =>
      paintFigure(ctx, shapes, place, size, 1, turn),
    );
  const following =
    (placeAt: (tilt: number) => Point) =>
    (t: number): Pose => {
      const [now, rest] = [tiltAt(t), tilt].map(placeAt);
      return { x: now.x - rest.x, y: now.y - rest.y };
    };
  for (const side of [0, 1]) {
    const hookAt = (tilt: number): Point => hookOf(pivot, size, tilt, side);
    const hook = hookAt(tilt);
    const area = around([{ x: hook.x, y: hook.y + size * 0.23 }], size * 0.24);
    lay(area, following(hookAt), [...CHAINS, ...PAN], hook);
  }
  const beam = {
    x: pivot.x - size * 0.49,
    y: pivot.y - size * 0.18,
    width: size * 0.98,
    height: size * 0.36,
  };
  lay(beam, (t) => ({ turn: (tiltAt(t) - tilt) * MOST_TURN }), BEAM, pivot, tilt * MOST_TURN);
  const face = around([pivot], size * 0.11);
  lay(face, () => ({}), [...FACE, ...SMILE], pivot);
  if (swing.surprising) lay(face, (t) => ({ opacity: Number(t < 1) }), [...FACE, ...GASP], pivot);
  const eyesAt = (tilt: number): Point => ({
    x: pivot.x + tilt * size * 0.014,
    y: pivot.y + Math.abs(tilt) * size * 0.006,
  });
  lay(face, following(eyesAt), EYES, eyesAt(tilt));
}
