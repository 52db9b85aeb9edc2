import { range } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import { texts } from '../../compiled/en/bachet-game.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);
const PILE = { min: 5, max: 60 };
const TAKE = { min: 2, max: 10 };

const options = {
  pile: int('random', PILE.min, PILE.max),
  take: int('random', TAKE.min, TAKE.max),
  opponent: choice(['fair', 'random', 'perfect', 'human']),
  first: choice(['player', 'computer'], { when: ({ opponent }) => opponent !== 'human' }),
  last: choice(['wins', 'loses']),
};
export type Options = OptionsOf<typeof options>;

export interface State extends Pick<Options, 'opponent' | 'last'> {
  /** The pile at the start. */
  total: number;
  pile: number;
  take: number;
  /** Side 0 is the (first) human player. */
  turn: 0 | 1;
  playerMoves: number;
  /** How often side 0 had a sure win and let it go. */
  slips: number;
}

/** The matches that fit no bundle of `take` + 1. Taking them wins; with none, best play loses. */
export function loose({ pile, take, last }: Pick<State, 'pile' | 'take' | 'last'>): number {
  return (pile - (last === 'loses' ? 1 : 0)) % (take + 1);
}

export const rules: Rules<State, Options> = {
  options,
  presets: { surprise: { pile: 'random', take: 'random' }, classic: { pile: 15, take: 5 } },

  deal({ pile, take, first, last }, random) {
    const piles = pile === 'random' ? range(16).map((n) => 15 + n) : [pile];
    const takesFor = (size: number): number[] =>
      take === 'random'
        ? range(Math.min(TAKE.max, Math.max(3, Math.floor(size / 5))) - 2).map((n) => 3 + n)
        : [take];
    const all = piles.flatMap((pile) => takesFor(pile).map((take) => ({ pile, take, last })));
    // The options may fix a game that the player cannot force; otherwise they always can.
    const winnable = all.filter((game) => loose(game) > 0 === (first === 'player'));
    const game = random.pick(winnable.length ? winnable : all);
    return `${game.pile}:${game.take}`;
  },

  start(puzzle, { opponent, first, last }) {
    const parts = /^(\d+)\s*:\s*(\d+)$/.exec(unfenced(puzzle).trim());
    if (!parts) throw refuse('badPuzzle', { value: excerpt(puzzle) });
    const [, pile, take] = parts.map(Number);
    if (pile < PILE.min || pile > PILE.max) throw refuse('badPile', PILE);
    if (take < TAKE.min || take > TAKE.max) throw refuse('badTake', TAKE);
    const turn = first === 'player' ? 0 : 1;
    return { total: pile, pile, take, opponent, last, turn, playerMoves: 0, slips: 0 };
  },

  legalMoves: ({ pile, take }) => range(Math.min(pile, take)).map((n) => String(n + 1)),

  play(state, move) {
    if (!rules.legalMoves(state).includes(move)) return null;
    const { pile, turn, playerMoves, slips } = state;
    const slipped = !turn && loose(state) > 0 && +move !== loose(state);
    return {
      ...state,
      pile: pile - +move,
      turn: turn ? 0 : 1,
      playerMoves: playerMoves + 1 - turn,
      slips: slips + +slipped,
    };
  },

  status({ pile, turn, last }) {
    if (pile) return 'playing';
    const playerTookLast = turn === 1;
    return playerTookLast === (last === 'wins') ? 'won' : 'lost';
  },

  computerToMove: ({ turn, opponent }) => turn === 1 && opponent !== 'human',
  twoPlayers: ({ opponent }) => opponent === 'human',
  stars: (state) => (rules.status(state) === 'won' ? Math.max(1, 3 - state.slips) : 0),
  moveCount: ({ playerMoves }) => playerMoves,
};
