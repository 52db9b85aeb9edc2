/** Ways to make the challenges' mazes, as maze text. */
import { DX, DY, range, type Direction } from '../../../core/grid.js';
import type { Random } from '../../../core/random.js';
import { finish } from '../../../core/search.js';
import { buildMaze } from '../../../maze/build.js';
import { formatMaze } from '../../../maze/text.js';

type Spot = [x: number, y: number];

function walk(route: string): Spot[] {
  const spots: Spot[] = [[0, 0]];
  for (const [, way, count] of route.matchAll(/([UDLR])(\d*)/g)) {
    for (let n = Number(count || 1); n > 0; n--) {
      const [x, y] = spots[spots.length - 1];
      spots.push([x + DX[way as Direction], y + DY[way as Direction]]);
    }
  }
  return spots;
}

/** Corridors from the start, each written like `R3 D2`. The first one ends at the exit. */
export function corridors(route: string, ...deadEnds: string[]): string {
  const main = walk(route);
  const spots = [...main, ...deadEnds.flatMap(walk)];
  const marks = new Map(spots.map((spot) => [String(spot), '.']));
  marks.set('0,0', 'S').set(String(main.at(-1)), 'E');
  const [xs, ys] = [0, 1].map((axis) => {
    const all = spots.map((spot) => spot[axis]);
    const first = Math.min(...all) - 1;
    return range(Math.max(...all) - first + 2).map((n) => first + n);
  });
  return ys.map((y) => xs.map((x) => marks.get(`${x},${y}`) ?? '#').join('')).join('\n');
}

/** One open room, with the start in its top left corner and the exit that far from it. */
export function room(cols: number, rows: number, right: number, down: number): string {
  return corridors(`R${right} D${down}`, ...range(rows).map((y) => `D${y} R${cols - 1}`));
}

/** With loops, the exit is in the middle, where following a wall may never lead. */
export function built(random: Random, cols: number, rows: number, loops = 0): string {
  const maze = finish(buildMaze({ builder: 'kruskal', cols, rows, loops }, random));
  const middle = ((rows >> 1) | 1) * cols + ((cols >> 1) | 1);
  return formatMaze(loops ? { ...maze, exit: middle } : maze);
}
