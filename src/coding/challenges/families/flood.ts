import { range } from '../../../core/grid.js';
import { parseOptions } from '../../../core/options.js';
import { Random } from '../../../core/random.js';
import { gain } from '../../../games/flood-it/logic/board.js';
import { pick, type Strategy } from '../../../games/flood-it/logic/strategies.js';
import { colourChoices, homeOf, owned, rules, type State } from '../../../games/flood-it/rules.js';
import { block } from '../../blocks/logic/block.js';
import { get, loop, RETURN } from '../../blocks/logic/common.js';
import {
  BadArgument,
  BLANK,
  notWhole,
  say,
  type Board,
  type Challenge,
  type Family,
} from '../family.js';

const MOST_MOVES = 300;

const dealt = (random: Random, size: number, colors: number, mode = 'solo'): string =>
  rules.deal(parseOptions(rules.options, { size, colors, mode }), random) as string;

function gainOf(state: State, colour: number): number {
  if (!colourChoices(state).includes(colour)) return 0;
  return gain(state.boards[0], colour, homeOf(state, state.turn)).length;
}

/** Each side of a duel sees its own corner at the top left. */
function rowsOf({ boards: [{ cols, rows, cells }], turn }: State): number[][] {
  const colours = Array.from(turn ? cells.toReversed() : cells, (colour) => colour + 1);
  return range(rows).map((row) => colours.slice(row * cols, (row + 1) * cols));
}

const strategy =
  (name: Strategy) =>
  (state: State, random: Random): string =>
    String(
      1 + pick(name, state.boards[0], random, colourChoices(state), homeOf(state, state.turn)),
    );

/** Boards by their seeds, each with its limit. */
const limited =
  (size: number, colours: number, limits: Record<number, number>): Challenge['boards'] =>
  () =>
    Object.entries(limits).map(([seed, limit]) => ({
      puzzle: dealt(new Random(Number(seed)), size, colours),
      limit,
    }));

const stripes = (row: string): Board => ({
  puzzle: `${row.length}x5:${row.repeat(5)}`,
  rule: 'gain',
});

const colour = get('colour');
const paint = block('paint', '1');
const gains = block('gain', colour);
const each = block('eachColour', 'colour', []);
const BOTH = ['colours', 'gain'];

const challenges: Challenge[] = [
  {
    id: 'flood-1',
    boards: () => [{ puzzle: '4x4:1133113333333333', limit: 1 }],
    functions: [],
    toolbox: [block('paint', '2')],
    worked: [block('paint', BLANK)],
    short: 2,
    few: 1,
  },
  {
    id: 'flood-2',
    showsLimit: true,
    boards: limited(5, 3, { 1: 60, 2: 60, 3: 60 }),
    functions: ['colours'],
    toolbox: [paint, block('anyColour')],
    worked: [block('anyColour')],
    short: 3,
    few: 40,
  },
  {
    id: 'flood-3',
    boards: () =>
      [1, 2, 3].map((seed) => ({ puzzle: dealt(new Random(seed), 6, 5), rule: 'gain' })),
    functions: BOTH,
    toolbox: [paint, each, block('if', block('compare', '1', '>', '0'), []), gains, colour],
    worked: [block('if', block('compare', gains, '>', '0'), [block('paint', colour)])],
    short: 4,
    few: 42,
  },
  {
    id: 'flood-4',
    showsLimit: true,
    boards: limited(10, 6, { 2: 22, 3: 20, 4: 20, 6: 20 }),
    functions: BOTH,
    toolbox: [
      paint,
      each,
      block('if', block('compare', '1', '>', '0'), []),
      gains,
      block('set', 'most', '0'),
      block('set', 'best', colour),
      colour,
    ],
    worked: [
      block('if', block('compare', gains, '>', get('most')), [
        block('set', 'most', gains),
        block('set', 'best', colour),
      ]),
    ],
    short: 7,
    few: 72,
  },
  {
    id: 'flood-5',
    boards: () => ['132414', '4213524', '2535142'].map(stripes),
    functions: ['colours'],
    without: ['gain'],
    worked: 'for colour in board[0]:\n    if colour != board[0][0]:',
    short: 5,
    few: 17,
  },
  {
    id: 'flood-6',
    showsLimit: true,
    boards: limited(8, 5, { 5: 13, 12: 12, 17: 12 }),
    functions: ['colours'],
    without: ['gain'],
    worked:
      'found = [(0, 0)]\nfor row, col in found:\n    for r, c in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:\n        inside = 0 <= r < len(board) and 0 <= c < len(board[0])',
    short: 20,
    few: 34,
    steps: 1_000_000,
  },
  {
    id: 'flood-7',
    showsLimit: true,
    boards: limited(8, 5, { 1: 13, 13: 15, 22: 14 }),
    functions: BOTH,
    worked:
      'def painted(board, colour):\n    copy = [list(row) for row in board]\n    for row, col in area(board):\n        copy[row][col] = colour\n    return copy',
    short: 30,
    few: 39,
    steps: 2_000_000,
  },
];

/** With the rule `gain`, every move must gain something. */
export const flood: Family<State> = {
  start: ({ puzzle, rule }) =>
    rules.start(puzzle, parseOptions(rules.options, { mode: rule === 'duel' ? 'duel' : 'solo' })),

  play(state, value, { rule }) {
    const next = rules.play(state, value);
    if (!next) {
      const allowed = rules.legalMoves(state).join(', ');
      return { illegal: notWhole(value) ?? say('illegal.colour', { value, allowed }) };
    }
    const wasted = rule === 'gain' && owned(next, 0) === owned(state, 0);
    return wasted ? { illegal: say('illegal.wasted', { value }) } : { state: next, move: value };
  },

  outcome(state) {
    const status = rules.status(state);
    if (status === 'playing') return undefined;
    return status === 'won' ? 'won' : say(status === 'draw' ? 'lost.draw' : 'lost.duel');
  },

  turn: ({ turn }) => turn,
  describe: (state) => say('describe.flood', { n: owned(state, 0), all: state.first.cells.length }),

  functions: {
    colours: { answer: (state) => colourChoices(state).map((colour) => colour + 1) },
    gain: {
      params: ['colour'],
      answer(state, value) {
        const problem = notWhole(value);
        if (problem) throw new BadArgument(problem);
        return gainOf(state, Number(value) - 1);
      },
    },
  },
  choose: { params: ['board'], values: (state) => [rowsOf(state)], example: '2' },

  blocks: {
    paint: { shape: 'step', hue: 'act', icon: RETURN, parts: ['value'], python: 'return $0' },
    eachColour: loop('for $0 in colours():', 'new variable'),
    anyColour: {
      shape: 'value',
      hue: 'sense',
      python: 'random.choice(colours())',
      imports: 'random',
    },
    gain: { shape: 'value', hue: 'sense', parts: ['value'], python: 'gain($0)' },
  },

  challenges,
  deal: (random) => dealt(random, 8, 5),
  free: (puzzle) => ({ puzzle, limit: MOST_MOVES }),
  duel: (random) => ({ puzzle: dealt(random, 8, 5, 'duel'), rule: 'duel' }),
  strategies: { random: strategy('random'), greedy: strategy('cells'), groups: strategy('groups') },
};
