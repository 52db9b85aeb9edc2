import type { Random } from '../../../core/random.js';
import type { Search } from '../../../core/search.js';
import { buildMaze } from '../../../maze/build.js';
import { floorTiles } from '../../../maze/maze.js';
import { formatMaze } from '../../../maze/text.js';
import { dealLevel } from './levels.js';
import type { Options } from './options.js';
import { formatWorld } from './world.js';

const SIZES = { coins: [19, 15], classic: [49, 33], big: [49, 35] };

export function* deal({ mode, level, builder, ...size }: Options, random: Random): Search<string> {
  if (mode === 'expedition') {
    return formatWorld(yield* dealLevel(level === 'next' ? 1 : level, builder, random));
  }
  const [cols, rows] = [size.cols, size.rows].map((side, n) =>
    side === 'auto' ? SIZES[mode][n] : side,
  );
  const maze = yield* buildMaze({ builder, cols, rows }, random);
  if (mode !== 'coins') return formatMaze(maze);
  const between = random.shuffle(floorTiles(maze).slice(1, -1));
  // Rooms, which have the even numbers, come first; only a tiny maze has coins in its doorways.
  const coins = between.sort((a, b) => (a % 2) - (b % 2)).slice(0, random.between(5, 10));
  return formatMaze({ ...maze, coins });
}
