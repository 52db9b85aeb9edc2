import { clamp } from '../../core/grid.js';
import {
  easeOut,
  fillCircle,
  fillRound,
  inset,
  label,
  shade,
  sprite,
  union,
  type Lattice,
  type Rect,
} from '../../shell/canvas/draw.js';
import { fillMark, HUES } from '../../shell/canvas/hues.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { RIM, TITLE } from './layout.js';
import { wave, type Board } from './logic/board.js';

type Context = CanvasRenderingContext2D;

/** One side's area, as the wave that last painted it. */
export interface Flood {
  home: number;
  colour: number;
  rings: number[][];
  /** The area and its colour before that wave. */
  before: number[];
  was: number;
}

export function floodOf(board: Board, before = board, home = 0): Flood {
  const rings = wave(board, home);
  const [colour, was] = [board.cells[home], before.cells[home]];
  return { home, colour, rings, was, before: wave(before, home).flat() };
}

/** How long a repaint takes to cross the area. */
export function waveMs({ rings }: Flood): number {
  return Math.min(520, 180 + 22 * rings.length);
}

/** Where an area is on the canvas, with its outline. */
export function areaOf(lattice: Lattice, { rings }: Flood): Rect {
  return inset(union(rings.flat().map(lattice.rect)), -5);
}

/** The wave's crest is this many rings wide. */
const CREST = 2.5;
const TRAY = '#2a2140';

function paintTile(ctx: Context, size: number, colour: number, flat: boolean): void {
  const { fill } = HUES[colour];
  const cell = { x: 0, y: 0, width: size, height: size };
  const face = inset(cell, Math.max(0.4, size * 0.035));
  if (flat) fillRound(ctx, cell, 0, fill);
  else {
    fillRound(ctx, face, size * 0.2, shade(fill, -0.25));
    fillRound(ctx, { ...face, height: face.height - size * 0.07 }, size * 0.2, fill);
    const glint = { x: size * 0.2, y: size * 0.09, width: size * 0.6, height: size * 0.05 };
    fillRound(ctx, glint, size, '#ffffff55');
  }
  ctx.fillStyle = shade(fill, flat ? 0.3 : -0.42);
  const share = flat ? 0.36 : size < 20 ? 0.62 : 0.46;
  fillMark(ctx, colour, { x: size / 2, y: size * (flat ? 0.5 : 0.48) }, size * share);
}

/** The cells as rectangles, one for each run along a row. */
function fillCells(ctx: Context, cols: number, size: number, inside: Uint8Array): void {
  for (let cell = 0; cell < inside.length; cell++) {
    if (!inside[cell]) continue;
    const from = cell;
    while ((cell + 1) % cols && inside[cell + 1]) cell++;
    ctx.fillRect(
      (from % cols) * size,
      Math.floor(from / cols) * size,
      (cell - from + 1) * size,
      size,
    );
  }
}

/** The straight stretches of the cells' border, in cells, as rectangles of no width or no height. */
function borderOf(cols: number, inside: Uint8Array): Rect[] {
  const rows = inside.length / cols;
  const has = (x: number, y: number): number => (x >= 0 && x < cols && inside[y * cols + x]) || 0;
  const stretches: Rect[] = [];
  const follow = (
    length: number,
    isEdge: (n: number) => boolean,
    rect: (from: number, to: number) => Rect,
  ): void => {
    for (let n = 0; n < length; n++) {
      const from = n;
      while (n < length && isEdge(n)) n++;
      if (n > from) stretches.push(rect(from, n));
    }
  };
  for (let y = 0; y <= rows; y++) {
    follow(
      cols,
      (x) => has(x, y) !== has(x, y - 1),
      (x, to) => ({ x, y, width: to - x, height: 0 }),
    );
  }
  for (let x = 0; x <= cols; x++) {
    follow(
      rows,
      (y) => has(x, y) !== has(x - 1, y),
      (y, to) => ({ x, y, width: 0, height: to - y }),
    );
  }
  return stretches;
}

/** A light line with a dark edge, which shows on every colour. Bars are far cheaper than one stroke. */
function outline(ctx: Context, cols: number, size: number, inside: Uint8Array, dark = false): void {
  const border = borderOf(cols, inside);
  const width = clamp(size * 0.09, 1.5, 4.5);
  for (const under of [true, false]) {
    const half = (under ? width * 1.8 : width) / 2;
    ctx.fillStyle = under === dark ? '#fff' : TRAY;
    for (const { x, y, width, height } of border) {
      ctx.fillRect(
        x * size - half,
        y * size - half,
        width * size + 2 * half,
        height * size + 2 * half,
      );
    }
  }
}

/** Paints boards that all began as `first`. Cells outside an area never change, so they are cached. */
export class BoardView {
  readonly #first: Board;
  #key = '';
  #tiles!: HTMLCanvasElement;
  #paints: CanvasPattern[] = [];

