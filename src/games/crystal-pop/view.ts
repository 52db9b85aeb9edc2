import { clamp, range } from '../../core/grid.js';
import {
  centreOf,
  easeBack,
  easeInOut,
  easeOut,
  fillRound,
  fitLattice,
  inset,
  label,
  sprite,
  union,
  type Area,
  type Lattice,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import {
  isUnderWay,
  type Frame,
  type Layers,
  type Pose,
  type Posing,
} from '../../shell/canvas/frame.js';
import { layCrowd, type Posed } from '../../shell/canvas/things.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import { paintChest } from './chest.js';
import { gemSprites } from './gems.js';
import { settle, type Board } from './logic/board.js';
import type { Burst, State } from './rules.js';

/** How the crystals came to where they are. */
export interface Motion {
  at: number;
  /** For each cell, the column and row that its crystal starts from. New ones start above row 0. */
  origins: Point[];
  /** What burst, the board that it was on, and the cell that was tapped. */
  pop?: { burst: Burst; board: Board; cell: number };
}

export interface Scene {
  state: State;
  motion?: Motion;
  /** The group under the pointer or cursor, and the cell that its score is shown over. */
  preview?: { burst: Burst; cell: number };
}

const POP_MS = 110;
/** The time to fall one cell; a longer drop gathers speed. */
const FALL_MS = 135;
const BOUNCE_MS = 130;
const SLIDE_MS = 220;
const GAIN_MS = 800;
/** New crystals show from this far above the top row. */
const OVERHANG = 6;
/** In a bigger burst the shards hide that the rest just vanish. */
const MOST_FADING = 40;

export const trayOf = (area: Area, size: number): Lattice => fitLattice(area, size, size, 7);

/** The whole board rains in. */
export function shower({ size, cells }: Board, at: number): Motion {
  const origins = Array.from(cells, (_, cell) => ({
    x: cell % size,
    y: Math.floor(cell / size) - size - (cell % size) / 2,
  }));
  return { at: at - POP_MS, origins };
}

export function fall(board: State, burst: Burst, cell: number, at: number): Motion {
  const { size } = board;
  const holes = Array<number>(size).fill(0);
  for (const gone of burst.gone) holes[gone % size]++;
  const origins = Array.from(board.cells, (_, to) => ({
    x: to % size,
    y: Math.floor(to / size) - holes[to % size],
  }));
  settle(board, burst.gone, board.mode === 'clear', (from, to) => {
    origins[to] = { x: from % size, y: Math.floor(from / size) };
  });
  return { at, origins, pop: { burst, board, cell } };
}

/** How many cells above its place a crystal is, some time into a drop. */
function lift(drop: number, ms: number): number {
  const landed = ms - FALL_MS * Math.sqrt(drop);
  if (landed < 0) return drop - (Math.max(0, ms) / FALL_MS) ** 2;
  return drop && landed < BOUNCE_MS ? 0.1 * Math.sin((Math.PI * landed) / BOUNCE_MS) : 0;
}

/** Where a gain is written: over a point, but within the board. */
function pillOf(area: Area, gain: number, over: Point, scale: number): Rect {
  const width = (20 + 13 * `+${gain}`.length) * scale;
  const height = 34 * scale;
  const x = clamp(over.x, width / 2 + 4, area.width - width / 2 - 4);
  const y = Math.max(over.y, height / 2 + 4);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function paintGain({ ctx }: Frame, gain: number, pill: Rect): void {
  fillRound(ctx, inset(pill, -2), pill.height, ON_ACCENT);
  fillRound(ctx, pill, pill.height, '#fff');
  label(ctx, `+${gain}`, centreOf(pill), (21 / 34) * pill.height, ON_ACCENT);
}

/** It swells, floats up and fades. */
function layGain(layers: Layers, gain: number, { x, y }: Point, at: number): void {
  const scale = Math.min(2, 1 + gain / 150);
  const pillAt = (t: number): Rect => pillOf(layers, gain, { x, y: y - 50 * easeOut(t) }, scale);
  const pill = pillAt(0);
  const pose = (t: number): Pose => ({
    y: pillAt(t).y - pill.y,
    scaleX: easeBack(Math.min(1, (t * GAIN_MS) / 200)),
    opacity: Math.min(1, ((1 - t) * GAIN_MS) / 200),
  });
  layers.posed(inset(pill, -3), { at, ms: GAIN_MS, pose }, (frame) => paintGain(frame, gain, pill));
}

/** Crystals of one column that fall together, and are copied in one piece. */
interface Run {
  col: number;
  top: number;
  length: number;
  from: Point;
}

function runsOf({ size, cells }: Board, motion?: Motion): Run[] {
  const runs: Run[] = [];
  for (let col = 0; col < size; col++) {
    const originOf = (row: number): Point =>
      motion?.origins[row * size + col] ?? { x: col, y: row };
    for (let top = 0, end = 1; top < size; top = end++) {
      if (!cells[top * size + col]) continue;
      const from = originOf(top);
      while (end < size && originOf(end).y - from.y === end - top) end++;
      runs.push({ col, top, length: end - top, from });
    }
  }
  return runs;
}

/** How long a run takes to come to rest. */
function msOf({ col, top, from }: Run): number {
  const fall = top > from.y ? POP_MS + FALL_MS * Math.sqrt(top - from.y) + BOUNCE_MS : 0;
  return Math.max(fall, from.x === col ? 0 : POP_MS + FALL_MS + SLIDE_MS);
}

function paintTray({ ctx, palette, placed }: Frame, tray: Lattice, lit: readonly number[]): void {
  fillRound(ctx, inset(tray, -5), 14, palette.dark ? '#100d22' : '#2b2050');
  if (placed) {
    ctx.lineWidth = 4;
    ctx.strokeStyle = '#e8b04a';
    ctx.stroke();
  }
  for (const cell of lit) {
    fillRound(ctx, inset(tray.rect(cell), -tray.size / 20), tray.size / 5, '#fff4d6');
  }
}

function areaOf(tray: Lattice, { col, top, length }: Run): Rect {
  const unit = tray.size;
  return { x: tray.x + col * unit, y: tray.y + top * unit, width: unit, height: length * unit };
}

function posingOf(tray: Lattice, run: Run, at: number): Posing {
  const { col, top, from } = run;
  const pose = (t: number): Pose => {
    const ms = t * msOf(run);
    const slid = easeInOut(clamp((ms - POP_MS - FALL_MS) / SLIDE_MS, 0, 1));
    return {
      x: (from.x - col) * (1 - slid) * tray.size,
      y: -lift(top - from.y, ms - POP_MS) * tray.size,
    };
  };
  return { at, ms: msOf(run), pose, window: inset(tray, -OVERHANG) };
}

function paintRun({ ctx }: Frame, tray: Lattice, run: Run, strip: HTMLCanvasElement): void {
  const { x, y, width, height } = areaOf(tray, run);
  const side = strip.width;
  ctx.drawImage(strip, 0, run.top * side, side, run.length * side, x, y, width, height);
}

export class View {
  readonly #gems = new Memo<HTMLCanvasElement[]>();
  readonly #strips: Memo<HTMLCanvasElement>[] = [];

  paint(layers: Layers, { state, motion, preview }: Scene): void {
    const { size, cells } = state;
    const tray = trayOf(layers, size);
    const unit = tray.size;
    const gems = this.#gems.get([unit, layers.ratio], () => gemSprites(unit, layers.ratio));
    const { at = -Infinity, pop } = motion ?? {};
    const strips = range(size).map((col) => this.#strip(state, col, gems));
    const runs = runsOf(state, motion);
    const isFalling = (run: Run): boolean => msOf(run) > 0 && isUnderWay(layers, at, msOf(run));
    layers.whole((frame) => {
      paintTray(frame, tray, preview?.burst.gone ?? []);
      for (const run of runs) if (!isFalling(run)) paintRun(frame, tray, run, strips[run.col]);
      if (cells.some(Boolean)) return;
      paintChest(frame.ctx, tray, gems, easeBack(frame.progress(at, GAIN_MS)));
    });
    const falling = runs.filter(isFalling).map((run): Posed => ({
      area: areaOf(tray, run),
      posing: posingOf(tray, run, at),
      paint: (frame) => paintRun(frame, tray, run, strips[run.col]),
    }));
    layCrowd(layers, falling, () => inset(tray, -OVERHANG));
    if (pop && isUnderWay(layers, at, POP_MS)) {
      const fading = pop.burst.gone.slice(0, MOST_FADING);
      const pose = (t: number): Pose => ({ opacity: 1 - t ** 2 });
      layers.posed(union(fading.map(tray.rect)), { at, ms: POP_MS, pose }, ({ ctx }) => {
        for (const cell of fading) {
          const { x, y } = tray.rect(cell);
          ctx.drawImage(gems[pop.board.cells[cell]], x, y, unit, unit);
        }
      });
    }
    if (pop && state.gain && isUnderWay(layers, at, GAIN_MS)) {
      layGain(layers, state.gain, tray.centre(pop.cell), at);
    }
    if (!preview) return;
    const { x, y } = tray.centre(preview.cell);
    const pill = pillOf(layers, preview.burst.gain, { x, y: y - unit / 2 - 22 }, 1);
    layers.part(inset(pill, -3), (frame) => paintGain(frame, preview.burst.gain, pill));
  }

  #strip({ size, cells }: Board, col: number, gems: HTMLCanvasElement[]): HTMLCanvasElement {
    const side = gems[0].width;
    const column = range(size).map((row) => cells[row * size + col]);
    const paint = (ctx: CanvasRenderingContext2D): void =>
      column.forEach((crystal, row) => ctx.drawImage(gems[crystal], 0, row * side));
    return (this.#strips[col] ??= new Memo()).get([gems, column.join()], (old) =>
      sprite({ width: side, height: side * size, ratio: 1 }, paint, old),
    );
  }
}
