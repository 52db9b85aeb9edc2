import { finish } from '../../core/search.js';
import type { Translate } from '../../core/text.js';
import type { Frame } from '../../shell/canvas/frame.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { shapeOf, type Digits } from './logic/shape.js';
import { reason, type Moment, type Step } from './logic/techniques.js';
import type { State } from './rules.js';
import { solutionOf, wrongCells } from './solver.js';
import type { Text } from '../../compiled/en/sudoku-game.js';
import type { Scene } from './view.js';

type Shown = Moment | { digits: Digits; step?: undefined };

const LINES = {
  last: 0,
  hidden: 0,
  naked: 0,
  locked: 1,
  nakedSet: 2,
  hiddenSet: 2,
  wing: 3,
  trial: 4,
};

/** Solves on from the player's board, or from the givens if that is full or has a mistake. */
function* lesson(state: State): Generator<Shown> {
  const solution = finish(solutionOf(state));
  const usable = state.digits.includes(0) && !wrongCells(state, solution).length;
  yield* reason(shapeOf(state), usable ? state.digits : state.givens, solution);
  yield { digits: solution };
}

export function logicDemo(
  t: Translate<Text>,
  state: State,
  words: (step: Step) => string,
  paint: (frame: Frame, scene: Omit<Scene, 'fruit'>) => void,
): Demo<Shown> {
  return {
    id: 'logic',
    title: t('demo.title'),
    code: t('demo.code'),
    speed: 0,
    steps: () => lesson(state),
    caption: ({ step, digits }) => ({
      says: step ? words(step) : t('demo.done'),
      line: step && LINES[step.technique],
      counters: [[t('blanks'), digits.filter((digit) => !digit).length]],
    }),
    paint(frame, shown) {
      const moment = shown.step && shown;
      paint(frame, { state: { ...state, digits: shown.digits }, moment, candidates: true });
    },
  };
}
