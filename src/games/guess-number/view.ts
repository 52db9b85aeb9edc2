import { clamp } from '../../core/grid.js';
import { centreOf, easeBack, easeOut, fillCircle, fillRound } from '../../shell/canvas/draw.js';
import { inset, label, lerp, type Rect } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import type { Frame, Layers, Painting, Pose } from '../../shell/canvas/frame.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import { layOwl } from './owl.js';
import {
  HEIGHT,
  MARGIN,
  placeOf,
  roundStep,
  RULER_TOP,
  scaleOf,
  spanOf,
  type Span,
} from './ruler.js';
import { found, type Knowledge } from './rules.js';
import { conflicting } from './solver.js';

export interface Scene {
  known: Knowledge;
  /** The line zooms from what was known `before`, starting `at`. */
  before: Knowledge;
  at: number;
  /** The number on the owl's card; 0 while it is secret. */
  card: number;
  /** The number that the pin points to, or 0. */
  pin: number;
  says: string;
}

const OPEN = '#5fdca0';
const TONES = { low: '#8cc8ff', high: '#ffb38a', right: OPEN, wrong: '#ff8585' };
const ARROW: Shape[] = [[ON_ACCENT, 'M0-50 45 5H17V50H-17V5H-45z']];
const OVERVIEW = { y: 184, height: 10 };
const RULER_HEIGHT = 48;
const ZOOM_MS = 250;

function fillPolygon({ ctx }: Frame, fill: string, ...points: [number, number][]): void {
  ctx.beginPath();
  for (const point of points) ctx.lineTo(...point);
  ctx.fillStyle = fill;
  ctx.fill();
}

/** A box that is wide enough for a number and `extra` more. */
function widthFor(n: number, size: number, extra: number): number {
  return String(n).length * size * 0.68 + extra;
}

/** The wooden sign that carries the number line, and that the owl perches on. */
function paintSign({ ctx, width, palette }: Frame): void {
  const sign = { x: 1, y: 124, width: width - 2, height: HEIGHT - 124 };
  fillRound(ctx, sign, 14, palette.dark ? '#8a5c34' : '#a9692f');
  fillRound(ctx, inset(sign, 7), 8, palette.dark ? '#262a40' : '#fff6dc');
  for (const x of [13, width - 13]) fillCircle(ctx, x, sign.y + 12, 2, '#a9692f');
}

function paintBubble(frame: Frame, bubble: Rect, says: string): void {
  const { ctx, palette } = frame;
  const { x } = bubble;
  fillRound(ctx, { ...bubble, y: bubble.y + 2 }, 20, palette.shadow);
  fillRound(ctx, bubble, 20, palette.card);
  fillPolygon(frame, palette.card, [x - 16, 72], [x + 10, 52], [x + 10, 80]);
  label(ctx, says, centreOf(bubble), 26, palette.ink, bubble.width - 24);
}

/** The latest answers that fit, each with an arrow to where the number must be. */
function paintClues({ ctx, width }: Frame, known: Knowledge): void {
  const wrong = conflicting(known);
  const pitch = widthFor(known.max, 12, 21);
  const room = Math.floor((width - MARGIN) / pitch);
  const latest = known.clues.filter((clue) => !wrong.includes(clue)).slice(wrong.length - room);
  const shown = known.clues.filter((clue) => wrong.includes(clue) || latest.includes(clue));
  shown.forEach((clue, index) => {
    const x = width / 2 + (index - shown.length / 2) * pitch + 1.5;
    const chip = { x, y: 137, width: pitch - 3, height: 22 };
    const { guess, answer } = clue;
    const arrow = answer === 'right' ? 0 : 5;
    fillRound(ctx, chip, 8, TONES[wrong.includes(clue) ? 'wrong' : answer]);
    const text = wrong.includes(clue) ? `${guess}!` : String(guess);
    label(ctx, text, { x: centreOf(chip).x - arrow, y: 148 }, 12, ON_ACCENT, pitch - 17);
    const turn = answer === 'low' ? 0 : Math.PI;
    if (arrow) paintFigure(ctx, ARROW, { x: x + pitch - 11, y: 148 }, 10, 1, turn);
  });
}

