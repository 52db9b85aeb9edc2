import { range } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules, Status } from '../../core/rules.js';
import { area, choices, isFilled, repaint, type Board } from './logic/board.js';
import { STALL } from './logic/duel.js';
import { texts } from '../../compiled/en/flood-it.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);
const MAX_SIDE = 30;
const MAX_COLOURS = 8;

export function isAlone(mode: unknown): boolean {
  return mode === 'solo' || mode === 'target';
}

const options = {
  size: int(10, 4, MAX_SIDE),
  colors: int(6, 3, MAX_COLOURS),
  mode: choice(['solo', 'target', 'race', 'duel']),
  slack: int('none', 0, 10, { when: ({ mode }) => isAlone(mode) }),
  opponent: choice(['cells', 'random', 'groups', 'best', 'human'], {
    when: ({ mode }) => !isAlone(mode),
  }),
};
export type Options = OptionsOf<typeof options>;

export interface State extends Pick<Options, 'mode' | 'slack' | 'opponent'> {
  first: Board;
  /** One board, or in a race one for each side. */
  boards: Board[];
  /** The colour to finish in, or -1 for any. */
  target: number;
  /** Side 0 is the (first) human player. */
  turn: number;
  playerMoves: number;
  /** Moves in a row of a duel that gained nothing. */
  idle: number;
}

export function boardOf({ boards }: State, side: number): Board {
  return boards[side] ?? boards[0];
}

/** The corner that a side floods from. */
export function homeOf({ mode, first }: State, side: number): number {
  return mode === 'duel' && side ? first.cells.length - 1 : 0;
}

export function owned(state: State, side: number): number {
  return area(boardOf(state, side), homeOf(state, side)).length;
}

/** How far side 0 is ahead, as a share of the board. */
export function lead(state: State): number {
  return (owned(state, 0) - owned(state, 1)) / state.first.cells.length;
}

/** The leads that earn a duel's second and third star. A weaker rival must be beaten by more. */
const LEADS = {
  random: [0.15, 0.3],
  cells: [0.05, 0.15],
  groups: [0.05, 0.15],
  human: [0.05, 0.15],
  best: [0, 0],
};

export function colourChoices(state: State): number[] {
  return choices(boardOf(state, state.turn), [0, homeOf(state, 1)]);
}

/** The most moves that the player may make. */
export function moveLimit({ mode, slack }: State, par?: number): number {
  return isAlone(mode) && slack !== 'none' && par !== undefined ? par + slack : Infinity;
}

function compare(mine: number, theirs: number): Status {
  return mine === theirs ? 'draw' : mine > theirs ? 'won' : 'lost';
}

function parse(puzzle: string): { board: Board; target?: number } {
  const parts = /^(\d+)[x×х*](\d+):([^:]*)(?::(.))?$/i.exec(unfenced(puzzle).replace(/\s+/g, ''));
  if (!parts) throw refuse('badPuzzle', { value: excerpt(puzzle) });
  const [cols, rows] = [+parts[1], +parts[2]];
  if (!cols || !rows || Math.max(cols, rows) > MAX_SIDE) throw refuse('badSize', { max: MAX_SIDE });
  const [, , , digits, target = ''] = parts;
  const stray = /[^1-8]/u.exec(digits + target);
  if (stray) throw refuse('badColour', { max: MAX_COLOURS, value: stray[0] });
  if (digits.length !== cols * rows)
    throw refuse('badCount', { want: cols * rows, n: digits.length });
  const cells = Uint8Array.from(digits, (digit) => +digit - 1);
  const colours = Math.max(Math.max(...cells) + 1, +target);
  return { board: { cols, rows, colours, cells }, target: target ? +target - 1 : undefined };
}

export const isForTwo = ({ mode, opponent }: Options): boolean =>
  !isAlone(mode) && opponent === 'human';

