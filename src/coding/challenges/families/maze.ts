import { texts } from '../../../compiled/en/code-lab.js';
import { DIRECTIONS, OPPOSITE, type Direction } from '../../../core/grid.js';
import { refusals } from '../../../core/refusal.js';
import { openWays, stepFrom, type Maze } from '../../../maze/maze.js';
import { shortestRoute } from '../../../maze/route.js';
import { formatMaze, parseMaze } from '../../../maze/text.js';
import { BINDS, type BlockSpec } from '../../blocks/logic/block.js';
import { directionIn, place, quoted, say, type Family } from '../family.js';
import { built } from './maze-boards.js';
import { mainTrack } from './maze-challenges.js';
import { steppingStones } from './maze-practice.js';

const refuse = refusals(texts);
const MOST_SIDE = 201;
const RIGHT_OF = { U: 'R', R: 'D', D: 'L', L: 'U' } as const;
const leftOf = (way: Direction): Direction => OPPOSITE[RIGHT_OF[way]];
const SIDES = ['ahead', 'left', 'right'];

export interface State {
  maze: Maze;
  at: number;
  facing: Direction;
  /** Each tile with a crumb, and its place in the order of dropping. All states of a play share it. */
  crumbs: Map<number, number>;
  /** How many of those lie there in this state. */
  dropped: number;
}

export const hasCrumb = ({ crumbs, dropped }: State, tile: number): boolean =>
  (crumbs.get(tile) ?? Infinity) < dropped;

const isWall = ({ maze, at }: State, way: Direction): boolean => stepFrom(maze, at, way) < 0;

const stepAct = (way: Direction): string => `step ${quoted(way)}`;

const act = (python: string, icon: string): BlockSpec => ({
  shape: 'step',
  hue: 'act',
  icon,
  python,
});
const sense = (python: string): BlockSpec => ({ shape: 'truth', hue: 'sense', python });

export const maze: Family<State> = {
  start({ puzzle }) {
    const maze = parseMaze(puzzle);
    if (Math.max(maze.cols, maze.rows) > MOST_SIDE) throw refuse('bigMaze', { max: MOST_SIDE });
    return { maze, at: maze.start, facing: 'R', crumbs: new Map(), dropped: 0 };
  },

  play(state, act) {
    const { at, facing, crumbs } = state;
    if (act === 'left') return { state: { ...state, facing: leftOf(facing) } };
    if (act === 'right') return { state: { ...state, facing: RIGHT_OF[facing] } };
    if (act === 'crumb') {
      if (!crumbs.has(at)) crumbs.set(at, crumbs.size);
      return { state: { ...state, dropped: crumbs.size } };
    }
    const value = act.slice('step '.length);
    const way = act === 'forward' ? facing : directionIn(value);
    if (!way) return { illegal: say('illegal.direction', { value }) };
    if (isWall(state, way)) return { illegal: say('illegal.wall') };
    return { state: { ...state, at: stepFrom(state.maze, at, way), facing: way }, move: way };
  },

  outcome: ({ maze, at }) => (at === maze.exit ? 'won' : undefined),
  unfinished: say('unfinished.maze'),

  describe({ maze, at, facing }) {
    const cell = (tile: number): { key: string; params: Record<string, number> } => ({
      key: 'cell',
      params: { row: Math.floor(tile / maze.cols), col: tile % maze.cols },
    });
    const open = openWays(maze, at).map((way) => ({ key: `dir.${way}` }));
    const ways = open.length ? open.reduce((a, b) => say('list', { a, b })) : '–';
    const way = { key: `dir.${facing}` };
    return say('describe.maze', { at: cell(at), way, ways, exit: cell(maze.exit) });
  },

  functions: {
    forward: { act: () => 'forward' },
    turn_left: { act: () => 'left' },
    turn_right: { act: () => 'right' },
    wall_ahead: { answer: (state) => isWall(state, state.facing) },
    wall_left: { answer: (state) => isWall(state, leftOf(state.facing)) },
    wall_right: { answer: (state) => isWall(state, RIGHT_OF[state.facing]) },
    at_exit: { answer: ({ maze, at }) => at === maze.exit },
    drop_crumb: { act: () => 'crumb' },
    crumb_ahead: {
      answer: (state) => hasCrumb(state, stepFrom(state.maze, state.at, state.facing)),
    },
    step: { params: ['direction'], act: (direction) => `step ${direction}` },
    position: { answer: ({ maze, at }) => place(at, maze.cols) },
    maze: { answer: ({ maze }) => formatMaze(maze).split('\n') },
  },

  blocks: {
    forward: act('forward()', 'M3 12h17m-7-7 7 7-7 7'),
    left: act('turn_left()', 'M9 3 4 8l5 5M4 8h9a6 6 0 0 1 6 6v7'),
    right: act('turn_right()', 'm15 3 5 5-5 5m5-5h-9a6 6 0 0 0-6 6v7'),
    drop: act('drop_crumb()', 'M12 3v9m-4-4 4 4 4-4M6 19h.1M12 20h.1M18 18h.1'),
    wall: { ...sense('wall_$0()'), parts: [SIDES] },
    path: { ...sense('not wall_$0()'), parts: [SIDES], binds: BINDS.not },
    exit: sense('at_exit()'),
    crumb: sense('crumb_ahead()'),
  },

  challenges: [...mainTrack, ...steppingStones].sort((a, b) =>
    a.id.localeCompare(b.id, 'en', { numeric: true }),
  ),
  deal: (random) => built(random, 13, 11),
  free: (puzzle) => ({ puzzle }),
  contest: (puzzle) => ({ puzzle, limit: 2000 }),

  strategies: {
    random: ({ maze, at }, random) => stepAct(random.pick(openWays(maze, at))),
    hand(state) {
      const { facing } = state;
      const ways = [RIGHT_OF[facing], facing, leftOf(facing), OPPOSITE[facing]];
      return stepAct(ways.find((way) => !isWall(state, way)) ?? facing);
    },
    shortest: ({ maze, at }) => stepAct((shortestRoute(maze, at) ?? DIRECTIONS)[0]),
  },
};
