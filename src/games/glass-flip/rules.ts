import { range } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import type { Random } from '../../core/random.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import { obstacle } from './logic/obstacle.js';
import { shortest } from './logic/shortest.js';
import { ascending, runs, turned, type Table } from './logic/table.js';
import { texts } from '../../compiled/en/glass-flip.js';
import { unfenced } from '../../import/fence.js';

const refuse = refusals(texts);

const GLASSES = { min: 3, max: 20 };

const options = {
  glasses: int('random', GLASSES.min, GLASSES.max),
  flip: int('random', 1, GLASSES.max),
  rule: choice(['any', 'row', 'ring']),
  start: choice(['upright', 'mixed']),
};
export type Options = OptionsOf<typeof options>;
export type State = Table;

export function moveOf(glasses: readonly number[]): string {
  return ascending(glasses).join();
}

export function glassesOf(move: string): number[] {
  return move.split(',').map(Number);
}

function between(min: number, max: number): number[] {
  return range(max - min + 1).map((n) => min + n);
}

/** Every way to pick `count` of the glasses from `first` up to `end`, as moves. */
function picks(first: number, end: number, count: number): string[] {
  return between(first, end - count).flatMap((glass) =>
    count > 1 ? picks(glass + 1, end, count - 1).map((rest) => `${glass},${rest}`) : `${glass}`,
  );
}

/** Random moves away from the goal, so that the same moves lead back. */
function mix({ down, flip, rule }: Table, random: Random): Table {
  const { length } = down;
  let table: Table = { down: down.map(() => 1), flip, rule };
  const groups = runs(table);
  for (let left = 2 * length + random.below(2); left > 0 || !table.down.includes(0); left--) {
    const move =
      rule === 'any' ? random.shuffle(range(length)).slice(0, flip) : random.pick(groups);
    table = turned(table, move);
  }
  return table;
}

/** What the options leave open is chosen to take some thought if it can, and else to be possible. */
function dealTable({ glasses, flip, rule, start }: Options, random: Random): Table {
  const tablesOf = (counts: number[], flips: number[]): Table[] =>
    (glasses === 'random' ? counts : [glasses]).flatMap((count) =>
      (flip === 'random' ? flips : [flip])
        .filter((each) => each <= count)
        .map((each) => ({ down: range(count).fill(0), flip: each, rule })),
    );
  const usual = tablesOf(between(7, 12), between(2, 5));
  const all = tablesOf(between(GLASSES.min, GLASSES.max), between(1, GLASSES.max));
  const mixed = start === 'mixed';
  for (const [tables, leastPar] of [
    [usual, 3],
    [usual, 2],
    [all, 2],
    [all, 1],
  ] as const) {
    for (const upright of random.shuffle(tables)) {
      for (let tries = mixed ? 8 : 1; tries--;) {
        const table = mixed ? mix(upright, random) : upright;
        const asAsked = table.down.includes(1) === mixed || leastPar === 1;
        if (asAsked && (shortest(table)?.length ?? 0) >= leastPar) return table;
      }
    }
  }
  throw all.length ? obstacle(all[0]) : refuse('badFlip', { name: 'flip', max: glasses });
}

export const rules: Rules<State, Options> = {
  options,
  presets: {
    surprise: { glasses: 'random', flip: 'random', rule: 'any', start: 'upright' },
    classic: { glasses: 7, flip: 3, rule: 'any', start: 'upright' },
    tricky: { glasses: 8, flip: 5, rule: 'any', start: 'upright' },
    round: { glasses: 'random', flip: 'random', rule: 'ring', start: 'mixed' },
  },

  deal(options, random) {
    const { down, flip } = dealTable(options, random);
    return `${down.join('')}:${flip}`;
  },

  start(puzzle, { rule }) {
    const [, sides, flip] = /^([01]+):(\d+)$/.exec(unfenced(puzzle).replace(/\s/g, '')) ?? [];
    if (!sides) throw refuse('badPuzzle', { value: excerpt(puzzle) });
    const { length } = sides;
    if (length < GLASSES.min || length > GLASSES.max) throw refuse('badCount', GLASSES);
    if (+flip < 1 || +flip > length) throw refuse('badFlip', { name: 'flip', max: length });
    return { down: [...sides].map(Number), flip: +flip, rule };
  },

  legalMoves(state) {
    if (!state.down.includes(0)) return [];
    return state.rule === 'any' ? picks(0, state.down.length, state.flip) : runs(state).map(moveOf);
  },

  play(state, move) {
    const { down, flip, rule } = state;
    if (!down.includes(0) || !/^\d\d?(,\d\d?){0,19}$/.test(move)) return null;
    const glasses = glassesOf(move);
    const legal =
      rule === 'any'
        ? glasses.length === flip && down.filter((_, n) => glasses.includes(n)).length === flip
        : runs(state).map(moveOf).includes(moveOf(glasses));
    return legal ? turned(state, glasses) : null;
  },

  status: ({ down }) => (down.includes(0) ? 'playing' : 'won'),
  measure: () => 'moves',
};
