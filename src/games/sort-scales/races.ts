/** Demos that compare the five sorts. */
import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { paintGrowth, paintRace, type Curve, type Lane } from './charts.js';
import { SORT_NAMES, SORTS, weighingsOf, type SortStep } from './logic/sorts.js';
import type { Text } from '../../compiled/en/sort-scales.js';

type T = Translate<Text>;

export const BARS = 200;
const SIZES = range(21).map((n) => n * 10);

export function shuffled(count: number, seed: string): number[] {
  return new Random(seed).shuffle(range(count).map((n) => n + 1));
}

function nextWeighing(sorting: Iterator<SortStep, void>): readonly number[] | undefined {
  for (let step = sorting.next(); !step.done; step = sorting.next()) {
    if (step.value.weighed) return step.value.weighed;
  }
  return undefined;
}

/** In each step, every sort that is not done makes one weighing. */
function* raceSteps(t: T, weights: readonly number[]): Generator<Lane[]> {
  const rows = SORT_NAMES.map(() => [...weights]);
  const sortings = SORT_NAMES.map((name, index) => SORTS[name](rows[index]));
  const lanes = SORT_NAMES.map((name, index): Lane => ({
    name: t(`${name}.title`),
    row: rows[index],
    count: 0,
  }));
  yield lanes;
  while (lanes.some(({ rank }) => !rank)) {
    const rank = lanes.filter((lane) => lane.rank).length + 1;
    lanes.forEach((lane, index) => {
      lane.weighed = nextWeighing(sortings[index]);
      if (lane.weighed) lane.count++;
      else lane.rank ??= rank;
    });
    yield lanes;
  }
}

export function raceDemo(
  t: T,
  id: string,
  title: string,
  speed: number,
  weights: () => readonly number[],
): Demo<Lane[]> {
  return {
    id,
    title,
    speed,
    code: t('race.code'),
    steps: () => raceSteps(t, weights()),
    caption(lanes) {
      const first = lanes.find(({ rank }) => rank === 1);
      return {
        says: first ? t('race.won', { name: first.name, n: first.count }) : t('race.start'),
        line: first ? 1 : 0,
        counters: [
          [t('opt.parcels'), lanes[0].row.length],
          [t('moves'), Math.max(...lanes.map(({ count }) => count))],
        ],
      };
    },
    paint: (frame, lanes) => paintRace(frame, lanes),
  };
}

function* growthSteps(t: T, seed: string): Generator<Curve[]> {
  const curves = SORT_NAMES.map((name): Curve => ({ name: t(`${name}.title`), counts: [] }));
  for (const size of SIZES) {
    const weights = shuffled(size, seed);
    SORT_NAMES.forEach((name, index) => curves[index].counts.push(weighingsOf(name, weights)));
    yield curves;
  }
}

export function growthDemo(t: T, seed: string): Demo<Curve[]> {
  return {
    id: 'growth',
    title: t('growth.title'),
    code: t('growth.code'),
    steps: () => growthSteps(t, seed),
    caption(curves) {
      const at = curves[0].counts.length - 1;
      const rows = curves.map(({ name, counts }) => [name, counts[at >> 1], counts[at]]);
      return {
        says: t(at === SIZES.length - 1 ? 'growth.end' : 'growth.start'),
        line: at ? 1 : 0,
        counters: [[t('opt.parcels'), SIZES[at]]],
        figures: { rows: [[t('opt.parcels'), SIZES[at >> 1], SIZES[at]], ...rows] },
      };
    },
    paint: (frame, curves) => paintGrowth(frame, curves, SIZES, [t('opt.parcels'), t('moves')]),
  };
}
