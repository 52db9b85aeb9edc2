import { clamp, range } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import { Random } from '../../core/random.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import { texts } from '../../compiled/en/guess-number.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);
const LIMITS = { min: 2, max: 1_000_000 };

const options = {
  max: int(100, LIMITS.min, LIMITS.max),
  mode: choice(['player', 'computer']),
};
export type Options = OptionsOf<typeof options>;

/** What is said of a guess: too low, right or too high. */
export const ANSWERS = ['low', 'right', 'high'] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Clue {
  guess: number;
  answer: Answer;
}

/** What the answers so far tell. `low` passes `high` when they contradict each other. */
export interface Knowledge {
  max: number;
  low: number;
  high: number;
  clues: readonly Clue[];
}

export interface State extends Knowledge {
  /** 0 when the number is in the player's head. */
  secret: number;
  /** The computer's guess that awaits an answer, or 0. */
  asked: number;
}

export function unknown(max: number): Knowledge {
  return { max, low: 1, high: max, clues: [] };
}

export function possible({ low, high }: Knowledge): number {
  return Math.max(0, high - low + 1);
}

/** The most guesses that halving needs. No way of guessing can promise fewer. */
export function mostGuesses(count: number): number {
  return 32 - Math.clz32(count);
}

export function found({ clues }: Knowledge): boolean {
  return clues.at(-1)?.answer === 'right';
}

export function judge(guess: number, secret: number): Clue {
  return { guess, answer: ANSWERS[Math.sign(guess - secret) + 1] };
}

export function learn<K extends Knowledge>(known: K, clue: Clue): K {
  const { guess, answer } = clue;
  const past = answer === 'right' ? 0 : 1;
  return {
    ...known,
    low: answer === 'high' ? known.low : Math.max(known.low, guess + past),
    high: answer === 'low' ? known.high : Math.min(known.high, guess - past),
    clues: [...known.clues, clue],
  };
}

/** The player may waste a guess on a number that is ruled out; the computer may not. */
function guessable({ secret, max, low, high }: State): [number, number] {
  return secret ? [1, max] : [low, high];
}

export const rules: Rules<State, Options> = {
  options,
  presets: {
    small: { max: 20 },
    usual: { max: 100 },
    large: { max: 1000 },
    huge: { max: LIMITS.max },
  },

  deal({ max }, random) {
    // No vowels, so that chance spells nothing rude.
    return `${max}:${range(8).reduce((word) => word + random.pick('bcdfghjklmnpqrstvwxz'), '')}`;
  },

  start(puzzle, { mode }) {
    const [, digits, word] =
      /^(\d+)(?:\s*:\s*(\p{L}+))?$/u.exec(unfenced(puzzle).trim().normalize()) ?? [];
    if (!digits || (!word && mode === 'player')) {
      throw refuse('badPuzzle', { value: excerpt(puzzle) });
    }
    const max = +digits;
    if (max < LIMITS.min || max > LIMITS.max) throw refuse('badMax', LIMITS);
    const secret = mode === 'player' ? new Random(word.toLowerCase()).between(1, max) : 0;
    return { ...unknown(max), secret, asked: 0 };
  },

  legalMoves(state) {
    if (rules.status(state) !== 'playing') return [];
    if (state.asked) return [...ANSWERS];
    const [from, to] = guessable(state);
    return range(to - from + 1).map((n) => String(from + n));
  },

  play(state, move) {
    if (rules.status(state) !== 'playing') return null;
    if (state.asked) {
      const answer = ANSWERS.find((each) => each === move);
      return answer ? { ...learn(state, { guess: state.asked, answer }), asked: 0 } : null;
    }
    const [from, to] = guessable(state);
    if (!/^[1-9]\d*$/.test(move) || +move < from || +move > to) return null;
    return state.secret ? learn(state, judge(+move, state.secret)) : { ...state, asked: +move };
  },

  status: (state) => (found(state) ? 'won' : possible(state) ? 'playing' : 'lost'),
  computerToMove: ({ secret, asked }) => !secret && !asked,
  moveCount: ({ clues }) => clues.length,
  stars(state) {
    if (state.secret) return undefined;
    // The player hid the number, so the longer the owl took, the better.
    const spared = mostGuesses(state.max) - state.clues.length;
    return found(state) ? clamp(3 - spared, 1, 3) : 0;
  },
  spoils: true,
  measure: ({ mode }) => (mode === 'player' ? 'moves' : undefined),
};
