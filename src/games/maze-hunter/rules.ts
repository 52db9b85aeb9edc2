import type { Rules } from '../../core/rules.js';
import { deal } from './logic/deal.js';
import { options, type Options } from './logic/options.js';
import { MOVES } from './logic/search.js';
import { startIn, statusOf, step, type State } from './logic/step.js';
import { parseWorld } from './logic/world.js';

export type { Options, State };

export const rules: Rules<State, Options> = {
  options,
  deal,
  start: (puzzle) => startIn(parseWorld(puzzle)),
  legalMoves: (state) => MOVES.filter((move) => step(state, move)),
  play: step,
  status: statusOf,
  measure: () => 'moves',
};
