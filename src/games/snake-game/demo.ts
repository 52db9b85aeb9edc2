import type { Direction } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { isShortCut, loopRoute, onLoop } from './logic/loop.js';
import { opening, rules, wayTo, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/snake-game.js';
import { paintField } from './view.js';

export interface Step {
  kind: 'start' | 'follow' | 'cut' | 'eat' | 'done';
  state: State;
  previous: State;
  /** The way to the food, of which `taken` cells are behind the head. */
  route: number[];
  taken: number;
  ticks: number;
}

const LINES = { start: 0, follow: 3, cut: 2, eat: 4, done: 4 };

/** Flies on from the game's position if that lies on the loop, else from a fresh, even board. */
export function* pilotSteps(game: State, options: Options): Generator<Step> {
  const size = game.size - (game.size % 2);
  let state =
    rules.status(game) === 'playing' && onLoop(game)
      ? game
      : rules.start(opening(size, new Random(game.random)), options);
  let route = loopRoute(state);
  let taken = 0;
  yield { kind: 'start', state, previous: state, route, taken, ticks: 0 };
  for (let ticks = 1; state.food >= 0; ticks++) {
    const previous = state;
    const from = state.body[0];
    const to = route[taken++];
    state = rules.play(state, wayTo(state, from, to) as Direction) as State;
    let kind: Step['kind'] = isShortCut(from, to, size) ? 'cut' : 'follow';
    if (to === previous.food) {
      kind = state.food < 0 ? 'done' : 'eat';
      route = state.food < 0 ? [] : loopRoute(state);
      taken = 0;
    }
    yield { kind, state, previous, route, taken, ticks };
  }
}

export function pilotDemo(t: Translate<Text>, game: State, options: Options): Demo<Step> {
  return {
    id: 'autopilot',
    title: t('demo.title'),
    code: t('demo.code'),
    speed: 4,
    steps: () => pilotSteps(game, options),
    caption: ({ kind, state, ticks }) => ({
      says: kind === 'start' && game.size % 2 ? t('demo.odd') : t(`demo.${kind}`),
      line: LINES[kind],
      counters: [
        [t('length'), state.body.length],
        [t('steps'), ticks],
      ],
    }),
    paint(frame, { state, previous, route, taken }, since, ms) {
      const phase = (): number => frame.progress(since, ms);
      paintField(frame, { state, previous, phase, route: route.slice(taken), loop: true });
    },
  };
}
