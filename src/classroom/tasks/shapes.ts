/** What every kind of task shares. */
import * as v from 'valibot';
import { missShape } from '../../coding/exercise/outcome.js';
import { LIMITS } from '../lesson/limits.js';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const upTo = (max: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(max));
export const textUpTo = (max: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(max));

/** A board. It is a position, never a seed, so that it stays the same in every release. */
export const position = {
  tag: v.string(),
  options: v.record(v.string(), v.string()),
  puzzle: v.string(),
};
export type Position = v.InferOutput<v.ObjectSchema<typeof position, undefined>>;

/** With the options in one order, whichever they were set in. */
export function positionParts({ tag, options }: Position): unknown[] {
  return [tag, Object.entries(options).sort()];
}

export const taskWords = {
  title: v.optional(textUpTo(LIMITS.title)),
  prompt: v.optional(textUpTo(LIMITS.instructions)),
  /** It does not count towards the mark. */
  optional: v.optional(v.boolean()),
};

/** The id stays when the task is moved, reworded or corrected. */
export const anyTask = {
  id: textUpTo(100),
  ...taskWords,
  /** The prompt is from before Markdown, and its signs stay as they are. */
  plain: v.optional(v.boolean()),
  /** It stands with the prompt. `text` is for those who cannot see it. */
  picture: v.optional(
    v.object({
      data: v.pipe(textUpTo(LIMITS.picture), v.regex(/^data:image\/(png|jpeg|webp);base64,/)),
      text: textUpTo(LIMITS.answer),
    }),
  ),
  /** What it weighs in the mark, if not 1. */
  points: v.optional(v.pipe(upTo(LIMITS.points), v.minValue(1))),
};

/** A pupil's piece of work on one task. `solved` is a claim, which the teacher's check tests. */
export const attemptShape = v.object({
  moves: v.array(v.string()),
  solved: v.boolean(),
  hints: count,
  time: count,
  /** Typed words, a choice's id, a program, or a project. */
  answer: v.optional(v.string()),
  /** A program's other files, where they differ from the starter's, and its path, if that does. */
  files: v.optional(v.record(v.string(), v.nullable(v.string()))),
  main: v.optional(v.string()),
  /** What a ready lesson's program was written in. */
  language: v.optional(textUpTo(20)),
  /** The choice as the pupil read it. */
  words: v.optional(textUpTo(LIMITS.answer)),
  /** Which attempt this is, from 1, and how many there were. */
  ...v.entriesFromList(['number', 'tries'], v.optional(count)),
  /** Whose own puzzles these are, and which of them it was, from 0. */
  dealtTo: v.optional(textUpTo(200)),
  deal: v.optional(count),
  ...v.entriesFromList(['undos', 'unaided'], v.optional(count)),
});
export type Attempt = v.InferOutput<typeof attemptShape>;

export const NO_MOVES = { moves: [], hints: 0, time: 0 };

/** What a check finds out about an attempt. */
export const findings = {
  /** Null where it is for the teacher to say. */
  passed: v.nullable(v.boolean()),
  /** The part of the task's points, from 0 to 1, where it is not all or nothing. */
  share: v.optional(v.number()),
  /** Stands for the checks that a program was given. */
  checkedBy: v.optional(v.string()),
  /** The first check that a program fails, by its place, and why. */
  slip: v.optional(v.object({ check: count, miss: v.optional(missShape) })),
  /** The moves that count against par, or the steps or checks that were right. */
  count: v.optional(v.number()),
  ...v.entriesFromList(['par', 'score'], v.nullish(v.number())),
  stars: v.optional(count),
  /** The pupil's own puzzle. */
  puzzle: v.optional(v.string()),
  /** Compared in order, the greater being the better attempt. */
  merits: v.optional(v.array(v.number())),
};

export const checkedShape = v.object({ ...attemptShape.entries, ...findings });
export type CheckedAttempt = v.InferOutput<typeof checkedShape>;

/** With whatever the pupil's device found out. */
export type RatedAttempt = Attempt & Partial<CheckedAttempt>;

/** The part of the task's points that an attempt has earned. */
export const shareIn = (attempt?: { share?: number; passed?: boolean | null }): number =>
  attempt?.share ?? Number(attempt?.passed ?? 0);

/** Above 0 if `a` is the better. */
export function compareMerits(a: readonly number[], b: readonly number[]): number {
  return a.map((merit, n) => merit - (b[n] ?? 0)).find(Boolean) ?? 0;
}
