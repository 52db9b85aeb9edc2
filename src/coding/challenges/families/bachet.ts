import { Random } from '../../../core/random.js';
import { loose, rules, type State } from '../../../games/bachet-game/rules.js';
import { block } from '../../blocks/logic/block.js';
import { get, RETURN } from '../../blocks/logic/common.js';
import { BLANK, notWhole, say, type Challenge, type Family } from '../family.js';

const anyMove = (state: State, random: Random): string => random.pick(rules.legalMoves(state));
const bestMove = (state: State, random: Random): string =>
  String(loose(state) || anyMove(state, random));

/** A game that the first player can win. */
function deal(random: Random): string {
  const take = random.between(2, 7);
  return `${(take + 1) * random.between(2, 5) + random.between(1, take)}:${take}`;
}

/** With the rule `last` the last match loses. With `sleepy` the opponent's first move is a slip. */
const games =
  (puzzles: string, rule?: string): Challenge['boards'] =>
  () =>
    puzzles.split(' ').map((puzzle) => ({ puzzle, rule }));

const [pile, most] = [get('pile'), get('most')];
const take = block('take', '1');
const bundle = block('plus', most, '1');
const SUMS = [take, pile, most, block('remainder', '1', '1'), block('plus', '1', '1')];

const challenges: Challenge[] = [
  {
    id: 'bachet-1',
    boards: games('5:5'),
    functions: [],
    toolbox: [take],
    worked: [block('take', BLANK)],
    short: 2,
    few: 1,
  },
  {
    id: 'bachet-2',
    boards: games('7:9 5:9 9:9 6:8'),
    functions: [],
    toolbox: [take, pile],
    worked: [pile],
    short: 2,
    few: 4,
  },
  {
    id: 'bachet-3',
    boards: games('6:3 5:3 7:3'),
    functions: [],
    toolbox: [
      take,
      pile,
      block('ifElse', block('compare', pile, '>', '3'), [], []),
      block('minus', '1', '1'),
    ],
    worked: [block('take', block('minus', pile, '4'))],
    short: 4,
    few: 6,
  },
  {
    id: 'bachet-4',
    boards: games('13:3 18:3 23:3 10:3'),
    functions: [],
    toolbox: [take, pile, block('remainder', '1', '1')],
    worked: [block('remainder', pile, BLANK)],
    short: 2,
    few: 18,
  },
  {
    id: 'bachet-5',
    boards: games('15:5 22:4 20:2 37:7 30:10'),
    functions: [],
    toolbox: SUMS,
    worked: [bundle],
    short: 2,
    few: 23,
  },
  {
    id: 'bachet-6',
    boards: games('20:3 18:5 25:4 22:6', 'sleepy'),
    functions: [],
    toolbox: [...SUMS, block('ifElse', block('compare', '1', '==', '0'), [], [])],
    worked: [
      block('ifElse', block('compare', block('remainder', pile, bundle), '==', '0'), [take], []),
    ],
    short: 5,
    few: 20,
  },
  {
    id: 'bachet-7',
    boards: games('15:5 20:3 24:4 11:2 40:7', 'last'),
    functions: [],
    toolbox: [...SUMS, block('minus', '1', '1')],
    worked: [block('minus', pile, '1')],
    short: 2,
    few: 22,
  },
];

export const bachet: Family<State> = {
  start: ({ puzzle, rule }) =>
    rules.start(puzzle, {
      pile: 'random',
      take: 'random',
      opponent: 'perfect',
      first: 'player',
      last: rule === 'last' ? 'loses' : 'wins',
    }),

  play(state, value) {
    const next = rules.play(state, value);
    if (next) return { state: next, move: value };
    const max = Math.min(state.pile, state.take);
    return { illegal: notWhole(value) ?? say('illegal.take', { value, max }) };
  },

  outcome(state) {
    const status = rules.status(state);
    if (status === 'playing') return undefined;
    return status === 'won' ? 'won' : say(`lost.${state.last}`);
  },

  turn: ({ turn }) => turn,

  reply(state, { puzzle, rule }) {
    const random = new Random(`${puzzle} ${state.pile}`);
    if (rule !== 'sleepy' || state.playerMoves > 1) return bestMove(state, random);
    return random.pick(rules.legalMoves(state).filter((move) => Number(move) !== loose(state)));
  },

  describe: ({ pile, take }) => say('describe.bachet', { pile, most: take }),
  functions: {},
  choose: { params: ['pile', 'most'], values: ({ pile, take }) => [pile, take], example: '1' },
  blocks: {
    take: { shape: 'step', hue: 'act', icon: RETURN, parts: ['value'], python: 'return $0' },
  },

  challenges,
  deal,
  free: (puzzle) => ({ puzzle }),
  duel: (random) => ({ puzzle: deal(random), rule: 'duel' }),

  strategies: {
    random: anyMove,
    grab: ({ pile, take }) => String(Math.min(pile, take)),
    perfect: bestMove,
  },
};
