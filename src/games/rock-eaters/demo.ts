/** Why a hunter who never waits cannot catch the single eater. */
import { range } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { LONE_EATER } from './logic/deal.js';
import { CELLS, distance, statusOf, turn, type State } from './logic/field.js';
import type { Text } from '../../compiled/en/rock-eaters.js';
import type { View } from './view.js';

const LINES = { start: -1, same: 0, near: 1, wait: 2, caught: 3 };
const STORY = ['R', 'D', 'R', 'wait', 'D'];

export interface Step {
  kind: keyof typeof LINES;
  state: State;
  before?: State;
}

const gapOf = ({ hunter, eaters }: State): number =>
  eaters[0] < 0 ? 0 : distance(hunter, eaters[0]);

export function* colourSteps(): Generator<Step> {
  const rocks = range(CELLS).map(() => false);
  let state: State = { rocks, hunter: 0, eaters: [LONE_EATER], waits: 0, brain: 'chase', dice: 1 };
  yield { kind: 'start', state };
  for (const move of STORY) {
    const before = state;
    state = turn(state, move) as State;
    const kind = gapOf(state) > 2 ? 'same' : 'near';
    yield {
      kind: statusOf(state) === 'won' ? 'caught' : move === 'wait' ? 'wait' : kind,
      state,
      before,
    };
  }
}

export function colourDemo(t: Translate<Text>, view: View): Demo<Step> {
  return {
    id: 'colours',
    title: t('demo.title'),
    code: t('demo.code'),
    speed: 0,
    steps: colourSteps,
    caption: ({ kind, state }) => ({
      says: t(`demo.${kind}`),
      line: LINES[kind],
      counters: [[t('apart'), gapOf(state)]],
    }),
    paint: (frame, { state, before }, at) => view.paint(frame, { state, before, at, chess: true }),
  };
}
