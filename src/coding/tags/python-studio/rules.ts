import { text, type OptionsOf } from '../../../core/options.js';
import type { Setup } from '../../../core/rules.js';
import { SOURCE_OPTIONS } from '../python-game/rules.js';

const options = { ...SOURCE_OPTIONS, checks: text(2_000_000) };
export type Options = OptionsOf<typeof options>;

/** A tool: the rules are whatever its program says. */
export const rules: Setup<Options> = { options };
