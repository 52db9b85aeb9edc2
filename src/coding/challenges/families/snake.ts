import { DIRECTIONS, type Direction } from '../../../core/grid.js';
import { parseOptions } from '../../../core/options.js';
import { Random } from '../../../core/random.js';
import { finish } from '../../../core/search.js';
import { opening, rules, type State as Position } from '../../../games/snake-game/rules.js';
import { solver } from '../../../games/snake-game/solver.js';
import { BINDS, block, type Block } from '../../blocks/logic/block.js';
import { get, loop, RETURN } from '../../blocks/logic/common.js';
import {
  BadArgument,
  directionIn,
  place,
  quoted,
  say,
  type Challenge,
  type Family,
} from '../family.js';

export interface State extends Position {
  eaten: number;
  /** Moves since the last apple. */
  hunger: number;
}

const ARENA_MOVES = 300;
const APPLE_IS = {
  U: 'apple[0] < head[0]',
  D: 'apple[0] > head[0]',
  L: 'apple[1] < head[1]',
  R: 'apple[1] > head[1]',
};

const isSafe = (state: State, way: Direction): boolean => rules.play(state, way)?.crash === null;

function safeWays(state: State): Direction[] {
  const ways = DIRECTIONS.filter((way) => isSafe(state, way));
  return ways.length ? ways : [state.heading];
}

function nearest(state: State): Direction {
  const { size, food } = state;
  const distance = (way: Direction): number => {
    const [head] = (rules.play(state, way) as Position).body;
    const rows = Math.floor(head / size) - Math.floor(food / size);
    return Math.abs(rows) + Math.abs((head % size) - (food % size));
  };
  return safeWays(state).reduce((best, way) => (distance(way) < distance(best) ? way : best));
}

/** One apple, at each of these cells. The head starts at row 3, column 3 of 8. */
const apples =
  (...cells: number[]): Challenge['boards'] =>
  () =>
    cells.map((cell) => ({ puzzle: `8:27,26,25:${cell}:1`, rule: 'eat', target: 1 }));

const seeded =
  (size: number, seeds: number[], rule?: string, target?: number): Challenge['boards'] =>
  () =>
    seeds.map((seed) => ({ puzzle: opening(size, new Random(seed)), rule, target }));

const way = (direction: Direction): Block => block('way', direction);
const go = (direction: Direction): Block => block('go', way(direction));
const apple = (direction: Direction): Block => block('apple', direction);
const safe = (direction: Direction): Block => block('safe', way(direction));
const anySafe = block('if', block('safe', get('way')), [block('go', get('way'))]);
const each = block('eachWay', 'way', []);
const BOTH = ['is_safe', 'size'];

const challenges: Challenge[] = [
  {
    id: 'snake-1',
    boards: apples(30),
    functions: [],
    toolbox: [go('U')],
    worked: [way('R')],
    short: 2,
    few: 3,
  },
  {
    id: 'snake-2',
    boards: apples(54, 31, 45, 60),
    functions: [],
    toolbox: [go('R'), block('ifElse', apple('D'), [], [])],
    worked: [block('ifElse', apple('D'), [go('D')], [])],
    short: 4,
    few: 19,
  },
  {
    id: 'snake-3',
    boards: apples(9, 54, 48, 14, 30),
    functions: [],
    toolbox: [go('R'), block('if', apple('U'), [])],
    worked: [block('if', apple('U'), [go('U')]), block('if', apple('D'), [go('D')])],
    short: 9,
    few: 24,
  },
  {
    id: 'snake-4',
    boards: seeded(6, [1, 2, 3], 'live', 40),
    functions: ['is_safe'],
    toolbox: [go('R'), each, block('if', safe('R'), []), get('way')],
    worked: [anySafe],
    short: 4,
    few: 120,
  },
  {
    id: 'snake-5',
    boards: seeded(10, [1, 2, 3, 4], 'eat', 6),
    functions: ['is_safe'],
    toolbox: [
      go('R'),
      block('if', apple('U'), []),
      block('and', '', ''),
      safe('U'),
      each,
      get('way'),
    ],
    worked: [block('if', block('and', apple('U'), safe('U')), [go('U')])],
    short: 12,
    few: 150,
  },
  {
    id: 'snake-6',
    boards: seeded(7, [3, 4, 6], 'eat', 16),
    functions: BOTH,
    worked:
      'room = [start]\nfor row, col in room:\n    for near in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:\n        if near not in room and near not in body[:-1] and 0 <= min(near) <= max(near) < size():\n            room.append(near)',
    short: 30,
    few: 345,
    steps: 2_000_000,
  },
  {
    id: 'snake-7',
    boards: () => [...seeded(6, [1, 2])(), ...seeded(8, [3])()],
    functions: BOTH,
    worked: "row, col = head\nif col == 0:\n    return 'U' if row > 0 else 'R'",
    short: 14,
    few: 1650,
    steps: 1_000_000,
  },
];

