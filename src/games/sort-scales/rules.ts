import { range } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import { Random } from '../../core/random.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import { isLighter, learn, orderOf, unbeaten, type Order, type Pair } from './logic/order.js';
import { texts } from '../../compiled/en/sort-scales.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);

const PARCELS = { min: 3, max: 12 };
const ROW = { min: 3, max: 24 };

/** In these modes a gift weighs the same as one parcel of the row, and that one is sought. */
export const isSearch = (mode: unknown): boolean => mode === 'find' || mode === 'find-sorted';

const options = {
  mode: choice(['sort', 'heaviest', 'find', 'find-sorted']),
  parcels: int(5, PARCELS.min, PARCELS.max, { when: ({ mode }) => !isSearch(mode) }),
  row: int(15, ROW.min, ROW.max, { when: ({ mode }) => isSearch(mode) }),
};
export type Options = OptionsOf<typeof options>;

/** Stands for the gift where a parcel's number is expected. */
export const GIFT = -1;

export interface Weighing {
  pans: Pair;
  /** 1 if the right pan went down, -1 if the left did, 0 if they stayed level. */
  tilt: number;
}

export interface State {
  mode: Options['mode'];
  /** Of each parcel, from 1, all different. */
  weights: readonly number[];
  giftWeight: number;
  /** The parcels as they stand on the shelf. */
  row: readonly number[];
  weighings: readonly Weighing[];
  /** Stays empty in a search. */
  order: Order;
  won: boolean;
}

export const letterOf = (parcel: number): string => String.fromCharCode(65 + parcel);
const parcelOf = (letter: string): number => letter.charCodeAt(0) - 65;

export const MOVES = {
  weigh: (a: number, b: number): string => `${letterOf(a)}?${letterOf(b)}`,
  place: (parcel: number, place: number): string => `${letterOf(parcel)}@${place + 1}`,
  name: (parcel: number): string => `${letterOf(parcel)}!`,
  test: letterOf,
  done: 'done',
};

/** The first two neighbours on the shelf that are not known to be in order. */
export function firstDoubt({ row, order }: State): Pair | undefined {
  const at = row.findIndex(
    (parcel, place) => place > 0 && !isLighter(order, row[place - 1], parcel),
  );
  return at < 0 ? undefined : [row[at - 1], row[at]];
}

/** The parcels that could still be the one that is sought. */
export function candidates({ mode, row, weighings, order }: State): number[] {
  if (!isSearch(mode)) return unbeaten(order);
  const allows = (parcel: number, { pans: [, tried], tilt }: Weighing): boolean =>
    mode === 'find-sorted' || !tilt ? Math.sign(tried - parcel) === tilt : tried !== parcel;
  return row.filter((parcel) => weighings.every((weighing) => allows(parcel, weighing)));
}

function weighed(state: State, pans: Pair): State {
  const [a, b] = pans;
  const tilt = Math.sign(state.weights[b] - (a === GIFT ? state.giftWeight : state.weights[a]));
  const order = a === GIFT ? state.order : learn(state.order, tilt > 0 ? [a, b] : [b, a]);
  return { ...state, order, weighings: [...state.weighings, { pans, tilt }], won: !tilt };
}

function placed(state: State, parcel: number, place: number): State | null {
  if (place >= state.row.length || state.row[place] === parcel) return null;
  const row = state.row.filter((other) => other !== parcel);
  row.splice(place, 0, parcel);
  return { ...state, row };
}

export const rules: Rules<State, Options> = {
  options,
  presets: {
    five: { mode: 'sort', parcels: 5 },
    eight: { mode: 'sort', parcels: 8 },
    heaviest: { mode: 'heaviest', parcels: 8 },
    search: { mode: 'find-sorted', row: 15 },
  },

  deal({ mode, parcels, row }, random) {
    // No vowels, so that chance spells nothing rude.
    const word = range(8).map(() => random.pick('bcdfghjklmnpqrstvwxz'));
    return `${isSearch(mode) ? row : parcels}:${word.join('')}`;
  },

  start(puzzle, { mode }) {
    const [, digits, word] =
      /^(\d+)\s*:\s*(\p{L}+)$/u.exec(unfenced(puzzle).trim().normalize()) ?? [];
    if (!digits) throw refuse('badPuzzle', { value: excerpt(puzzle) });
    const limits = isSearch(mode) ? ROW : PARCELS;
    if (+digits < limits.min || +digits > limits.max) throw refuse('badCount', limits);
    const random = new Random(word.toLowerCase());
    const row = range(+digits);
    const weights = row.map((parcel) => parcel + 1);
    if (mode !== 'find-sorted') random.shuffle(weights);
    const giftWeight = random.pick(weights);
    return {
      mode,
      weights,
      giftWeight,
      row,
      weighings: [],
      order: orderOf(row.length),
      won: false,
    };
  },

  legalMoves(state) {
    const all = range(state.row.length);
    const moves = all.flatMap((a) => [
      MOVES.test(a),
      ...all.flatMap((b) => [MOVES.weigh(a, b), MOVES.place(a, b)]),
      MOVES.name(a),
    ]);
    return [...moves, MOVES.done].filter((move) => rules.play(state, move));
  },

  play(state, move) {
    const { mode, row, won } = state;
    if (won) return null;
    if (move === MOVES.done)
      return mode === 'sort' && !firstDoubt(state) ? { ...state, won: true } : null;
    const [, letter, other, place, named] =
      /^([A-Z])(?:\?([A-Z])|@([1-9]\d?)|(!))?$/.exec(move) ?? [];
    if (!letter || parcelOf(letter) >= row.length) return null;
    const parcel = parcelOf(letter);
    if (isSearch(mode)) return move === letter ? weighed(state, [GIFT, parcel]) : null;
    if (other) {
      return other !== letter && parcelOf(other) < row.length
        ? weighed(state, [parcel, parcelOf(other)])
        : null;
    }
    if (mode === 'sort') return place ? placed(state, parcel, +place - 1) : null;
    return named && candidates(state).every((each) => each === parcel)
      ? { ...state, won: true }
      : null;
  },

  status: ({ won }) => (won ? 'won' : 'playing'),
  moveCount: ({ weighings }) => weighings.length,
  measure: () => 'moves',
  spoils: true,
};
