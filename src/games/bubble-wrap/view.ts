import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import {
  around,
  centreOf,
  easeOut,
  fillCircle,
  fillRound,
  inset,
  label,
  sprite,
  TAU,
  type Area,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import {
  isUnderWay,
  type Frame,
  type Layers,
  type Painting,
  type Posing,
} from '../../shell/canvas/frame.js';
import { formatTime } from '../../shell/time/stopwatch.js';
import type { State } from './rules.js';

type Context = CanvasRenderingContext2D;

export interface Sheet extends Rect {
  size: number;
  /** A bubble's share of the sheet. Together they leave no gaps for a finger to miss in. */
  rect(cell: number): Rect;
}

/** Rows are shifted by half a bubble in turn, so they nest this closely. */
const PITCH = 0.88;
const POP_MS = 240;
const CREASES = 5;
/** The room above the sheet for the clock. */
const CLOCK = 48;

export function sheetOf(area: Area, { cols, rows }: State, timed: boolean): Sheet {
  const top = timed ? CLOCK : 0;
  const snap = (length: number): number => Math.floor(length * area.ratio) / area.ratio;
  const room = Math.min(
    (area.width - 12) / (cols + 0.5),
    (area.height - 24 - top) / (rows * PITCH),
    130,
  );
  const size = Math.max(2, snap(room));
  const pitch = snap(size * PITCH);
  const [width, height] = [size * (cols + 0.5), pitch * rows];
  const [x, y] = [snap((area.width - width) / 2), snap((area.height + top - height) / 2)];
  const rect = (cell: number): Rect => {
    const row = Math.floor(cell / cols);
    return {
      x: x + snap(((cell % cols) + (row % 2) / 2) * size),
      y: y + row * pitch,
      width: size,
      height: pitch,
    };
  };
  return { x, y, width, height, size, rect };
}

const clockOf = ({ width }: Area, sheet: Sheet): Point => ({
  x: width / 2,
  y: sheet.y - 11 - CLOCK / 2,
});

function paintSign({ ctx, palette }: Frame, { x, y }: Point): void {
  fillRound(
    ctx,
    { x: x - 95, y: y - CLOCK / 2 + 1, width: 190, height: CLOCK - 5 },
    18,
    palette.card,
  );
}

/** `read` gives the time for a frame. Past the record it turns red and gains a mark. */
export function layClock(
  layers: Layers,
  sheet: Sheet,
  read: (frame: Frame) => { ms: number; late: boolean },
): void {
  const at = clockOf(layers, sheet);
  layers.part({ x: at.x - 128, y: at.y - 24, width: 256, height: 48 }, (frame) => {
    const { ctx, palette } = frame;
    const { ms, late } = read(frame);
    label(ctx, formatTime(ms, true) + (late ? ' !' : ''), at, 40, late ? palette.bad : palette.ink);
  });
}

function arc(
  ctx: Context,
  radius: number,
  from: number,
  to: number,
  width: number,
  colour: string,
): void {
  ctx.beginPath();
  ctx.arc(0, 0, radius, from, to);
  ctx.lineWidth = width;
  ctx.strokeStyle = colour;
  ctx.stroke();
}

function paintFull(ctx: Context, dark: boolean): void {
  const dome = ctx.createRadialGradient(-12, -14, 2, 0, 0, 44);
  const stops = dark ? ['#b9e6fb', '#5aa9d6', '#2f74a6'] : ['#ffffff', '#d3f0fd', '#86c9ec'];
  stops.forEach((colour, n) => dome.addColorStop([0, 0.55, 1][n], colour));
  fillCircle(ctx, 2, 5, 43, dark ? '#0006' : '#1b6c9944');
  fillCircle(ctx, 0, 0, 43, dome);
  arc(ctx, 43, 0, TAU, 2, dark ? '#9fdcfa' : '#3584b0');
  arc(ctx, 31, 3.5, 4.3, 8, '#fff');
  arc(ctx, 31, 4.65, 4.7, 7, '#fff');
  arc(ctx, 35, 0.2, 1.4, 4, '#ffffff99');
}

function paintFlat(ctx: Context, dark: boolean, random: Random): void {
  fillCircle(ctx, 0, 0, 41, dark ? '#0002' : '#1b6c9914');
  arc(ctx, 41, 0, TAU, 1.5, dark ? '#ffffff26' : '#1b6c9938');
  const folds = new Path2D();
  const tear = [random.between(-10, 10), random.between(-10, 10)] as const;
  for (const n of range(6)) {
    const angle = n + random.next() * 0.7;
    folds.moveTo(...tear);
    folds.lineTo(Math.cos(angle + 0.4) * 20, Math.sin(angle + 0.4) * 20);
    folds.lineTo(Math.cos(angle) * 37, Math.sin(angle) * 37);
  }
  ctx.stroke(folds);
  ctx.translate(1.5, 1.5);
  ctx.strokeStyle = dark ? '#0003' : '#ffffffb0';
  ctx.stroke(folds);
}

function ring(ctx: Context, { x, y }: Point, radius: number, width: number, colour: string): void {
  ctx.save();
  ctx.translate(x, y);
  arc(ctx, radius, 0, TAU, width, colour);
  ctx.restore();
}

function paintSheet(frame: Frame, sheet: Sheet, state: State, sprites: HTMLCanvasElement[]): void {
  const { ctx, palette } = frame;
  const { size } = sheet;
  const film = { ...inset(sheet, -6), y: sheet.y - 11, height: sheet.height + 23 };
  fillRound(ctx, film, 16, palette.dark ? '#1f4463' : '#b5e2f6');
  if (frame.placed) {
    ctx.lineWidth = 2;
    ctx.strokeStyle = palette.dark ? '#5aa9d6' : '#fff';
    ctx.stroke();
  }
  state.popped.forEach((flat, cell) => {
    if (state.gaps.includes(cell)) return;
    const { x, y, height } = sheet.rect(cell);
    const picture = sprites[flat ? 1 + ((cell * cell + (cell >> 2)) % CREASES) : 0];
    ctx.drawImage(picture, x, frame.snap(y + (height - size) / 2), size, size);
  });
}

/** The bubble sinks, and a ring spreads from it. */
function layPop(
  layers: Layers,
  middle: Point,
  size: number,
  at: number,
  full: HTMLCanvasElement,
): void {
  const lay = (reach: number, pose: Posing['pose'], paint: Painting): void =>
    layers.posed(around([middle], reach * size), { at, ms: POP_MS, pose }, paint);
  lay(
    0.5,
    (t) => ({ scaleX: 1 - 0.3 * t, scaleY: 0.85 - 0.5 * t, opacity: (1 - t) ** 3 }),
    ({ ctx }) => ctx.drawImage(full, middle.x - size / 2, middle.y - size / 2, size, size),
  );
  lay(
    0.65,
    (t) => ({ scaleX: (0.42 + 0.35 * easeOut(t)) / 0.6, opacity: 1 - t }),
    ({ ctx }) => ring(ctx, middle, 0.6 * size, 0.07 * size, '#fff'),
  );
}

export class View {
  /** When each bubble that is still going down was popped. */
  readonly pops = new Map<number, number>();
  /** A full bubble, then flat ones with different creases. */
  readonly #sprites = new Memo<HTMLCanvasElement[]>();

  paint(layers: Layers, sheet: Sheet, state: State, timed: boolean, marked?: number): void {
    const { ratio, palette } = layers;
    const { size } = sheet;
    const sprites = this.#sprites.get([size, ratio, palette.dark], () =>
      range(CREASES + 1).map((n) =>
        sprite({ width: size, height: size, ratio }, (ctx) => {
          ctx.translate(size / 2, size / 2);
          ctx.scale(size / 100, size / 100);
          ctx.lineCap = 'round';
          if (n) paintFlat(ctx, palette.dark, new Random(n));
          else paintFull(ctx, palette.dark);
        }),
      ),
    );
    layers.still([state, timed, marked], (frame) => {
      if (timed && frame.placed) paintSign(frame, clockOf(frame, sheet));
      paintSheet(frame, sheet, state, sprites);
      if (marked === undefined) return;
      ring(frame.ctx, centreOf(sheet.rect(marked)), 0.46 * size, 0.08 * size, palette.focus);
    });
    for (const [cell, at] of this.pops) {
      if (isUnderWay(layers, at, POP_MS))
        layPop(layers, centreOf(sheet.rect(cell)), size, at, sprites[0]);
      else this.pops.delete(cell);
    }
  }
}