/** A full board wins. So do `target` apples with the rule `eat`, and `target` moves with `live`. */
export const snake: Family<State> = {
  start: ({ puzzle }) => ({
    ...rules.start(puzzle, parseOptions(rules.options, {})),
    eaten: 0,
    hunger: 0,
  }),

  play(state, value) {
    const move = directionIn(value);
    if (!move) return { illegal: say('illegal.direction', { value }) };
    const next = rules.play(state, move);
    if (!next) return { illegal: say('illegal.back') };
    const ate = next.body.length > state.body.length;
    const hunger = ate ? 0 : state.hunger + 1;
    return { state: { ...next, eaten: state.eaten + Number(ate), hunger }, move };
  },

  outcome({ crash, food, eaten, hunger, size }, { rule, target }, moves) {
    if (crash) return say(crash === 'wall' ? 'lost.wall' : 'lost.self');
    if (food < 0 || (rule && target === (rule === 'eat' ? eaten : moves))) return 'won';
    const starved = rule !== 'live' && hunger >= 2 * size * size;
    return starved ? say('lost.hungry', { n: hunger }) : undefined;
  },

  score: ({ eaten }) => eaten,
  describe: ({ eaten, body }) => say('describe.snake', { eaten, length: body.length }),

  functions: {
    is_safe: {
      params: ['direction'],
      answer(state, value) {
        const direction = directionIn(value);
        if (!direction) throw new BadArgument(say('illegal.direction', { value }));
        return isSafe(state, direction);
      },
    },
    size: { answer: ({ size }) => size },
  },
  choose: {
    params: ['head', 'apple', 'body'],
    values: ({ body, food, size }) => [
      place(body[0], size),
      place(food, size),
      body.map((cell) => place(cell, size)),
    ],
    example: "'U'",
  },

  blocks: {
    go: { shape: 'step', hue: 'act', icon: RETURN, parts: ['value'], python: 'return $0' },
    way: { shape: 'value', hue: 'sense', parts: [DIRECTIONS], python: "'$0'" },
    apple: {
      shape: 'truth',
      hue: 'sense',
      parts: [DIRECTIONS],
      python: ({ text }) => APPLE_IS[text as Direction],
      binds: BINDS.compare,
    },
    safe: { shape: 'truth', hue: 'sense', parts: ['value'], python: 'is_safe($0)' },
    eachWay: loop("for $0 in ['U', 'D', 'L', 'R']:", 'new variable'),
  },

  challenges,
  deal: (random) => opening(8, random),
  free: (puzzle) => ({ puzzle }),
  contest: (puzzle) => ({ puzzle, rule: 'live', target: ARENA_MOVES }),

  strategies: {
    random: (state, random) => quoted(random.pick(safeWays(state))),
    greedy: (state) => quoted(nearest(state)),
    autopilot(state) {
      const hint = finish(solver.hint?.(state));
      return quoted(hint && hint !== 'unknown' ? (hint.move as Direction) : state.heading);
    },
  },
};
