import { clamp, range } from '../../core/grid.js';
import {
  easeBack,
  easeInOut,
  easeOut,
  fillRound,
  fitLattice,
  inset,
  label,
  lerp,
  sprite,
  type Area,
  type Lattice,
  type Point,
} from '../../shell/canvas/draw.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Frame } from '../../shell/canvas/stage.js';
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

function paintGain(frame: Frame, gain: number, over: Point, scale: number): void {
  const text = `+${gain}`;
  const width = (20 + 13 * text.length) * scale;
  const height = 34 * scale;
  const x = clamp(over.x, width / 2 + 4, frame.width - width / 2 - 4);
  const y = Math.max(over.y, height / 2 + 4);
  const pill = { x: x - width / 2, y: y - height / 2, width, height };
  fillRound(frame.ctx, inset(pill, -2), height, ON_ACCENT);
  fillRound(frame.ctx, pill, height, '#fff');
  label(frame.ctx, text, { x, y }, 21 * scale, ON_ACCENT);
}

export class View {
  readonly #gems = new Memo<HTMLCanvasElement[]>();
  readonly #strips: Memo<HTMLCanvasElement>[] = [];

  paint(frame: Frame, { state, motion, preview }: Scene): void {
    const { ctx, ratio, snap, palette } = frame;
    const { size, cells } = state;
    const tray = trayOf(frame, size);
    const unit = tray.size;
    const gems = this.#gems.get([unit, ratio], () => gemSprites(unit, ratio));
    const pop = motion?.pop;
    const span = Math.max(GAIN_MS, POP_MS + FALL_MS * Math.sqrt(1.5 * size) + BOUNCE_MS);
    const ms = motion ? frame.progress(motion.at, span) * span : span;

    fillRound(ctx, inset(tray, -5), 14, palette.dark ? '#100d22' : '#2b2050');
    if (frame.placed) {
      ctx.lineWidth = 4;
      ctx.strokeStyle = '#e8b04a';
      ctx.stroke();
    }
    for (const cell of preview?.burst.gone ?? []) {
      fillRound(ctx, inset(tray.rect(cell), -unit / 20), unit / 5, '#fff4d6');
    }
    ctx.save();
    ctx.beginPath();
    ctx.rect(tray.x, snap(tray.y - 6), tray.width, snap(tray.height + 12));
    ctx.clip();
    const slid = easeInOut(clamp((ms - POP_MS - FALL_MS) / SLIDE_MS, 0, 1));
    for (let col = 0; col < size; col++) {
      const strip = this.#strip(
        range(size).map((row) => cells[row * size + col]),
        col,
        gems,
      );
      const originOf = (row: number): Point =>
        motion?.origins[row * size + col] ?? { x: col, y: row };
      // Crystals that fall together are copied in one piece.
      for (let top = 0, end = 1; top < size; top = end++) {
        if (!cells[top * size + col]) continue;
        const from = originOf(top);
        while (end < size && originOf(end).y - from.y === end - top) end++;
        const x = tray.x + snap(lerp(from.x, col, slid) * unit);
        const y = tray.y + snap((top - lift(top - from.y, ms - POP_MS)) * unit);
        const side = strip.width;
        ctx.drawImage(
          strip,
          0,
          top * side,
          side,
          (end - top) * side,
          x,
          y,
          unit,
          (end - top) * unit,
        );
      }
    }
    ctx.restore();

    if (!cells.some(Boolean)) paintChest(ctx, tray, gems, easeBack(ms / span));
    if (pop && ms < POP_MS) {
      ctx.globalAlpha = 1 - (ms / POP_MS) ** 2;
      for (const cell of pop.burst.gone.slice(0, MOST_FADING)) {
        const { x, y } = tray.rect(cell);
        ctx.drawImage(gems[pop.board.cells[cell]], x, y, unit, unit);
      }
      ctx.globalAlpha = 1;
    }
    if (pop && state.gain && ms < GAIN_MS) {
      const { x, y } = tray.centre(pop.cell);
      const scale = easeBack(Math.min(1, ms / 200)) * Math.min(2, 1 + state.gain / 150);
      ctx.globalAlpha = Math.min(1, (GAIN_MS - ms) / 200);
      paintGain(frame, state.gain, { x, y: y - 50 * easeOut(ms / GAIN_MS) }, scale);
      ctx.globalAlpha = 1;
    }
    if (preview) {
      const { x, y } = tray.centre(preview.cell);
      paintGain(frame, preview.burst.gain, { x, y: y - unit / 2 - 22 }, 1);
    }
  }

  #strip(column: number[], col: number, gems: HTMLCanvasElement[]): HTMLCanvasElement {
    const side = gems[0].width;
    return (this.#strips[col] ??= new Memo()).get([gems, column.join()], () =>
      sprite({ width: side, height: side * column.length, ratio: 1 }, (ctx) =>
        column.forEach((crystal, row) => ctx.drawImage(gems[crystal], 0, row * side)),
      ),
    );
  }
}
