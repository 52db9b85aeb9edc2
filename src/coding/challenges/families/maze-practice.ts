/** Puzzles to practise on and programs to mend, each just before a new idea is needed in full. */
import { block, type Block } from '../../blocks/logic/block.js';
import { get } from '../../blocks/logic/common.js';
import { BLANK, type Challenge } from '../family.js';
import { room } from './maze-boards.js';
import { exit, forward, left, path, repeat, right, until, wall, when } from './maze-parts.js';
import { boards, LOOK, routes, WALK } from './maze-parts.js';

const COUNTING = [forward, left, right, repeat(3)];
const [stair, walk] = ['stair', 'walk'].map((name) => block('call', name));
const side = block('repeat', get('steps'), [forward]);
const fork = (yes: Block[], no: Block[]): Block => block('ifElse', path('left'), yes, no);

export const steppingStones: Challenge[] = [
  {
    id: 'maze-3a',
    boards: routes('R2 U R2'),
    functions: WALK,
    toolbox: [forward, left, right],
    faulty: [forward, forward, left, forward, left, forward, forward],
    worked: [left, forward, right],
    short: 7,
    few: 5,
  },
  {
    id: 'maze-4a',
    boards: routes('R6 D4'),
    functions: WALK,
    toolbox: COUNTING,
    worked: [repeat(6, forward), right],
    short: 5,
    few: 10,
  },
  {
    id: 'maze-5a',
    boards: routes('RU RU RU RU'),
    functions: WALK,
    toolbox: COUNTING,
    faulty: [repeat(4, forward, left, forward), right],
    worked: [block('repeat', BLANK, [forward, left, forward, right])],
    short: 5,
    few: 8,
  },
  {
    id: 'maze-5b',
    boards: routes('R2 D2 L2'),
    functions: WALK,
    toolbox: COUNTING,
    worked: [forward, forward, right],
    short: 4,
    few: 6,
  },
  {
    id: 'maze-5c',
    boards: routes('R5 U5'),
    functions: WALK,
    toolbox: COUNTING,
    faulty: [repeat(2, repeat(3, forward), left)],
    worked: [repeat(5, forward), left],
    short: 4,
    few: 10,
  },
  {
    id: 'maze-6a',
    boards: routes('R4', 'R9', 'R2'),
    functions: ['forward', 'at_exit'],
    toolbox: [forward, until(exit)],
    worked: [until(exit)],
    anyLength: true,
    short: 2,
    few: 15,
  },
  {
    id: 'maze-8a',
    boards: routes('R3', 'R2 D'),
    functions: [...WALK, 'wall_ahead'],
    toolbox: [forward, right, when(wall)],
    worked: [when(wall, right), forward],
    short: 5,
    few: 6,
  },
  {
    id: 'maze-9a',
    boards: routes('R U2', 'R D2'),
    functions: LOOK,
    toolbox: [forward, left, right, fork([], [])],
    worked: [forward, fork([left], [])],
    short: 6,
    few: 6,
  },
  {
    id: 'maze-10a',
    boards: routes('RD R2 RD'),
    functions: WALK,
    toolbox: [forward, left, right, stair],
    faulty: [block('define', 'stair', [forward, right, forward, left]), stair, forward, forward],
    worked: [forward, forward, stair],
    short: 9,
    few: 6,
  },
  {
    id: 'maze-12a',
    boards: routes('L3', 'U3', 'D2', 'R4'),
    functions: LOOK,
    toolbox: [forward, left, until(path('ahead')), until(exit)],
    worked: [until(path('ahead'), left)],
    short: 4,
    few: 12,
  },
  {
    id: 'maze-13a',
    boards: routes('R5 D5'),
    functions: WALK,
    toolbox: [...COUNTING, block('set', 'steps', '0'), get('steps')],
    faulty: [block('set', 'steps', '3'), side, right, side],
    worked: [block('set', 'steps', '5')],
    short: 6,
    few: 10,
  },
  {
    id: 'maze-15a',
    boards: routes('R4 D3 L2', 'R2 D4 L4 U2'),
    functions: [...WALK, 'wall_ahead'],
    toolbox: [forward, right, when(wall), walk],
    faulty: [block('define', 'walk', [when(wall, right), forward]), walk],
    worked: [forward, walk],
    short: 6,
    few: 21,
  },
  {
    id: 'maze-17a',
    boards: routes('RD RD RD RD'),
    functions: ['step'],
    faulty: "for stair in range(4):\n    step('R')\nstep('D')\n",
    worked: "    step('R')\n    step('D')",
    short: 3,
    few: 8,
  },
  {
    id: 'maze-17b',
    boards: () => boards([room(7, 5, 5, 3)]),
    functions: ['step', 'position'],
    faulty: "while position()[0] < 6:\n    step('R')\nwhile position()[0] < 4:\n    step('D')\n",
    worked: 'while position()[1] < 6:',
    short: 4,
    few: 8,
  },
  {
    id: 'maze-18a',
    boards: routes('R3 D R2 D2', 'D2 R4 D R', 'R D3 R3'),
    functions: ['step', 'position', 'maze', 'at_exit'],
    faulty: `rows = maze()
while not at_exit():
    row, col = position()
    if rows[row][col] != '#':
        step('R')
    else:
        step('D')
`,
    worked: "if rows[row][col + 1] != '#':",
    short: 6,
    few: 23,
  },
];
