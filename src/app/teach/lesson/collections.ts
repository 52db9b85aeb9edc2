import * as v from 'valibot';
import { Collection, keepOurs } from '../../../storage/collection.js';
import { count } from '../../../storage/schema.js';
import { attemptShape, givenMarksShape, lessonShape, taskShape } from '../codes/shapes.js';

/** A teacher's lessons. */
export const lessons = new Collection({
  kind: 'lesson',
  owner: 'device',
  shape: v.object({ lesson: lessonShape }),
  merge: 'both',
});

/** By fingerprint, each set of tasks that was given out or has results. */
export const lessonVersions = new Collection({
  kind: 'lesson-version',
  owner: 'device',
  shape: lessonShape,
  merge: keepOurs,
});

/** By a lesson's fingerprint, its handed-in codes, each under its hash. */
export const handIns = new Collection({
  kind: 'handins',
  owner: 'device',
  shape: v.record(v.string(), v.string()),
  merge: (here, imported) => ({ ...imported, ...here }),
});

/** By a lesson's fingerprint. */
export const givenMarks = new Collection({
  kind: 'given-marks',
  owner: 'device',
  shape: givenMarksShape,
  merge: (here, imported) => ({ ...imported, ...here }),
});

/** By a lesson's row, the task in its editor's form, and the one that it is to replace. */
export const taskDrafts = new Collection({
  kind: 'task-draft',
  owner: 'device',
  shape: v.object({ task: taskShape, replacing: v.optional(taskShape) }),
  merge: keepOurs,
});

/** By a lesson's fingerprint, what was pasted but not yet checked. */
export const pastedCodes = new Collection({
  kind: 'pasted-codes',
  owner: 'device',
  shape: v.string(),
  merge: keepOurs,
});

/** The round of a lesson's first pupil begins with this. "Start afresh" makes one that does not. */
export const FIRST_ROUND = 'first';

/** With what the pupil's device worked out, which the teacher's does not take on trust. */
const storedAttempt = v.object({
  ...attemptShape.entries,
  passed: v.nullish(v.boolean()),
  ...v.entriesFromList(['par', 'score'], v.nullish(v.number())),
  ...v.entriesFromList(['count', 'stars'], v.optional(count)),
  puzzle: v.optional(v.string()),
  /** A school's system had room for its mark alone. */
  shortened: v.optional(v.boolean()),
});
export type StoredAttempt = v.InferOutput<typeof storedAttempt>;

export const workShape = v.object({
  lesson: lessonShape,
  name: v.string(),
  /** One pupil's turn at the device. It is part of each task's slot name. */
  round: v.string(),
  /** The best finished attempt at each task, by its index. */
  attempts: v.record(v.string(), storedAttempt),
  /** Likewise the ids of all attempts, and which of the pupil's own puzzles is on the board. */
  tried: v.optional(v.record(v.string(), v.array(v.string()))),
  deals: v.optional(v.record(v.string(), count)),
});
export type StoredWork = v.InferOutput<typeof workShape>;

/** Two pupils' work is never mixed. */
function mergeWork(here: StoredWork, imported: StoredWork): StoredWork {
  const untouched = !here.name && !Object.keys(here.attempts).length;
  if (untouched && here.round.startsWith(FIRST_ROUND)) return imported;
  if (here.round !== imported.round || here.name !== imported.name) return here;
  const better = Object.entries(imported.attempts).filter(
    ([task, { solved }]) => !here.attempts[task] || (solved && !here.attempts[task].solved),
  );
  return { ...here, attempts: { ...here.attempts, ...Object.fromEntries(better) } };
}

/** By a lesson's fingerprint, a pupil's work on it. */
export const pupilWork = new Collection({
  kind: 'work',
  owner: 'player',
  shape: workShape,
  merge: mergeWork,
});
