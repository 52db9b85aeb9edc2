import { range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import { found, rules, type State } from '../../../games/guess-number/rules.js';
import { BINDS, block } from '../../blocks/logic/block.js';
import { get } from '../../blocks/logic/common.js';
import { notWhole, say, type Board, type Challenge, type Family } from '../family.js';

const MOST_GUESSES = 2000;

const dealUpTo = (max: number, random: Random): string =>
  rules.deal({ max, mode: 'player' }, random) as string;
const start = (puzzle: string): State => rules.start(puzzle, { max: 2, mode: 'player' });

/** A board that hides this very secret. */
function hiding(max: number, secret: number, limit = max + 20): Board {
  for (const random = new Random(secret); ;) {
    const puzzle = dealUpTo(max, random);
    if (start(puzzle).secret === secret) return { puzzle, limit };
  }
}

const number = get('number');
const guessOf = block('guess', '1');
const isLow = block('answer', 'low');
const forever = block('forever', []);
const middle = block('divide', block('plus', get('low'), get('high')), '2');
const HALVING = [
  guessOf,
  forever,
  block('ifElse', isLow, [], []),
  block('set', 'low', '1'),
  block('set', 'high', '100'),
  block('set', 'middle', '0'),
  get('low'),
  block('plus', '1', '1'),
  block('minus', '1', '1'),
  block('divide', '1', '2'),
];
const ALL = ['guess', 'lowest', 'highest'];

const challenges: Challenge[] = [
  {
    id: 'guess-1',
    boards: () => [3, 1, 2].map((secret) => hiding(3, secret)),
    functions: ['guess'],
    toolbox: [guessOf],
    worked: [guessOf, block('guess', '2')],
    short: 3,
    few: 6,
  },
  {
    id: 'guess-2',
    boards: () => [6, 1, 10, 4].map((secret) => hiding(10, secret)),
    functions: ['guess'],
    toolbox: [
      guessOf,
      block('repeat', '10', []),
      block('set', 'number', '1'),
      block('change', 'number', '1'),
      number,
    ],
    worked: [block('guess', number), block('change', 'number', '1')],
    short: 4,
    few: 21,
  },
  {
    id: 'guess-3',
    boards: () => [hiding(12, 9), hiding(5, 1), hiding(30, 30), hiding(20, 13)],
    functions: ALL,
    toolbox: [
      guessOf,
      block('count', 'number', '1', '10', []),
      number,
      block('lowest'),
      block('highest'),
    ],
    worked: [block('count', 'number', block('lowest'), block('highest'), [])],
    short: 2,
    few: 53,
  },
  {
    id: 'guess-4',
    boards: () => [3, 1, 2].map((secret) => hiding(3, secret, 2)),
    functions: ['guess'],
    toolbox: [guessOf, block('ifElse', isLow, [], [])],
    worked: [block('guess', '2'), block('ifElse', isLow, [], [])],
    short: 4,
    few: 5,
  },
  {
    id: 'guess-5',
    boards: () => [37, 100, 1, 91, 64].map((secret) => hiding(100, secret, 20)),
    functions: ['guess'],
    toolbox: [
      guessOf,
      forever,
      block('ifElse', isLow, [], []),
      block('set', 'number', '10'),
      block('change', 'number', '10'),
      number,
    ],
    worked: [
      block('ifElse', isLow, [block('change', 'number', '10')], [block('change', 'number', '-1')]),
    ],
    short: 7,
    few: 59,
  },
  {
    id: 'guess-6',
    boards: () => [37, 100, 1, 74, 49, 88].map((secret) => hiding(100, secret, 7)),
    functions: ALL,
    toolbox: HALVING,
    worked: [block('set', 'middle', middle), block('guess', get('middle'))],
    short: 8,
    few: 38,
  },
  {
    id: 'guess-7',
    showsLimit: true,
    boards: () => [
      ...range(4).map((seed) => ({ puzzle: dealUpTo(1_000_000, new Random(seed)), limit: 20 })),
      hiding(1000, 1000, 10),
      hiding(16, 1, 5),
    ],
    functions: ALL,
    toolbox: [...HALVING, block('lowest'), block('highest')],
    worked: [block('set', 'low', block('lowest')), block('set', 'high', block('highest'))],
    short: 8,
    few: 92,
  },
];

export const guess: Family<State> = {
  start: ({ puzzle }) => start(puzzle),

  play(state, value) {
    const next = rules.play(state, value);
    if (next) return { state: next, move: value };
    return { illegal: notWhole(value) ?? say('illegal.guess', { value, max: state.max }) };
  },

  outcome: (state) => (found(state) ? 'won' : undefined),
  unfinished: say('unfinished.guess'),
  describe: ({ low, high }) => say('describe.guess', { low, high }),

  functions: {
    guess: { params: ['n'], act: (n) => n, answer: ({ clues }) => clues.at(-1)?.answer },
    lowest: { answer: () => 1 },
    highest: { answer: ({ max }) => max },
  },

  blocks: {
    guess: {
      shape: 'step',
      hue: 'act',
      icon: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.5',
      parts: ['value'],
      python: 'answer = guess($0)',
    },
    answer: {
      shape: 'truth',
      hue: 'sense',
      parts: [['low', 'high']],
      python: "answer == '$0'",
      binds: BINDS.compare,
    },
    lowest: { shape: 'value', hue: 'sense', python: 'lowest()' },
    highest: { shape: 'value', hue: 'sense', python: 'highest()' },
  },

  challenges,
  deal: (random) => dealUpTo(1000, random),
  free: (puzzle) => ({ puzzle, limit: MOST_GUESSES }),

  strategies: {
    counting: ({ low }) => String(low),
    random: ({ low, high }, random) => String(random.between(low, high)),
    halving: ({ low, high }) => String(Math.floor((low + high) / 2)),
  },
};
