import { range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import { shortestRoute } from '../../../maze/route.js';
import { parseMaze } from '../../../maze/text.js';
import { block } from '../../blocks/logic/block.js';
import { get } from '../../blocks/logic/common.js';
import { BLANK, type Board, type Challenge } from '../family.js';
import { built, corridors, room } from './maze-boards.js';
import {
  crumb,
  drop,
  exit,
  forward,
  left,
  path,
  repeat,
  right,
  until,
  wall,
  when,
} from './maze-parts.js';
import { boards, CRUMBS, LOOK, MAP, routes, WALK } from './maze-parts.js';

const dealt = (seeds: number[], cols: number, rows: number, loops = 0): string[] =>
  seeds.map((seed) => built(new Random(seed), cols, rows, loops));
const exact = (puzzle: string): Board => ({
  puzzle,
  limit: shortestRoute(parseMaze(puzzle))?.length,
});

/** As far down as it was across, past other openings that lead nowhere. */
function comb(far: number): string {
  const teeth = range(4).map((n) => `R${far} D${2 * n + 2} R2`);
  return corridors(`R${far} D${far} R2`, ...teeth);
}

export const mainTrack: Challenge[] = [
  {
    id: 'maze-1',
    boards: routes('R3'),
    functions: ['forward'],
    toolbox: [forward],
    worked: [forward, forward],
    short: 3,
    few: 3,
  },
  {
    id: 'maze-2',
    boards: routes('R2 D2'),
    functions: ['forward', 'turn_right'],
    toolbox: [forward, right],
    worked: [forward, forward, right],
    short: 5,
    few: 4,
  },
  {
    id: 'maze-3',
    boards: routes('R U2 R2'),
    functions: WALK,
    toolbox: [forward, left, right],
    worked: [forward, left, forward],
    short: 7,
    few: 5,
  },
  {
    id: 'maze-4',
    boards: routes('R8'),
    functions: ['forward'],
    toolbox: [forward, repeat(3)],
    worked: [block('repeat', BLANK, [forward])],
    short: 2,
    few: 8,
  },
  {
    id: 'maze-5',
    boards: routes('RD RD RD RD RD'),
    functions: WALK,
    toolbox: [forward, left, right, repeat(3)],
    worked: [forward, right, forward, left],
    short: 5,
    few: 10,
  },
  {
    id: 'maze-6',
    boards: routes('R4 D4 L4'),
    functions: WALK,
    toolbox: [forward, left, right, repeat(3)],
    worked: [repeat(4, forward), right],
    short: 4,
    few: 12,
  },
  {
    id: 'maze-7',
    boards: routes('RU RU RU', 'RU RU RU RU RU RU', 'RU RU', 'RU RU RU RU RU RU RU RU'),
    functions: [...WALK, 'at_exit'],
    toolbox: [forward, left, right, until(exit)],
    worked: [until(exit, forward, left)],
    anyLength: true,
    short: 5,
    few: 38,
  },
  {
    id: 'maze-8',
    boards: routes('R3 D4', 'R6 D2', 'R2 D5', 'R5 D5'),
    functions: [...WALK, 'at_exit', 'wall_ahead'],
    toolbox: [forward, right, until(wall), wall, exit],
    worked: [until(wall, forward)],
    short: 5,
    few: 32,
  },
  {
    id: 'maze-9',
    boards: routes('R5 D4 L5 U2 R3', 'R3 D5 L2', 'R6 D6 L6 U4 R4 D2 L2'),
    functions: [...WALK, 'at_exit', 'wall_ahead'],
    toolbox: [forward, right, until(exit), when(wall)],
    worked: [when(wall, right)],
    short: 4,
    few: 59,
  },
  {
    id: 'maze-10',
    boards: routes('R2 D2 R2 U3 R3', 'R3 U2 L2 U2 R5 D3', 'R D3 R4 U2 R2 D3'),
    functions: LOOK,
    toolbox: [forward, left, right, until(exit), when(wall), block('ifElse', path('left'), [], [])],
    worked: [block('ifElse', path('left'), [left], [right])],
    short: 6,
    few: 44,
  },
  {
    id: 'maze-11',
    boards: routes('U R2 D R2 U R2 D R3 U R2 D'),
    functions: WALK,
    toolbox: [forward, left, right, block('define', 'hop', []), block('call', 'hop')],
    worked: [block('define', 'hop', [left, forward, right, forward])],
    short: 17,
    few: 17,
  },
  {
    id: 'maze-12',
    boards: () =>
      boards([
        corridors('R2 U3', 'R6'),
        corridors('R5 U2', 'R7'),
        corridors('R3 U2 L3', 'R5', 'R3 U4'),
      ]),
    functions: LOOK,
    toolbox: [forward, left, right, until(exit), when(path('ahead'))],
    worked: [when(path('left'), left)],
    short: 4,
    few: 20,
  },
  {
    id: 'maze-13',
    boards: () => boards(dealt([1, 2, 3, 4], 9, 9)),
    functions: LOOK,
    toolbox: [
      forward,
      left,
      right,
      until(exit),
      when(path('right')),
      block('ifElse', path('ahead'), [], []),
      path('ahead'),
      wall,
    ],
    worked: [when(path('right'), right), until(path('ahead'), left)],
    short: 7,
    few: 112,
  },
  {
    id: 'maze-14',
    boards: () => boards([4, 2, 6].map(comb)),
    functions: [...WALK, 'wall_ahead'],
    toolbox: [
      forward,
      left,
      right,
      until(wall),
      repeat(2),
      block('set', 'steps', '0'),
      block('change', 'steps', '1'),
      get('steps'),
    ],
    worked: [block('set', 'steps', '0'), until(wall, forward, block('change', 'steps', '1'))],
    short: 10,
    few: 30,
  },
  {
    id: 'maze-15',
    boards: () => boards([room(5, 5, 2, 2), room(7, 4, 3, 2), room(6, 6, 2, 3)]),
    functions: CRUMBS,
    toolbox: [forward, right, drop, until(exit), when(wall), crumb, block('or', '', '')],
    worked: [drop, when(block('or', wall, crumb), right)],
    short: 7,
    few: 84,
  },
  {
    id: 'maze-16',
    boards: () => boards(dealt([1, 2, 3, 4], 11, 11, 30)),
    functions: CRUMBS,
    toolbox: [
      forward,
      right,
      drop,
      repeat(4),
      when(path('ahead')),
      crumb,
      block('not', ''),
      block('and', '', ''),
      block('define', 'explore', []),
      block('call', 'explore'),
    ],
    worked: [forward, block('call', 'explore'), repeat(2, right), forward, repeat(2, right)],
    short: 14,
    few: 240,
  },
  {
    id: 'maze-17',
    boards: routes('R2 D2 R2 U2 R2 D3'),
    functions: ['step'],
    worked: "for direction in 'RRDD…':\n    step(direction)",
    short: 2,
    few: 13,
  },
  {
    id: 'maze-18',
    boards: () =>
      [room(7, 5, 4, 3), room(7, 5, 6, 1), room(9, 6, 2, 4), room(9, 6, 5, 0)].map(exact),
    functions: MAP,
    worked:
      "for row, line in enumerate(maze()):\n    if 'E' in line:\n        while position()[1] < line.index('E'):",
    short: 8,
    few: 25,
  },
  {
    id: 'maze-19',
    boards: () => dealt([13, 4, 18, 39, 28], 19, 15, 15).map(exact),
    functions: MAP,
    worked:
      "routes = {position(): ''}\nwaiting = [position()]\nfor row, col in waiting:\n    for direction, r, c in [('U', row - 1, col), …]:\n        if rows[r][c] != '#' and (r, c) not in routes:\n            routes[r, c] = routes[row, col] + direction\n            waiting.append((r, c))",
    short: 20,
    few: 142,
  },
];