export const rules: Rules<State, Options> = {
  options,
  presets: {
    tiny: { size: 5, colors: 4 },
    small: { size: 10, colors: 6 },
    classic: { size: 14, colors: 6 },
    large: { size: 20, colors: 6 },
  },

  deal({ size, colors, mode }, random) {
    const count = size * size;
    const drawn = mode === 'duel' ? Math.ceil(count / 2) : count;
    for (;;) {
      // Every colour turns up, since the puzzle text alone says how many there are.
      const cells = random.shuffle(
        range(drawn).map((n) => (n < colors ? n : random.below(colors))),
      );
      // Both halves of a duel have the same shapes, in different colours.
      while (cells.length < count) cells.push((cells[count - 1 - cells.length] + 1) % colors);
      const board = { cols: size, rows: size, colours: colors, cells: Uint8Array.from(cells) };
      if (Math.max(area(board).length, area(board, count - 1).length) > size) continue;
      const target = mode === 'target' ? `:${random.between(1, colors)}` : '';
      return `${size}x${size}:${cells.map((colour) => colour + 1).join('')}${target}`;
    }
  },

  start(puzzle, { mode, slack, opponent }) {
    const { board, target = board.cells[0] } = parse(puzzle);
    const state = {
      mode,
      slack,
      opponent,
      first: board,
      boards: mode === 'race' ? [board, board] : [board],
      target: mode === 'target' ? target : -1,
      turn: 0,
      playerMoves: 0,
      idle: 0,
    };
    if (mode !== 'duel') return state;
    const joined = area(board).includes(homeOf(state, 1));
    if (joined || board.colours < 3 || rules.status(state) !== 'playing') throw refuse('badDuel');
    return state;
  },

  legalMoves(state) {
    if (rules.status(state) !== 'playing') return [];
    return colourChoices(state).map((colour) => String(colour + 1));
  },

  play(state, move) {
    if (!rules.legalMoves(state).includes(move)) return null;
    const { mode, turn } = state;
    const before = boardOf(state, turn);
    const boards = [...state.boards];
    boards[mode === 'race' ? turn : 0] = repaint(before, +move - 1, homeOf(state, turn));
    const playerMoves = state.playerMoves + 1 - turn;
    const next = { ...state, boards, playerMoves, turn: isAlone(mode) ? 0 : 1 - turn };
    if (mode === 'duel') next.idle = owned(next, turn) > owned(state, turn) ? 0 : state.idle + 1;
    return next;
  },

  status(state, par) {
    const { mode, boards, first, playerMoves } = state;
    if (mode === 'duel') {
      const [mine, theirs] = [owned(state, 0), owned(state, 1)];
      const { length } = first.cells;
      const decided = Math.max(mine, theirs) * 2 > length || mine + theirs === length;
      return decided || state.idle >= STALL ? compare(mine, theirs) : 'playing';
    }
    const [done, rivalDone] = boards.map((board) => isFilled(board, state.target));
    // The second side of a race always gets as many moves as the first.
    if (mode === 'race')
      return !state.turn && (done || rivalDone) ? compare(+done, +rivalDone) : 'playing';
    const spare = moveLimit(state, par) - playerMoves;
    if (done) return spare < 0 ? 'lost' : 'won';
    return spare > 0 ? 'playing' : 'lost';
  },

  computerToMove: ({ turn, opponent }) => turn === 1 && opponent !== 'human',
  stars(state) {
    const { mode, opponent } = state;
    const status = rules.status(state);
    // The best racer plays par, so a draw is the most that can be had.
    if (status === 'draw') return mode === 'race' && opponent === 'best' ? 3 : 1;
    if (mode !== 'duel') return undefined;
    return status === 'won'
      ? 1 + LEADS[opponent].filter((least) => lead(state) >= least).length
      : 0;
  },
  moveCount: ({ playerMoves }) => playerMoves,
  twoPlayers: isForTwo,
  measure: ({ mode }) => (isAlone(mode) ? 'moves' : undefined),
};
