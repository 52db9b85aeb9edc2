import { CounterView } from '../../../../games/sort-scales/view.js';
import type { State } from '../../../challenges/families/sort.js';
import type { View } from './view.js';

/** Places count from 0, as programs do. The pupil sees the weights, which the program cannot. */
export function sortView(): View<State> {
  const view = new CounterView();
  return (frame, { state, previous, at, ms }) =>
    view.paint(frame, {
      ...state,
      before: previous,
      at,
      ms,
      tags: state.row.map((_, place) => String(place)),
      lit: state.pans,
    });
}
