/** The raised tile that letters and word cards are drawn on, and the marks that a quiz puts on it. */
import { fillCircle, fillRound, inset, type Rect } from '../shell/canvas/draw.js';
import { CHECK, CLOSE, STAR } from '../ui/icons.js';
import type { Frame, Posing } from '../shell/canvas/frame.js';
import { ON_ACCENT } from '../ui/tokens.js';

type Context = CanvasRenderingContext2D;

const radiusOf = ({ width, height }: Rect): number => Math.min(width, height) * 0.16;

export function paintTile(ctx: Context, rect: Rect, face: string, edge: string): void {
  const radius = radiusOf(rect);
  fillRound(
    ctx,
    { ...inset(rect, -1), height: rect.height + 2 + Math.min(5, radius / 3) },
    radius + 1,
    edge,
  );
  fillRound(ctx, rect, radius, face);
}

/** `known` is for something that a quiz has shown the learner to know. */
export type Mark = 'right' | 'wrong' | 'hint' | 'known';

/** Dashes on a light band, which shows on a tile of any colour. */
function paintRing(ctx: Context, rect: Rect): void {
  ctx.roundRect(rect.x + 3, rect.y + 3, rect.width - 6, rect.height - 6, radiusOf(rect));
  ctx.lineWidth = 7;
  ctx.strokeStyle = '#ffe45c';
  ctx.stroke();
  ctx.lineWidth = 3;
  ctx.strokeStyle = ON_ACCENT;
  ctx.setLineDash([7, 8]);
  ctx.stroke();
}

function paintBadge({ ctx, palette }: Frame, rect: Rect, mark: Mark): void {
  const radius = Math.min(18, radiusOf(rect) + 2);
  const scale = radius / (mark === 'known' ? 17 : 15);
  ctx.translate(rect.x + rect.width - radius, rect.y + radius);
  ctx.scale(scale, scale);
  ctx.translate(-12, -12);
  if (mark === 'known') {
    const star = new Path2D(STAR);
    ctx.strokeStyle = '#a86a00';
    ctx.stroke(star);
    ctx.fillStyle = '#ffc53d';
    return ctx.fill(star);
  }
  fillCircle(ctx, 12, 12, 15, mark === 'right' ? palette.good : palette.bad);
  ctx.strokeStyle = palette.card;
  ctx.stroke(new Path2D(mark === 'right' ? CHECK : CLOSE));
}

export function paintMark(frame: Frame, rect: Rect, mark: Mark): void {
  const { ctx } = frame;
  ctx.save();
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = 4;
  ctx.beginPath();
  if (mark === 'hint') paintRing(ctx, rect);
  else paintBadge(frame, rect, mark);
  ctx.restore();
}

/** A shake of the head, for a wrong answer given `at`. */
export function shaking(at: number): Posing {
  return { at, ms: 320, pose: (t) => ({ x: Math.sin(t * 19) * 6 * (1 - t) }) };
}
