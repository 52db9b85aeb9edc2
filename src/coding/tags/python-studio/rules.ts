import type { OptionsOf } from '../../../core/options.js';
import type { Setup } from '../../../core/rules.js';
import { SOURCE_OPTIONS } from '../python-game/rules.js';

export type Options = OptionsOf<typeof SOURCE_OPTIONS>;

/** A tool: the rules are whatever its program says. */
export const rules: Setup<Options> = { options: SOURCE_OPTIONS };
