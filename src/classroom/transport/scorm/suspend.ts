/** A pupil's work in the 4,096 characters of `cmi.suspend_data`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Lesson } from '../../lesson/lesson.js';
import { taskWorkShape, workByPlaceShape, type TaskWork, type Work } from '../../pupils/work.js';
import { workKey } from '../../tasks/kinds.js';

/** One is left for `Lms` to add a space. */
export const SUSPEND_LIMIT = 4095;

const suspendedShape = v.object({
  round: v.string(),
  tasks: v.record(v.string(), taskWorkShape),
});
export type Suspended = v.InferOutput<typeof suspendedShape>;

const encode = (work: Suspended): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(work))), true));

/** Enough to keep the mark. */
function shortened(work: TaskWork): TaskWork {
  if (!work.attempt) return work;
  const { solved, passed, share, hints, time, count, stars, score } = work.attempt;
  return {
    ...work,
    attempt: {
      moves: [],
      solved,
      passed,
      share,
      hints,
      time,
      count,
      stars,
      score,
      shortened: true,
    },
  };
}

/** What does not fit loses its moves or its words, the longest first, and never its mark. */
export function suspend({ lesson, round, tasks }: Work): string {
  // Only the number of tries matters on another device.
  const counted = Object.entries(tasks).map(([key, each]) => [
    key,
    { ...each, tried: each.tried.map(() => '') },
  ]);
  const work: Suspended = { round, tasks: Object.fromEntries(counted) };
  const current = new Set(lesson.tasks.map(workKey));
  // Work on tasks that a new package has taken out goes first.
  const burden = (key: string): number =>
    JSON.stringify(tasks[key]).length + (current.has(key) ? 0 : 1e9);
  for (const key of Object.keys(tasks).sort((a, b) => burden(b) - burden(a))) {
    if (encode(work).length <= SUSPEND_LIMIT) break;
    if (current.has(key)) work.tasks[key] = shortened(work.tasks[key]);
    else delete work.tasks[key];
  }
  return encode(work);
}

/** Format 2 knew tasks by their places. Work is taken only where it is certain which task that was. */
function atCertainPlaces(
  { places = [] }: Lesson,
  { attempts, tried, deals }: v.InferOutput<typeof workByPlaceShape>,
): Suspended['tasks'] {
  const entries = places.flatMap((key, place): [string, TaskWork][] => {
    if (!key || !(attempts[place] ?? tried?.[place])) return [];
    const dealtTo = String(place);
    const attempt = attempts[place] && { ...attempts[place], dealtTo };
    return [
      [
        key,
        {
          attempt,
          tried: tried?.[place] ?? [],
          deal: deals?.[place] ?? 0,
          dealtTo,
          slot: `lesson-lms-${key}`,
        },
      ],
    ];
  });
  return Object.fromEntries(entries);
}

/** Nothing for a new attempt, or for data that is not ours. */
export function resume(lesson: Lesson, data: string): Suspended | undefined {
  try {
    const json: unknown = JSON.parse(strFromU8(inflateSync(strToU8(atob(data), true))));
    if (!v.is(workByPlaceShape, json)) return v.parse(suspendedShape, json);
    return { round: 'lms', tasks: atCertainPlaces(lesson, json) };
  } catch {
    return undefined;
  }
}
