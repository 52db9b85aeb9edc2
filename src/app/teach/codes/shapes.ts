/** What travels in codes. Each carries its position, never a seed, unless each pupil gets their own. */
import * as v from 'valibot';
import { count } from '../../../storage/schema.js';

export const LIMITS = {
  tasks: 20,
  title: 100,
  instructions: 2000,
  name: 60,
  choices: 8,
  answer: 500,
};

const textUpTo = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const upTo = (max: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(max));
const moves = v.array(v.string());
const position = { tag: v.string(), options: v.record(v.string(), v.string()), puzzle: v.string() };

export const sharedGameShape = v.object({ ...position, moves: v.optional(moves) });

const anyTask = {
  title: v.optional(textUpTo(LIMITS.title)),
  prompt: v.optional(textUpTo(LIMITS.instructions)),
  /** It does not count towards the mark. */
  optional: v.optional(v.boolean()),
};

export const PASS_BY = ['solved', 'par', 'score', 'stars'] as const;
export const FORMS = ['choice', 'number', 'text'] as const;
export const PREDICTED = ['breadth', 'depth'] as const;

const TASKS = {
  /** The first release had only this kind, and did not name it. */
  game: v.object({
    ...anyTask,
    kind: v.optional(v.literal('game')),
    ...position,
    hints: v.boolean(),
    /** Each pupil gets a puzzle of their own, with these options. */
    own: v.optional(v.boolean()),
    pass: v.optional(v.object({ by: v.picklist(PASS_BY), n: count })),
  }),
  question: v.object({
    ...anyTask,
    kind: v.literal('question'),
    id: v.string(),
    form: v.picklist(FORMS),
    choices: v.pipe(v.array(textUpTo(LIMITS.answer)), v.maxLength(LIMITS.choices)),
    /** Those that are right; for a choice, its place from 0. With none, the teacher marks it. */
    answers: v.optional(v.array(textUpTo(LIMITS.answer))),
    tolerance: v.optional(v.number()),
  }),
  watch: v.object({ ...anyTask, kind: v.literal('watch'), ...position, demo: count }),
  predict: v.object({
    ...anyTask,
    kind: v.literal('predict'),
    puzzle: textUpTo(1000),
    solver: v.picklist(PREDICTED),
    /** How many steps are shown, and how many more the pupil gives. */
    after: upTo(99),
    steps: upTo(9),
  }),
  /** Like `predict`, for one of a game's demos. */
  forecast: v.object({
    ...anyTask,
    kind: v.literal('forecast'),
    ...position,
    demo: count,
    after: upTo(99),
    steps: upTo(9),
  }),
  code: v.object({ ...anyTask, kind: v.literal('code'), challenge: v.string(), stars: upTo(3) }),
  make: v.object({ ...anyTask, kind: v.literal('make'), id: v.string() }),
};

export const taskShape = v.union(Object.values(TASKS));

export const lessonShape = v.object({
  id: v.string(),
  title: textUpTo(LIMITS.title),
  instructions: textUpTo(LIMITS.instructions),
  tasks: v.pipe(v.array(taskShape), v.maxLength(LIMITS.tasks)),
  /** The right answers have been taken out. */
  blanked: v.optional(v.boolean()),
});

/** `solved` is a claim, which the teacher's check confirms or flags. */
export const attemptShape = v.object({
  moves,
  solved: v.boolean(),
  hints: count,
  time: count,
  /** Typed words, a program, or a project. */
  answer: v.optional(v.string()),
  /** Which attempt this is, from 1, and how many there were. */
  ...v.entriesFromList(['number', 'tries'], v.optional(count)),
  /** Which of the pupil's own puzzles it was, from 0. */
  deal: v.optional(count),
  ...v.entriesFromList(['undos', 'unaided'], v.optional(count)),
});

export const handInShape = v.object({
  lesson: v.string(),
  name: textUpTo(LIMITS.name),
  attempts: v.pipe(v.array(v.nullable(attemptShape)), v.maxLength(LIMITS.tasks)),
});

/** By a code's key and a task's place, the marks that a teacher gave. */
export const givenMarksShape = v.record(v.string(), v.boolean());

/** A lesson with its answers and results, for another of the teacher's devices. */
export const teacherFileShape = v.object({
  lesson: lessonShape,
  results: v.array(
    v.object({ lesson: lessonShape, codes: v.array(v.string()), marks: givenMarksShape }),
  ),
});

export type SharedGame = v.InferOutput<typeof sharedGameShape>;
export type KindName = keyof typeof TASKS;
export type TaskOf<K extends KindName> = v.InferOutput<(typeof TASKS)[K]>;
export type Task = TaskOf<KindName>;
export type Lesson = v.InferOutput<typeof lessonShape>;
export type Attempt = v.InferOutput<typeof attemptShape>;
export type HandIn = v.InferOutput<typeof handInShape>;
export type TeacherFile = v.InferOutput<typeof teacherFileShape>;
