import { Random } from '../../core/random.js';
import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { found, possible, unknown, type Knowledge, type State } from './rules.js';
import { halve, middle } from './solver.js';
import type { Text } from '../../compiled/en/guess-number.js';
import { paintScene } from './view.js';

export interface Step {
  kind: 'start' | 'middle' | 'low' | 'high' | 'right';
  known: Knowledge;
  before: Knowledge;
  guess: number;
}

const LINES = { start: 0, middle: 1, low: 2, high: 3, right: 4 };

export function* searchSteps(start: Knowledge, secret: number): Generator<Step> {
  let before = start;
  yield { kind: 'start', known: start, before, guess: 0 };
  for (const known of halve(start, secret)) {
    const guess = middle(before);
    yield { kind: 'middle', known: before, before, guess };
    yield { kind: known.clues[known.clues.length - 1].answer, known, before, guess };
    before = known;
  }
}

/** During play it goes on from the board with a stand-in number, so that it spoils nothing. */
export function searchDemo(t: Translate<Text>, state: State): Demo<Step> {
  const over = found(state) || !possible(state);
  const start = over ? unknown(state.max) : state;
  const secret = found(state)
    ? state.low
    : new Random(start.low + start.high).between(start.low, start.high);
  return {
    id: 'halving',
    title: t('demo.title'),
    code: t('demo.code'),
    speed: 0,
    steps: () => searchSteps(start, secret),
    caption: ({ kind, known, guess: n }) => ({
      says: t(`demo.${kind}`, {
        n,
        secret,
        low: known.low,
        high: known.high,
        count: known.clues.length,
      }),
      line: LINES[kind],
      counters: [
        [t('guesses'), known.clues.length],
        [t('possible'), possible(known)],
      ],
    }),
    paint(frame, { kind, known, before, guess: n }, at) {
      const key = kind === 'middle' ? 'ask' : kind === 'start' ? 'think' : (`is.${kind}` as const);
      paintScene(frame, { known, before, at, card: secret, pin: n, says: t(key, { n }) });
    },
  };
}
