import { clamp } from '../../core/grid.js';
import { centreOf, easeBack, easeOut, fillCircle, fillRound } from '../../shell/canvas/draw.js';
import { inset, label, lerp, type Rect } from '../../shell/canvas/draw.js';
import { paintFigure, type Shape } from '../../shell/canvas/figure.js';
import type { Frame } from '../../shell/canvas/stage.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import { paintOwl } from './owl.js';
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

function paintSpeech(frame: Frame, { known, card, says, at }: Scene, pinX: number): void {
  const { ctx, width, palette } = frame;
  const t = frame.progress(at, 250);
  const room = Math.min(width - 2 * MARGIN, 380);
  const left = (width - room) / 2;
  const happy = found(known);
  paintOwl(ctx, { x: left + 56, y: 70 }, 112, {
    gaze: { x: pinX, y: RULER_TOP - 90 },
    happy,
    flap: happy ? easeOut(t) : Math.sin(t * Math.PI) * 0.3,
    card: card ? String(card) : '?',
    turn: happy ? t : 1,
  });
  const place = { x: left + 124, y: 30, width: room - 124, height: 70 };
  const bubble = inset(place, 6 * (1 - easeBack(t)));
  fillRound(ctx, { ...bubble, y: bubble.y + 2 }, 20, palette.shadow);
  fillRound(ctx, bubble, 20, palette.card);
  fillPolygon(frame, palette.card, [left + 108, 72], [left + 134, 52], [left + 134, 80]);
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

/** The whole line, and the beam that magnifies a part of it onto the ruler. */
function paintOverview(frame: Frame, max: number, open: Span, span: Span): void {
  const { ctx, width, palette } = frame;
  const whole: Span = [0.5, max + 0.5];
  const [near, far] = [stretch(open, whole, width), stretch(open, span, width)];
  const y = OVERVIEW.y + OVERVIEW.height;
  fillRound(ctx, { ...OVERVIEW, ...stretch(whole, whole, width) }, 3, palette.line);
  if (far.width) {
    fillPolygon(
      frame,
      `${OPEN}44`,
      [near.x, y],
      [near.x + near.width, y],
      [far.x + far.width, RULER_TOP + 4],
      [far.x, RULER_TOP + 4],
    );
    fillRound(ctx, { ...OVERVIEW, ...near, width: Math.max(2, near.width) }, 3, palette.good);
  }
  label(ctx, '1', { x: MARGIN + 4, y: 175 }, 12, palette.soft);
  const x = width - MARGIN - widthFor(max, 12, 0) / 2;
  label(ctx, String(max), { x, y: 175 }, 12, palette.soft);
}

function paintRuler({ ctx, width, palette }: Frame, max: number, open: Span, span: Span): void {
  const [from, to] = span;
  const body = { y: RULER_TOP, height: RULER_HEIGHT, ...stretch(span, span, width) };
  fillRound(ctx, { ...body, y: body.y + 3 }, 6, palette.shadow);
  fillRound(ctx, body, 6, palette.card);
  const green = { ...body, ...stretch(open, span, width) };
  // Slanted lines are slow to paint, so only those that will show are.
  ctx.beginPath();
  for (let x = MARGIN - RULER_HEIGHT + 6; x < width - MARGIN - 6; x += 9) {
    const [left, right] = [Math.max(x, MARGIN), Math.min(x + RULER_HEIGHT, width - MARGIN)];
    if (left >= green.x && right <= green.x + green.width) continue;
    ctx.moveTo(left, RULER_TOP + RULER_HEIGHT + x - left);
    ctx.lineTo(right, RULER_TOP + RULER_HEIGHT + x - right);
  }
  ctx.strokeStyle = palette.line;
  ctx.stroke();
  fillRound(ctx, green, 6, OPEN);
  const perUnit = (to - from) / body.width;
  const last = Math.min(max, Math.floor(to));
  const named = roundStep(perUnit * widthFor(last, 13, 6));
  const ticked = named / ([10, 5, 2].find((n) => !(named % n) && named / n > perUnit * 4) ?? 1);
  for (let n = Math.ceil(from / ticked) * ticked; n <= last; n += ticked) {
    const x = placeOf(n, span, width);
    const ink = n > open[0] && n < open[1] ? ON_ACCENT : palette.soft;
    fillRound(ctx, { x: x - 0.6, y: RULER_TOP, width: 1.2, height: n % named ? 8 : 16 }, 0, ink);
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

export function paintScene(canvas: Frame, scene: Scene): void {
  const { ctx, palette } = canvas;
  const { known, before, pin } = scene;
  const { unit, width, top } = scaleOf(canvas);
  const frame = { ...canvas, width };
  const t = easeOut(frame.progress(scene.at, 250));
  const mix = (a: Span, b: Span): Span => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];
  const openIn = ({ low, high }: Knowledge): Span => [low - 0.5, high + 0.5];
  const span = mix(spanOf(before), spanOf(known));
  const open = mix(openIn(before), openIn(known));
  const pinX = pin ? placeOf(pin, span, width) : width / 2;
  if (!canvas.placed) {
    // The board's own corners round this off.
    ctx.fillStyle = palette.well;
    ctx.fillRect(0, 0, canvas.width, canvas.height);
  }
  ctx.translate(0, top);
  ctx.scale(unit, unit);
  if (canvas.placed) paintSign(frame);
  paintSpeech(frame, scene, pinX);
  paintClues(frame, known);
  paintOverview(frame, known.max, open, span);
  paintRuler(frame, known.max, open, span);
  if (pin) paintPin(frame, pin, pinX, pin < known.low || pin > known.high);
}
