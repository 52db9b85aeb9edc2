import {
  around,
  centreOf,
  fillRound,
  label,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import type { Layers, Painting, Pose, Posing } from '../../shell/canvas/frame.js';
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

export interface Act {
  at: number;
  ms: number;
  /** The point that it looks at, `t` of the way through. */
  gazeAt(t: number): Point;
  /** From 0 to 1: how far the wings are raised. */
  flapAt(t: number): number;
  /** It smiles, and turns its card over. */
  happy: boolean;
  card: string;
}

function paintCard(
  ctx: CanvasRenderingContext2D,
  { x, y }: Point,
  unit: number,
  text: string,
): void {
  ctx.translate(x, y);
  ctx.scale(unit, unit);
  fillRound(ctx, { x: -28, y: -14, width: 56, height: 32 }, 7, '#c98a00');
  fillRound(ctx, { x: -28, y: -16, width: 56, height: 31 }, 7, '#ffd24d');
  label(ctx, text, { x: 0, y: 0 }, 24, ON_ACCENT, 50);
}

/** Its parts rise together as it flaps, and each has a motion of its own. `place` is square. */
export function layOwl(layers: Layers, place: Rect, act: Act): void {
  const { at, ms, gazeAt, flapAt, happy } = act;
  const size = place.width;
  const unit = size / 100;
  const middle = centreOf(place);
  const spot = (x: number, y: number): Point => ({
    x: middle.x + x * unit,
    y: middle.y + y * unit,
  });
  const lay = (centre: Point, reach: number, own: Posing['pose'], paint: Painting): void => {
    const pose = (t: number): Pose => ({ ...own(t), y: (own(t).y ?? 0) - flapAt(t) * 5.4 * unit });
    layers.posed(around([centre], reach * unit), { at, ms, pose }, paint);
  };
  const looking = (t: number): Pose => {
    const angle = Math.atan2(gazeAt(t).y - middle.y, gazeAt(t).x - middle.x);
    return { x: Math.cos(angle) * 6 * unit, y: Math.sin(angle) * 6 * unit };
  };
  lay(
    middle,
    53,
    () => ({}),
    ({ ctx }) => paintFigure(ctx, happy ? [...BODY, ...SMILING] : BODY, middle, size),
  );
  if (!happy) lay(middle, 26, looking, ({ ctx }) => paintFigure(ctx, PUPILS, middle, size));
  for (const side of [-1, 1]) {
    const shoulder = spot(side * 37, -2);
    const flap = (t: number): Pose => ({ turn: -side * flapAt(t) * 0.7 });
    lay(shoulder, 40, flap, ({ ctx }) => paintFigure(ctx, WING, shoulder, size, side));
  }
  const hands = spot(0, 25);
  const turn = (t: number): Pose => ({ scaleX: happy ? t : 1, scaleY: 1 });
  lay(hands, 30, turn, ({ ctx }) => paintCard(ctx, hands, unit, act.card));
}
