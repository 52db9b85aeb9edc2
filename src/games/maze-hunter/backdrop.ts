import { Random } from '../../core/random.js';
import type { Maze } from '../../maze/maze.js';
import { fillRound, sprite } from '../../shell/canvas/draw.js';
import { paintFigure } from '../../shell/canvas/figure.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { paintWalls } from './walls.js';
import { SCENERY, STAR, type Scenery } from './art.js';
import type { Camera } from './camera.js';

/** Patches are about this many pixels a side. */
const PATCH = 256;
const MOST_PATCHES = 80;

/** The floor and walls, painted a patch at a time as they come into view, then only copied. */
export class Backdrop {
  readonly #maze: Maze;
  readonly #scenery: Scenery;
  readonly #patches = new Map<string, HTMLCanvasElement>();
  #look = '';

  constructor(maze: Maze, scenery: Scenery) {
    this.#maze = maze;
    this.#scenery = scenery;
  }

  /** The context's unit is one tile, and a tile is a whole number of device pixels. */
  paint(frame: Frame, { x, y, width, height, size }: Camera): void {
    const { ctx, ratio, palette } = frame;
    const look = [size, ratio, palette.dark].join();
    const span = Math.ceil(PATCH / size);
    const most = Math.max(MOST_PATCHES, 3 * (width / span + 1) * (height / span + 1));
    if (look !== this.#look) this.#patches.clear();
    this.#look = look;
    for (let top = Math.floor(y / span) * span; top < y + height; top += span) {
      for (let left = Math.floor(x / span) * span; left < x + width; left += span) {
        const key = `${left},${top}`;
        const patch = this.#patches.get(key) ?? this.#patch(frame, left, top, span, size);
        // Setting it anew keeps the map in order of use, so the oldest patch is the first.
        this.#patches.delete(key);
        this.#patches.set(key, patch);
        ctx.drawImage(patch, left, top, span, span);
      }
    }
    for (const key of this.#patches.keys())
      if (this.#patches.size > most) this.#patches.delete(key);
  }

  #patch(
    { ratio, palette }: Frame,
    x: number,
    y: number,
    span: number,
    size: number,
  ): HTMLCanvasElement {
    const [wall, day, night] = this.#scenery;
    const { cols, rows } = this.#maze;
    const starry = this.#scenery === SCENERY.classic;
    const view = { x, y, width: span, height: span };
    return sprite({ width: span * size, height: span * size, ratio }, (ctx) => {
      const random = new Random(`${x},${y}`);
      const floor = palette.dark ? night : day;
      ctx.scale(size, size);
      ctx.translate(-x, -y);
      fillRound(
        ctx,
        starry ? view : { x: 0.4, y: 0.4, width: cols - 0.8, height: rows - 0.8 },
        0,
        floor,
      );
      ctx.globalCompositeOperation = 'source-atop';
      for (let n = 0; n < 40; n++) {
        const at = { x: x + random.next() * span, y: y + random.next() * span };
        if (starry)
          paintFigure(ctx, n % 5 ? [['#fff8', 0, 0, 13]] : STAR, at, (4 + random.below(6)) / size);
        else paintFigure(ctx, [['#8a73502b', 0, 0, 50, 30]], at, (4 + random.below(7)) / size);
      }
      ctx.globalCompositeOperation = 'source-over';
      paintWalls(ctx, this.#maze, view, wall, starry ? 0.44 : 0.62);
    });
  }
}
