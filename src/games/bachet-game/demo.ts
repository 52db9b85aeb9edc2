import { range } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Translate } from '../../core/text.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { bundled, type Layout } from './layout.js';
import { loose, type State } from './rules.js';
import type { Text } from '../../compiled/en/bachet-game.js';
import { paintTable } from './view.js';

interface Table {
  pile: number;
  bundles: number;
}

export interface Step extends Table {
  kind: 'start' | 'tie' | 'loose' | 'none' | 'other' | 'answer' | 'done';
  before: Table;
  /** The matches that this step takes. */
  n: number;
}

const LINES = { start: -1, tie: 0, loose: 1, none: 1, other: 2, answer: 3, done: 4 };

/** Ties the pile into bundles, then shows that every turn of the other side can be answered. */
export function* bundleSteps(state: State): Generator<Step> {
  const size = state.take + 1;
  const random = new Random(state.pile);
  let table = { pile: state.pile, bundles: 0 };
  const step = (kind: Step['kind'], n = 0, tied = 0): Step => {
    const before = table;
    table = { pile: table.pile - n, bundles: table.bundles + tied };
    return { ...table, kind, before, n };
  };
  yield step('start');
  const count = Math.floor((state.pile - (state.last === 'loses' ? 1 : 0)) / size);
  while (table.bundles < count) yield step('tie', 0, 1);
  yield loose(state) ? step('loose', loose(state)) : step('none');
  while (table.bundles) {
    const taken = random.between(1, state.take);
    yield step('other', taken, -1);
    yield step('answer', size - taken);
  }
  yield step('done');
}

export function bundleDemo(t: Translate<Text>, state: State): Demo<Step> {
  const size = state.take + 1;
  return {
    id: 'bundles',
    title: t('demo.title'),
    code: t('demo.code', { size }),
    speed: 0,
    steps: () => bundleSteps(state),
    caption: ({ kind, n, pile, bundles }) => ({
      says:
        kind === 'done'
          ? t(`demo.done.${state.last}`)
          : t(`demo.${kind}`, { n, size, other: size - n }),
      line: LINES[kind],
      counters: [
        [t('left'), pile],
        [t('bundles'), bundles],
      ],
    }),
    paint(frame, step, at) {
      const lay = ({ pile, bundles }: Table): Layout => bundled(frame, { ...state, pile }, bundles);
      const taken = range(step.n).map((n) => step.pile + n);
      const slide = { from: lay(step.before), taken, away: step.kind === 'other', at };
      paintTable(frame, { layout: lay(step), lifted: new Map(), bundleSize: size, slide });
    },
  };
}
