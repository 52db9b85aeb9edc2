import { flag, text, type OptionsOf } from '../../../core/options.js';
import type { Setup } from '../../../core/rules.js';
import { LIMITS } from '../../runtime/limits.js';
import { FILES_LIMIT_MB, LONGEST_PATH } from '../../project/files.js';

/** What gives a tag its program. */
export const SOURCE_OPTIONS = {
  program: text(LIMITS.program),
  main: text(LONGEST_PATH),
  // Base64 makes three bytes into four characters.
  files: text(FILES_LIMIT_MB * 1_400_000),
};

const options = { ...SOURCE_OPTIONS, inspect: flag({ live: true }) };
export type Options = OptionsOf<typeof options>;

/** A tool: the rules are whatever its program says. */
export const rules: Setup<Options> = { options };