function stretch([from, to]: Span, span: Span, width: number): Pick<Rect, 'x' | 'width'> {
  const x = placeOf(from, span, width);
  return { x, width: Math.max(0, placeOf(to, span, width) - x) };
}

/** The whole line. */
function paintOverview({ ctx, width, palette }: Frame, max: number): void {
  fillRound(ctx, { ...OVERVIEW, x: MARGIN, width: width - 2 * MARGIN }, 3, palette.line);
  label(ctx, '1', { x: MARGIN + 4, y: 175 }, 12, palette.soft);
  const x = width - MARGIN - widthFor(max, 12, 0) / 2;
  label(ctx, String(max), { x, y: 175 }, 12, palette.soft);
}

/** It magnifies what is open of the whole line onto the ruler. */
function paintBeam(frame: Frame, max: number, open: Span, span: Span): void {
  const { ctx, width, palette } = frame;
  const [near, far] = [stretch(open, [0.5, max + 0.5], width), stretch(open, span, width)];
  const y = OVERVIEW.y + OVERVIEW.height;
  if (!far.width) return;
  fillPolygon(
    frame,
    `${OPEN}44`,
    [near.x, y],
    [near.x + near.width, y],
    [far.x + far.width, RULER_TOP],
    [far.x, RULER_TOP],
  );
  fillRound(ctx, { ...OVERVIEW, ...near, width: Math.max(2, near.width) }, 3, palette.good);
}

/** The ruler without its numbers, hatched as ruled out from end to end. */
function paintBlankRuler({ ctx, width, palette }: Frame): void {
  const body = { x: MARGIN, y: RULER_TOP, width: width - 2 * MARGIN, height: RULER_HEIGHT };
  fillRound(ctx, { ...body, y: body.y + 3 }, 6, palette.shadow);
  fillRound(ctx, body, 6, palette.card);
  ctx.beginPath();
  for (let x = MARGIN - RULER_HEIGHT + 6; x < width - MARGIN - 6; x += 9) {
    const [left, right] = [Math.max(x, MARGIN), Math.min(x + RULER_HEIGHT, width - MARGIN)];
    ctx.moveTo(left, RULER_TOP + RULER_HEIGHT + x - left);
    ctx.lineTo(right, RULER_TOP + RULER_HEIGHT + x - right);
  }
  ctx.strokeStyle = palette.line;
  ctx.stroke();
}

function paintRuler({ ctx, width, palette }: Frame, max: number, open: Span, span: Span): void {
  const [from, to] = span;
  fillRound(ctx, { y: RULER_TOP, height: RULER_HEIGHT, ...stretch(open, span, width) }, 6, OPEN);
  const perUnit = (to - from) / (width - 2 * MARGIN);
  const last = Math.min(max, Math.floor(to));
  const named = roundStep(perUnit * widthFor(last, 13, 6));
  const ticked = named / ([10, 5, 2].find((n) => !(named % n) && named / n > perUnit * 4) ?? 1);
  for (let n = Math.ceil(from / ticked) * ticked; n <= last; n += ticked) {
    const x = placeOf(n, span, width);
    const ink = n > open[0] && n < open[1] ? ON_ACCENT : palette.soft;
    ctx.fillStyle = ink;
    ctx.fillRect(x - 0.6, RULER_TOP, 1.2, n % named ? 8 : 16);
    const half = widthFor(n, 13, 2) / 2;
    const fits = x - half >= MARGIN && x + half <= width - MARGIN;
    if (fits && !(n % named)) label(ctx, String(n), { x, y: RULER_TOP + 31 }, 13, ink);
  }
}

