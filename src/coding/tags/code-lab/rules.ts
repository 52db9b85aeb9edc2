import { choice, text, type OptionsOf } from '../../../core/options.js';
import type { Setup } from '../../../core/rules.js';
import { LIMITS } from '../../runtime/limits.js';
import { EXERCISE_IDS } from '../../challenges/challenges.js';

const live = true;

const options = {
  /** `auto` is where the pupil left off. */
  challenge: choice(['auto', ...EXERCISE_IDS]),
  editor: choice(['auto', 'blocks', 'python'], { live }),
  /** `auto` leaves it to whoever is at the tag. */
  python: choice(['auto', 'shown', 'hidden'], { live }),
  program: text(LIMITS.program, { live }),
  /** The same program as blocks, in JSON. */
  blocks: text(LIMITS.program, { live }),
};
export type Options = OptionsOf<typeof options>;

export const rules: Setup<Options> = { options };
