import * as v from 'valibot';
import { anyTask, textUpTo, upTo } from '../shapes.js';
import type { TaskModel } from '../task-kind.js';

/** Characters. The largest maze for a program fits, with a space between its tiles. */
export const LONGEST_MAZE = 100_000;

export const codeShape = v.object({
  ...anyTask,
  kind: v.literal('code'),
  challenge: v.string(),
  /** The teacher's own maze. The challenge is then its family. */
  maze: v.optional(textUpTo(LONGEST_MAZE)),
  stars: upTo(3),
  /** Pupils see blocks only, where the challenge has any. */
  hidePython: v.optional(v.boolean()),
});
export type CodeTask = v.InferOutput<typeof codeShape>;

/** A code-lab challenge. */
export const code: TaskModel<CodeTask> = {
  counts: () => 'best',
  substance: ({ challenge, maze }) => (maze ? [challenge, maze] : [challenge]),
  response: (_, { stars = 0 }) => `${stars}/3`,
  outgrowsReport: () => 'always',
};
