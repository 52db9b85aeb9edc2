/** What is asked of a program. docs/games/python-studio.md has the meaning of each field. */
import * as v from 'valibot';

export const CHECK_LIMITS = {
  checks: 30,
  /** Answers for one run, and the entries of any other list. */
  list: 100,
  /** Characters of one answer, word or call. */
  line: 1000,
  /** Characters that a checked program may print. */
  output: 20_000,
  /** Numbers in a drawing. */
  drawing: 40_000,
  outcomes: 20,
};

const upTo = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
/** People write `[7]` as often as `["7"]`. */
const line = v.union([upTo(CHECK_LIMITS.line), v.pipe(v.number(), v.transform(String))]);
const lines = v.optional(v.pipe(v.array(line), v.maxLength(CHECK_LIMITS.list)));
const output = upTo(CHECK_LIMITS.output);
const flag = v.optional(v.boolean());

const strokeShape = v.strictObject({
  /** x and y in turn, in pixels from the turtle's home. */
  points: v.array(v.pipe(v.number(), v.finite())),
  colour: v.optional(upTo(40)),
  width: v.optional(v.pipe(v.number(), v.finite())),
  /** The area within the points, and not the line through them. */
  fill: flag,
});
export type Stroke = v.InferOutput<typeof strokeShape>;

export const sizeOfDrawing = (strokes: readonly Stroke[]): number =>
  strokes.reduce((sum, { points }) => sum + points.length, 0);

const drawingShape = v.pipe(
  v.array(strokeShape),
  v.check((strokes) => sizeOfDrawing(strokes) <= CHECK_LIMITS.drawing),
);

/** How the program is run. */
const trial = {
  input: lines,
  call: v.optional(upTo(CHECK_LIMITS.line)),
  seed: v.optional(line),
};

/** All that are given must hold. */
const expectations = {
  prints: v.optional(v.union([output, line])),
  oneOf: v.optional(v.pipe(v.array(v.union([output, line])), v.maxLength(CHECK_LIMITS.outcomes))),
  includes: lines,
  excludes: lines,
  gives: v.optional(v.union([output, line])),
  /** The model, or a program that draws it. */
  draws: v.optional(v.union([drawingShape, output])),
  uses: lines,
  avoids: lines,
};

export const checkShape = v.strictObject({
  ...trial,
  ...expectations,
  exact: flag,
  anywhere: flag,
  hidden: flag,
});
export type Check = v.InferOutput<typeof checkShape>;

export const checksShape = v.pipe(v.array(checkShape), v.maxLength(CHECK_LIMITS.checks));

/** It looks at what the program does, and not only at how it is written. */
export function isRun({ prints, gives, draws, oneOf, includes, excludes }: Check): boolean {
  const lists = [oneOf, includes, excludes];
  return (prints ?? gives ?? draws) !== undefined || lists.some((list) => list?.length);
}

export function expectsSomething(check: Check): boolean {
  return isRun(check) || !!check.uses?.length || !!check.avoids?.length;
}

/**
 * The part of the mark, from 0 to 1. How a program is written counts only once it does something
 * right, since an empty one avoids everything.
 */
export function shareOf(checks: readonly Check[], passed: readonly boolean[]): number {
  const works = !checks.some(isRun) || checks.some((check, n) => passed[n] && isRun(check));
  return works ? passed.filter(Boolean).length / checks.length : 0;
}
