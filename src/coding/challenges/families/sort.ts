import { range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import { SORT_NAMES, SORTS, type SortName } from '../../../games/sort-scales/logic/sorts.js';
import { letterOf, MOVES, rules } from '../../../games/sort-scales/rules.js';
import { block, type Block, type Part } from '../../blocks/logic/block.js';
import { get } from '../../blocks/logic/common.js';
import { END, notWhole, say, type Board, type Challenge, type Family } from '../family.js';

export interface State {
  /** Of each parcel. */
  weights: readonly number[];
  row: readonly number[];
  /** The last weighing, as in sort-scales. */
  pans: readonly number[];
  tilt: number;
  weighings: number;
  swaps: number;
}

const MOST_WEIGHINGS = 2000;
const MOST_PARCELS = 24;

/** A puzzle of sort-scales, or the order of the weights itself, such as `3,1,2`. */
function weightsOf(puzzle: string): readonly number[] {
  const listed = puzzle.split(',').map(Number);
  const isOrder =
    listed.length > 1 &&
    listed.length <= MOST_PARCELS &&
    listed.every((_, n) => listed.includes(n + 1));
  return isOrder ? listed : rules.start(puzzle, { mode: 'find', parcels: 3, row: 3 }).weights;
}

const inOrder = (count: number): number[] => range(count).map((n) => n + 1);
const mixed = (count: number, seed: number): number[] => new Random(seed).shuffle(inOrder(count));

/** `allowance` gives the most weighings for so many parcels. */
function boardsOf(
  orders: number[][],
  allowance?: (count: number) => number,
  rule?: string,
): Board[] {
  return orders.map((order) => ({
    puzzle: order.join(),
    limit: allowance?.(order.length) ?? MOST_WEIGHINGS,
    rule,
  }));
}

const [i, j] = ['i', 'j'].map(get);
const minus = (from: Part, n: string): Block => block('minus', from, n);
const parcels = block('parcels');
const next = block('plus', i, '1');
const mend = block('if', block('heavier', i, next), [block('swap', i, next)]);
const FIRST = [block('if', '', []), block('heavier', '0', '1'), block('swap', '0', '1')];
const LOOPS = [
  ...FIRST,
  block('count', 'i', '0', '3', []),
  i,
  parcels,
  block('plus', '1', '1'),
  minus('1', '1'),
];
const ALL = ['count', 'heavier', 'swap'];

const challenges: Challenge[] = [
  {
    id: 'sort-1',
    boards: () =>
      boardsOf([
        [2, 1],
        [1, 2],
      ]),
    functions: ['heavier', 'swap'],
    toolbox: FIRST,
    worked: [block('if', block('heavier', '0', '1'), [])],
    short: 2,
    few: 2,
  },
  {
    id: 'sort-2',
    boards: () =>
      boardsOf([
        [3, 2, 1],
        [2, 3, 1],
        [1, 3, 2],
        [3, 1, 2],
        [2, 1, 3],
        [1, 2, 3],
      ]),
    functions: ['heavier', 'swap'],
    toolbox: FIRST,
    worked: [block('if', block('heavier', '1', '2'), [block('swap', '1', '2')])],
    short: 6,
    few: 18,
  },
  {
    id: 'sort-3',
    boards: () =>
      boardsOf(
        [
          [3, 5, 1, 4, 2],
          [4, 1, 3, 2],
          [2, 6, 4, 1, 7, 8, 3, 5],
          [2, 1, 3],
        ],
        undefined,
        'heaviest',
      ),
    functions: ALL,
    toolbox: LOOPS,
    worked: [mend],
    short: 3,
    few: 16,
  },
  {
    id: 'sort-4',
    boards: () =>
      boardsOf([
        [3, 5, 1, 4, 2],
        [4, 3, 2, 1],
        [2, 6, 4, 7, 8, 3, 5, 1],
      ]),
    functions: ALL,
    toolbox: [...LOOPS, block('repeat', '3', [])],
    worked: [block('count', 'i', '0', minus(parcels, '2'), [mend])],
    short: 4,
    few: 88,
  },
  {
    id: 'sort-5',
    showsLimit: true,
    boards: () =>
      boardsOf(
        [[4, 2, 5, 3, 1], [6, 5, 4, 3, 2, 1], mixed(9, 5)],
        (count) => (count * (count - 1)) / 2,
      ),
    functions: ALL,
    toolbox: [...LOOPS, block('set', 'lightest', '0')],
    worked: [
      block('count', 'j', next, minus(parcels, '1'), [
        block('if', block('heavier', get('lightest'), j), [block('set', 'lightest', j)]),
      ]),
    ],
    short: 6,
    few: 61,
  },
  {
    id: 'sort-6',
    showsLimit: true,
    boards: () =>
      boardsOf(
        [
          [1, 3, 2, 4, 6, 5, 7, 8],
          [2, 3, 4, 5, 6, 7, 8, 9, 10, 1],
          [1, 2, 12, 3, 4, 5, 7, 6, 8, 9, 10, 11],
        ],
        (count) => 2 * count,
      ),
    functions: ALL,
    toolbox: [
      ...LOOPS,
      block('until', '', []),
      block('set', 'j', '0'),
      block('change', 'j', '-1'),
      block('or', '', ''),
      block('compare', '1', '==', '0'),
    ],
    worked: [
      block(
        'until',
        block('or', block('compare', j, '==', '0'), block('heavier', j, minus(j, '1'))),
        [],
      ),
    ],
    short: 5,
    few: 47,
  },
  {
    id: 'sort-7',
    showsLimit: true,
    boards: () =>
      boardsOf(
        [1, 2, 3].map((seed) => mixed(24, seed)),
        () => 125,
      ),
    functions: ALL,
    worked: `def quick(first, last):
    if first >= last:
        return
    pivot = first
    …
    quick(first, pivot - 1)
    quick(pivot + 1, last)`,
    short: 13,
    few: 310,
  },
  {
    id: 'sort-8',
    showsLimit: true,
    boards: () =>
      boardsOf([mixed(12, 1), inOrder(12).reverse(), inOrder(12), mixed(12, 2)], () => 33),
    functions: ALL,
    worked: `low, high = 0, i
while low < high:
    middle = (low + high) // 2
    if heavier(middle, i):
        high = middle
    else:
        low = middle + 1`,
    short: 10,
    few: 120,
  },
];

/** One of the sorts that pupils watch, as the acts of a program. */
function* actsOf(name: SortName, weights: readonly number[]): Generator<string> {
  const [wanted, row] = [[...weights], [...weights]];
  for (const { weighed } of SORTS[name](wanted)) {
    if (weighed) yield `heavier ${weighed.map((weight) => row.indexOf(weight)).join(' ')}`;
    for (const [place, weight] of wanted.entries()) {
      const from = row.indexOf(weight);
      [row[place], row[from]] = [weight, row[place]];
      if (from !== place) yield `swap ${place} ${from}`;
    }
  }
}

const strategyOf =
  (name: SortName) =>
  ({ weights, weighings, swaps }: State): string =>
    [...actsOf(name, weights)][weighings + swaps] ?? END;

export const sort: Family<State> = {
  start({ puzzle }) {
    const weights = weightsOf(puzzle);
    return { weights, row: range(weights.length), pans: [], tilt: 0, weighings: 0, swaps: 0 };
  },

  play(state, act, { limit = MOST_WEIGHINGS }) {
    const { weights, row } = state;
    const [verb, first = '', ...rest] = act.split(' ');
    const values = [first, rest.join(' ')];
    const value = values.find((each) => notWhole(each) || !((+each) in row));
    if (value !== undefined)
      return { illegal: notWhole(value) ?? say('illegal.place', { value, max: row.length - 1 }) };
    const [a, b] = values.map((each) => row[+each]);
    if (verb === 'swap') {
      return {
        state: {
          ...state,
          swaps: state.swaps + 1,
          row: row.map((each) => (each === a ? b : each === b ? a : each)),
        },
      };
    }
    if (state.weighings === limit) return { illegal: say('lost.weighings', { n: limit }) };
    const tilt = Math.sign(weights[b] - weights[a]);
    return {
      state: { ...state, pans: [a, b], tilt, weighings: state.weighings + 1 },
      move: MOVES.weigh(a, b),
    };
  },

  outcome: () => undefined,

  atEnd({ weights, row }, { rule }) {
    const shelf = row.map((parcel) => weights[parcel]);
    const heaviest = shelf.indexOf(row.length);
    if (rule === 'heaviest')
      return heaviest === row.length - 1 ? 'won' : say('lost.heaviest', { n: heaviest });
    const at = shelf.findIndex((weight, place) => weight > shelf[place + 1]);
    return at < 0 ? 'won' : say('lost.order', { a: at, b: at + 1 });
  },

  describe: ({ row }) => say('describe.sort', { row: row.map(letterOf).join(', ') }),

  functions: {
    count: { answer: ({ row }) => row.length },
    heavier: {
      params: ['i', 'j'],
      act: (a, b) => `heavier ${a} ${b}`,
      answer: ({ tilt }) => tilt < 0,
    },
    swap: { params: ['i', 'j'], act: (a, b) => `swap ${a} ${b}` },
  },

  blocks: {
    swap: {
      shape: 'step',
      hue: 'act',
      icon: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
      parts: ['value', 'value'],
      python: 'swap($0, $1)',
    },
    heavier: { shape: 'truth', hue: 'sense', parts: ['value', 'value'], python: 'heavier($0, $1)' },
    parcels: { shape: 'value', hue: 'sense', python: 'count()' },
  },

  challenges,
  deal: (random) => rules.deal({ mode: 'sort', parcels: 12, row: 12 }, random) as string,
  free: (puzzle) => ({ puzzle, limit: MOST_WEIGHINGS }),
  strategies: Object.fromEntries(SORT_NAMES.map((name) => [name, strategyOf(name)])),
};
