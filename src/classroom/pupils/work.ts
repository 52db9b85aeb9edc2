/** One pupil's work on one lesson. */
import * as v from 'valibot';
import { upgradedAttempt } from '../lesson/format-2.js';
import { lessonShape, type Lesson } from '../lesson/lesson.js';
import { modelOf, taskIdIn, workKey } from '../tasks/kinds.js';
import { attemptShape, compareMerits, count, findings } from '../tasks/shapes.js';
import { nameKey } from './names.js';

/** With what the pupil's device worked out, which the teacher's does not take on trust. */
export const storedAttemptShape = v.object({
  ...attemptShape.entries,
  ...findings,
  passed: v.nullish(v.boolean()),
  /** A school's system had room for its mark alone. */
  shortened: v.optional(v.boolean()),
});
export type StoredAttempt = v.InferOutput<typeof storedAttemptShape>;

export const taskWorkShape = v.object({
  /** The finished attempt that counts. */
  attempt: v.optional(storedAttemptShape),
  /** When that was last set or taken back. */
  at: v.optional(v.number()),
  /** Under a school's system: what `at` was when a code last carried the attempt. */
  sent: v.optional(v.number()),
  /** The ids of all attempts. */
  tried: v.array(v.string()),
  /** Whose own puzzles are dealt, and which of them is on the board. */
  dealtTo: v.string(),
  deal: count,
  /** Where a tag keeps the attempt that is under way. */
  slot: v.string(),
});
export type TaskWork = v.InferOutput<typeof taskWorkShape>;

/** The round of a lesson's first pupil begins with this. "Start afresh" makes one that does not. */
export const FIRST_ROUND = 'first';

const common = {
  lesson: lessonShape,
  name: v.string(),
  /** One pupil's turn at the device. */
  round: v.string(),
};

const currentShape = v.object({
  ...common,
  /** Tells this pupil from another of the same name. */
  pupil: v.optional(v.string()),
  /** When the lesson was started afresh. Nothing from before that is this pupil's. */
  since: v.optional(v.number()),
  /** By work key. Work on a task that is no longer in the lesson stays, in case it comes back. */
  tasks: v.record(v.string(), taskWorkShape),
  /** Under a school's system: it has been told of this round. */
  reported: v.optional(v.boolean()),
});
export type Work = v.InferOutput<typeof currentShape>;

/** Format 2 kept each of these by the task's place. */
export const workByPlaceShape = v.object({
  attempts: v.record(v.string(), storedAttemptShape),
  tried: v.optional(v.record(v.string(), v.array(v.string()))),
  deals: v.optional(v.record(v.string(), count)),
});

export function upgradedWork(
  { tasks, fingerprint }: Lesson,
  round: string,
  { attempts, tried, deals }: v.InferOutput<typeof workByPlaceShape>,
): Work['tasks'] {
  const entries = tasks.map((task, place): [string, TaskWork] => [
    workKey(task),
    {
      attempt: attempts[place] && upgradedAttempt(task, place, attempts[place])[1],
      tried: tried?.[place] ?? [],
      dealtTo: String(place),
      deal: deals?.[place] ?? 0,
      slot: `lesson-${fingerprint}-${round}-${place}`,
    },
  ]);
  return Object.fromEntries(entries);
}

const oldShape = v.pipe(
  v.object({ ...common, ...workByPlaceShape.entries }),
  v.transform(({ lesson, name, round, ...byPlace }): Work => {
    return { lesson, name, round, tasks: upgradedWork(lesson, round, byPlace) };
  }),
);

export const workShape: v.GenericSchema<unknown, Work> = v.union([currentShape, oldShape]);

/** Above 0 if `a` is the better. Without both sets of merits, only the outcomes can be compared. */
export function compareAttempts(a: StoredAttempt, b: StoredAttempt): number {
  const outcome = ({ passed, solved }: StoredAttempt): number[] =>
    [passed ?? solved, solved].map(Number);
  return a.merits && b.merits
    ? compareMerits(a.merits, b.merits)
    : compareMerits(outcome(a), outcome(b));
}

function mergedTask(later: TaskWork, earlier: TaskWork, counts?: 'best' | 'latest'): TaskWork {
  const order = ({ at = 0, attempt, tried }: TaskWork): number[] => [
    at,
    Number(!!attempt),
    tried.length,
  ];
  const byMerit =
    counts === 'best' &&
    later.attempt &&
    earlier.attempt &&
    compareAttempts(later.attempt, earlier.attempt);
  const kept = (byMerit || compareMerits(order(later), order(earlier))) < 0 ? earlier : later;
  const deal = later.dealtTo === earlier.dealtTo ? Math.max(later.deal, earlier.deal) : kept.deal;
  return { ...kept, deal, tried: [...new Set([...earlier.tried, ...later.tried])] };
}

const isUntouched = ({ tasks }: Work): boolean =>
  Object.values(tasks).every(({ attempt, tried }) => !attempt && !tried.length);

/** Task by task. Nothing if they are two pupils' work, which is never mixed. */
export function mergeWork(later: Work, earlier: Work): Work | undefined {
  const both = [later, earlier];
  const allFirst = both.every(({ round }) => round.startsWith(FIRST_ROUND));
  const [name, otherName] = both.map((work) => nameKey(work.name));
  const oneName = !name || !otherName || name === otherName;
  if (later.round !== earlier.round && !(allFirst && oneName)) {
    return isUntouched(earlier) ? later : isUntouched(later) && allFirst ? earlier : undefined;
  }
  const tasks = { ...earlier.tasks, ...later.tasks };
  for (const [key, work] of Object.entries(later.tasks)) {
    const task = both.flatMap(({ lesson }) => lesson.tasks).find(({ id }) => id === taskIdIn(key));
    if (earlier.tasks[key])
      tasks[key] = mergedTask(work, earlier.tasks[key], task && modelOf(task).counts);
  }
  return { ...later, name: later.name || earlier.name, tasks };
}