function paintPin(frame: Frame, n: number, x: number, flagged: boolean): void {
  const { ctx, palette } = frame;
  const fill = flagged ? TONES.wrong : palette.accent;
  const text = flagged ? `${n} !` : String(n);
  const width = widthFor(n, 20, flagged ? 40 : 26);
  const left = clamp(x - width / 2, 2, frame.width - width - 2);
  const head = { x: left, y: RULER_TOP - 54, width, height: 36 };
  fillRound(ctx, inset(head, -1.5), 13, ON_ACCENT);
  fillPolygon(frame, ON_ACCENT, [x - 9, RULER_TOP - 20], [x + 9, RULER_TOP - 20], [x, RULER_TOP]);
  fillCircle(ctx, x, RULER_TOP, 7.5, ON_ACCENT);
  fillPolygon(frame, fill, [x - 7, RULER_TOP - 20], [x + 7, RULER_TOP - 20], [x, RULER_TOP - 3]);
  fillCircle(ctx, x, RULER_TOP, 6, fill);
  fillRound(ctx, head, 12, fill);
  label(ctx, text, centreOf(head), 20, ON_ACCENT);
}

export function paintScene(layers: Layers, scene: Scene): void {
  const { known, before, pin, at } = scene;
  const { unit, width, top } = scaleOf(layers);
  const inUnits =
    (paint: Painting): Painting =>
    (frame) => {
      frame.ctx.translate(0, top);
      frame.ctx.scale(unit, unit);
      paint({ ...frame, width });
    };
  const inPixels = (box: Rect): Rect => ({
    x: box.x * unit,
    y: top + box.y * unit,
    width: box.width * unit,
    height: box.height * unit,
  });
  const zoomed = (t: number, spanIn: (known: Knowledge) => Span): Span => {
    const [from, to] = [before, known].map(spanIn);
    return [lerp(from[0], to[0], easeOut(t)), lerp(from[1], to[1], easeOut(t))];
  };
  const pinX = (t: number): number => (pin ? placeOf(pin, zoomed(t, spanOf), width) : width / 2);

  layers.still([known.max], (canvas) => {
    if (!canvas.placed) {
      // The board's own corners round this off.
      canvas.ctx.fillStyle = canvas.palette.well;
      canvas.ctx.fillRect(0, 0, canvas.width, canvas.height);
    }
    inUnits((frame) => {
      if (frame.placed) paintSign(frame);
      paintOverview(frame, known.max);
      paintBlankRuler(frame);
    })(canvas);
  });
  layers.part(
    inPixels({ x: 0, y: 136, width, height: 24 }),
    inUnits((frame) => paintClues(frame, known)),
  );
  const room = Math.min(width - 2 * MARGIN, 380);
  const left = (width - room) / 2;
  const happy = found(known);
  layOwl(layers, inPixels({ x: left, y: 14, width: 112, height: 112 }), {
    at,
    ms: ZOOM_MS,
    gazeAt: (t) => ({ x: pinX(t) * unit, y: top + (RULER_TOP - 90) * unit }),
    flapAt: (t) => (happy ? easeOut(t) : Math.sin(t * Math.PI) * 0.3),
    happy,
    card: scene.card ? String(scene.card) : '?',
  });
  const bubble = { x: left + 124, y: 30, width: room - 124, height: 70 };
  const pose = (t: number): Pose => {
    const squeezed = inset(bubble, 6 * (1 - easeBack(t)));
    return { scaleX: squeezed.width / bubble.width, scaleY: squeezed.height / bubble.height };
  };
  layers.posed(
    inPixels(inset(bubble, -17)),
    { at, ms: ZOOM_MS, pose },
    inUnits((frame) => paintBubble(frame, bubble, scene.says)),
  );
  layers.part(
    inPixels({ x: 0, y: OVERVIEW.y, width, height: RULER_TOP + RULER_HEIGHT + 4 - OVERVIEW.y }),
    inUnits((frame) => {
      const t = frame.progress(at, ZOOM_MS);
      const span = zoomed(t, spanOf);
      const open = zoomed(t, ({ low, high }) => [low - 0.5, high + 0.5]);
      paintBeam(frame, known.max, open, span);
      paintRuler(frame, known.max, open, span);
      if (pin) paintPin(frame, pin, pinX(t), pin < known.low || pin > known.high);
    }),
  );
}