  constructor(first: Board) {
    this.#first = first;
  }

  tray(frame: Frame, lattice: Lattice, rim = TRAY): void {
    const { ctx } = frame;
    const { x, y, width, height } = lattice;
    this.#prepare(frame, lattice);
    fillRound(ctx, inset(lattice, -RIM), 12, rim);
    ctx.drawImage(this.#tiles, x, y, width, height);
  }

  /** Paints an area whose wave is `t` of the way across, from 0 to 1. */
  flood(frame: Frame, lattice: Lattice, flood: Flood, t = 1, dark = false): void {
    const { ctx } = frame;
    const { size } = lattice;
    const { rings, colour } = flood;
    this.#prepare(frame, lattice);
    const front = t * (rings.length + CREST);
    const reached = rings.slice(0, Math.max(0, Math.floor(front - 1))).flat();
    const mask = this.#mask(t < 1 ? flood.before : []);
    const { cols } = this.#first;
    ctx.save();
    ctx.translate(lattice.x, lattice.y);
    ctx.fillStyle = this.#paints[flood.was];
    fillCells(ctx, cols, size, mask);
    ctx.fillStyle = this.#paints[colour];
    fillCells(ctx, cols, size, this.#mask(reached));
    ctx.fillStyle = shade(HUES[colour].fill, 0.55);
    rings.forEach((ring, step) => {
      const age = (front - step) / (CREST + 1);
      if (age <= 0 || age >= 1) return;
      const side = size * easeOut(Math.min(1, age * 2));
      const gap = (size - side) / 2;
      ctx.globalAlpha = Math.min(1, 2 - 2 * age);
      for (const cell of ring) {
        ctx.fillRect((cell % cols) * size + gap, Math.floor(cell / cols) * size + gap, side, side);
      }
    });
    ctx.globalAlpha = 1;
    for (const cell of reached) mask[cell] = 1;
    outline(ctx, cols, size, mask, dark);
    ctx.restore();
  }

  /** Dims every cell but these. */
  spotlight({ ctx }: Frame, lattice: Lattice, cells: number[], alpha: number): void {
    const { cols } = this.#first;
    ctx.save();
    ctx.translate(lattice.x, lattice.y);
    ctx.globalAlpha = alpha * 0.55;
    ctx.fillStyle = TRAY;
    fillCells(
      ctx,
      cols,
      lattice.size,
      this.#mask(cells).map((lit) => 1 - lit),
    );
    ctx.restore();
  }

  #mask(cells: number[]): Uint8Array {
    const mask = new Uint8Array(this.#first.cells.length);
    for (const cell of cells) mask[cell] = 1;
    return mask;
  }

  #prepare({ ctx, ratio }: Frame, { size, width, height }: Lattice): void {
    const key = `${size} ${ratio}`;
    if (key === this.#key) return;
    this.#key = key;
    const { cols, cells, colours } = this.#first;
    const tiles = (flat: boolean): CanvasPattern[] =>
      HUES.slice(0, colours).map((_, colour) => {
        const tile = sprite({ width: size, height: size, ratio }, (on) =>
          paintTile(on, size, colour, flat),
        );
        const pattern = ctx.createPattern(tile, 'repeat') as CanvasPattern;
        pattern.setTransform({ a: 1 / ratio, d: 1 / ratio });
        return pattern;
      });
    this.#paints = tiles(true);
    this.#tiles = sprite({ width, height, ratio }, (on) => {
      fillRound(on, { x: 0, y: 0, width, height }, size * 0.2, TRAY);
      tiles(false).forEach((pattern, colour) => {
        on.fillStyle = pattern;
        fillCells(
          on,
          cols,
          size,
          cells.map((each) => +(each === colour)),
        );
      });
    });
  }
}

/** A badge on a side's corner, with its colour's shape. */
export function paintHome(
  { ctx }: Frame,
  lattice: Lattice,
  { home, colour }: Flood,
  dark = false,
): void {
  const at = lattice.centre(home);
  fillCircle(ctx, at.x, at.y, lattice.size * 0.36, dark ? TRAY : '#fff');
  ctx.fillStyle = shade(HUES[colour].fill, dark ? 0 : -0.25);
  fillMark(ctx, colour, at, lattice.size * 0.44);
}

export function titleOf({ x, y, width }: Lattice): Rect {
  return { x: x - RIM, y: y - RIM - TITLE + 2, width: width + 2 * RIM, height: TITLE - 5 };
}

export function paintTitle(frame: Frame, lattice: Lattice, text: string, lit = false): void {
  const { ctx, palette } = frame;
  const { x, width } = lattice;
  const band = titleOf(lattice);
  fillRound(ctx, band, 10, lit ? palette.accent : palette.well);
  const middle = { x: x + width / 2, y: band.y + band.height / 2 };
  label(ctx, text, middle, 14, lit ? palette.onAccent : palette.ink, width);
}
