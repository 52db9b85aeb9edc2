import { clamp } from '../../core/grid.js';
import type { Maze } from '../../maze/maze.js';
import { lerp, type Point, type Rect } from '../../shell/canvas/draw.js';
import type { Frame, Layers } from '../../shell/canvas/frame.js';

const EASE_MS = 130;

/** The part of the maze in view, measured in tiles. It never shows past an edge that it could hide. */
export class Camera implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Pixels to a tile. */
  size = 0;
  #time = 0;

  /** True while it has further to go. */
  follow(frame: Layers, { cols, rows }: Maze, target: Point, size: number): boolean {
    const width = frame.width / size;
    const height = frame.height / size;
    const aim = (at: number, view: number, all: number): number =>
      view >= all ? (all - view) / 2 : clamp(at - view / 2, 0, all - view);
    const x = aim(target.x, width, cols);
    const y = aim(target.y, height, rows);
    const resized = width !== this.width || height !== this.height;
    const there = Math.hypot(x - this.x, y - this.y) * size < 0.5;
    const t =
      resized || there || frame.calm
        ? 1
        : 1 - Math.exp(-clamp(frame.now - this.#time, 0, 40) / EASE_MS);
    Object.assign(this, { x: lerp(this.x, x, t), y: lerp(this.y, y, t), width, height, size });
    this.#time = frame.now;
    return t < 1;
  }

  /** Where a point of the maze is drawn. */
  onCanvas({ snap }: Layers, { x, y }: Point): Point {
    const { size } = this;
    return { x: snap(-this.x * size) + x * size, y: snap(-this.y * size) + y * size };
  }

  /** Makes the context's unit one tile. */
  useTiles(frame: Frame): void {
    const { x, y } = this.onCanvas(frame, { x: 0, y: 0 });
    frame.ctx.translate(x, y);
    frame.ctx.scale(this.size, this.size);
  }
}
