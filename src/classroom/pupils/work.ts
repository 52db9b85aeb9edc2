/** One pupil's work on one lesson. */
import * as v from 'valibot';
import { feedbackShape, keyPairShape, type KeyPair } from './feedback.js';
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
  /** When a code was last made. */
  handedIn: v.optional(v.number()),
  /** The pupil is asking for help. */
  stuck: v.optional(v.boolean()),
  /** They open the teacher's feedback. Codes carry the public half of the first. */
  keyPairs: v.optional(v.array(keyPairShape)),
  feedback: v.optional(feedbackShape),
});
export type Work = v.InferOutput<typeof currentShape>;

/** Format 2 kept each of these by the task's place. */
export const workByPlaceShape = v.object({
  attempts: v.record(v.string(), storedAttemptShape),
  tried: v.optional(v.record(v.string(), v.array(v.string()))),
  deals: v.optional(v.record(v.string(), count)),
});

function upgradedWork(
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

/** Which side's attempt counts. Nothing where each has a new answer of its own. */
function sideThatCounts(
  base: TaskWork | undefined,
  [first, second]: TaskWork[],
  counts?: 'best' | 'latest',
): TaskWork | undefined {
  const answerOf = (work?: TaskWork): string =>
    JSON.stringify([work?.attempt?.moves, work?.attempt?.answer, work?.attempt?.files]);
  if (!first.attempt && !second.attempt)
    return second.tried.length > first.tried.length ? second : first;
  if (counts === 'best' && first.attempt && second.attempt) {
    return compareAttempts(first.attempt, second.attempt) < 0 ? second : first;
  }
  if ([first, base].some((other) => answerOf(other) === answerOf(second))) return first;
  if (answerOf(base) === answerOf(first) || !first.attempt) return second;
  return second.attempt ? undefined : first;
}

/** `kept`, with the tries and the deals of both. */
export function withTriesOf(kept: TaskWork, [first, second]: TaskWork[]): TaskWork {
  const deal = first.dealtTo === second.dealtTo ? Math.max(first.deal, second.deal) : kept.deal;
  return { ...kept, deal, tried: [...new Set([...second.tried, ...first.tried])] };
}

/** Each once, in the order given. */
export function allKeys(...lists: (readonly KeyPair[] | undefined)[]): KeyPair[] {
  return [
    ...new Map(lists.flatMap((list = []) => list).map((pair) => [pair.public, pair])).values(),
  ];
}

export const isUntouched = ({ tasks }: Work): boolean =>
  Object.values(tasks).every(({ attempt, tried }) => !attempt && !tried.length);

/** Whoever goes on working after taking a code has not finished. */
export const isHandedIn = ({ handedIn, tasks }: Work): boolean =>
  !!handedIn && Object.values(tasks).every(({ at = 0 }) => at <= handedIn);

/** Task by task. Two pupils' work is never mixed, and neither of two new answers is dropped unasked. */
export function mergeWork(
  base: Work | undefined,
  first: Work,
  second: Work,
): { value: Work; clean: boolean } {
  const both = [first, second];
  const allFirst = both.every(({ round }) => round.startsWith(FIRST_ROUND));
  const [name, otherName] = both.map((work) => nameKey(work.name));
  const oneName = !name || !otherName || name === otherName;
  if (first.round !== second.round && !(allFirst && oneName)) {
    if (allFirst && isUntouched(first)) return { value: second, clean: true };
    return { value: first, clean: isUntouched(second) };
  }
  const tasks = { ...second.tasks, ...first.tasks };
  let clean = true;
  for (const key of Object.keys(first.tasks).filter((key) => second.tasks[key])) {
    const task = both.flatMap(({ lesson }) => lesson.tasks).find(({ id }) => id === taskIdIn(key));
    const sides = both.map((work) => work.tasks[key]);
    const kept = sideThatCounts(base?.tasks[key], sides, task && modelOf(task).counts(task));
    clean &&= !!kept;
    tasks[key] = withTriesOf(kept ?? sides[0], sides);
  }
  const value = { ...first, name: first.name || second.name, tasks };
  if ((second.handedIn ?? 0) > (first.handedIn ?? 0)) value.handedIn = second.handedIn;
  if (base && first.stuck === base.stuck && second.stuck !== base.stuck) value.stuck = second.stuck;
  if (second.keyPairs) value.keyPairs = allKeys(first.keyPairs, second.keyPairs);
  if ((second.feedback?.made ?? 0) > (first.feedback?.made ?? 0)) value.feedback = second.feedback;
  return { value, clean };
}
