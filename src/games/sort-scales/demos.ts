import { range } from '../../core/grid.js';
import type { Phrase, Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import type { Pair } from './logic/order.js';
import { SORT_NAMES, SORTS, type SortName } from './logic/sorts.js';
import { BARS, growthDemo, raceDemo, shuffled } from './races.js';
import { letterOf, rules, type State } from './rules.js';
import { poseOf, resultOf, sceneOf } from './scene.js';
import { advise, boundOf } from './solver.js';
import type { CounterView, Scene } from './view.js';
import type { Text } from '../../compiled/en/sort-scales.js';

type T = Translate<Text>;
type Words = (phrase: Phrase) => string;

interface Step {
  scene: Omit<Scene, 'at' | 'ms'>;
  says: string;
  line: number;
  count: number;
  weighed?: Pair;
}

const SLOWEST_MS = 700;

function* sortSteps(t: T, text: Words, name: SortName, start: State): Generator<Step> {
  const { weights } = start;
  const parcelOf = (weight: number): number => weights.indexOf(weight);
  const row = [...weights];
  let scene: Step['scene'] = { ...sceneOf(t, start), before: poseOf(start), weights };
  let count = 0;
  yield { scene, count, line: 0, says: t(`${name}.idea`) };
  for (const { line, span, weighed, moved = 0 } of SORTS[name](row)) {
    const before = { row: scene.row, pans: scene.pans, tilt: scene.tilt };
    const parcels = row.map(parcelOf);
    const faded = parcels.filter((_, place) => place < span[0] || place >= span[1]);
    scene = { ...scene, before, row: parcels, faded };
    if (weighed) {
      const pans: Pair = [parcelOf(weighed[0]), parcelOf(weighed[1])];
      const tilt = Math.sign(weighed[1] - weighed[0]);
      scene = { ...scene, pans, tilt, lit: pans };
      yield { scene, line, count: ++count, weighed: pans, says: text(resultOf({ pans, tilt })) };
    } else {
      yield {
        scene,
        line,
        count,
        says: t('placed', { a: letterOf(parcelOf(moved)), n: row.indexOf(moved) + 1 }),
      };
    }
  }
  const rest = { row: scene.row, pans: [], tilt: 0 };
  yield {
    scene: { ...scene, ...rest, before: rest, faded: [], lit: [] },
    count,
    line: 3,
    says: t('sorted', { n: count }),
  };
}

/** The game as the hints play it. */
function* hintSteps(t: T, text: Words, start: State): Generator<Step> {
  const stepOf = (state: State, before: State, says: string, line: number): Step => ({
    scene: { ...sceneOf(t, state), before: poseOf(before) },
    count: state.weighings.length,
    says,
    line,
  });
  yield stepOf(start, start, t(`goal.${start.mode}`), 0);
  for (let state = start; !state.won;) {
    const { move, why, marks } = advise(state);
    const next = rules.play(state, move) as State;
    const weighing = next.weighings[state.weighings.length];
    if (weighing) {
      const choosing = stepOf(state, state, text(why), 0);
      yield { ...choosing, scene: { ...choosing.scene, lit: marks } };
    }
    yield stepOf(
      next,
      state,
      text(weighing ? resultOf(weighing) : why),
      weighing && !next.won ? 1 : 2,
    );
    state = next;
  }
}

export function demosOf(t: T, text: Words, view: CounterView, start: State, seed: string): Demo[] {
  const onCounter = (
    id: string,
    title: string,
    code: string,
    steps: () => Generator<Step>,
  ): Demo<Step> => ({
    id,
    title,
    code,
    steps,
    speed: 1,
    caption: ({ says, line, count }) => ({
      says,
      line,
      counters: [
        [t('moves'), count],
        [t('par'), boundOf(start)],
      ],
    }),
    paint: (frame, { scene }, at, ms) =>
      view.paint(frame, { ...scene, at, ms: Math.min(ms, SLOWEST_MS) }),
  });
  const { mode, weights } = start;
  const best = {
    ...onCounter('best', t(`best.${mode}`), t(`best.${mode}.code`), () =>
      hintSteps(t, text, start),
    ),
    speed: 0,
  };
  if (mode !== 'sort') return [best];
  const sortDemo = (name: SortName): Demo<Step> => ({
    ...onCounter(name, t(`${name}.title`), t(`${name}.code`), () =>
      sortSteps(t, text, name, start),
    ),
    forecast() {
      const pairs = range(weights.length).flatMap((a) =>
        range(weights.length)
          .slice(a + 1)
          .map((b) => [a, b]),
      );
      return {
        asks: `${t(`${name}.idea`)} ${t('whichPair')}`,
        choices: pairs.map((pair) => pair.map(letterOf).join(' ')),
        chosen: ({ weighed }) =>
          weighed && pairs.findIndex((pair) => pair.every((each) => weighed.includes(each))),
      };
    },
  });
  return [
    ...SORT_NAMES.map(sortDemo),
    raceDemo(t, 'race', t('race.parcels'), 2, () => weights),
    raceDemo(t, 'bars', t('race.bars', { n: BARS }), 6, () => shuffled(BARS, seed)),
    growthDemo(t, seed),
    best,
  ];
}
