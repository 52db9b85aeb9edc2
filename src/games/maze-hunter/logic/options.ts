import { choice, int, type OptionsOf, type OptionValues } from '../../../core/options.js';
import { BUILDER_NAMES } from '../../../maze/build.js';
import { LEVEL_COUNT } from './world.js';

const sized = { when: ({ mode }: OptionValues) => mode !== 'expedition' };

export const options = {
  mode: choice(['coins', 'classic', 'big', 'expedition']),
  level: int('next', 1, LEVEL_COUNT, { when: ({ mode }) => mode === 'expedition' }),
  builder: choice(BUILDER_NAMES),
  cols: int('auto', 5, 201, sized),
  rows: int('auto', 5, 201, sized),
};
export type Options = OptionsOf<typeof options>;
