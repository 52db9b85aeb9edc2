/** A pupil's work in the 4,096 characters of `cmi.suspend_data`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { workShape, type StoredAttempt, type StoredWork } from '../lesson/collections.js';

export const SUSPEND_LIMIT = 4096;

const suspendedShape = v.pick(workShape, ['attempts', 'tried', 'deals']);
type Suspended = v.InferOutput<typeof suspendedShape>;

const encode = (work: Suspended): string =>
  btoa(strFromU8(deflateSync(strToU8(JSON.stringify(work))), true));

/** Enough to keep the mark. */
function shortened({ solved, passed, hints, time }: StoredAttempt): StoredAttempt {
  return { moves: [], solved, passed, hints, time, shortened: true };
}

/** What does not fit loses its moves or its words, the longest first, and never its mark. */
export function suspend({ attempts, tried = {}, deals }: StoredWork): string {
  // Only the number of tries matters on another device.
  const counted = Object.entries(tried).map(([task, ids]) => [task, ids.map(() => '')]);
  const work = { attempts: { ...attempts }, tried: Object.fromEntries(counted), deals };
  const sizeOf = (task: string): number => JSON.stringify(attempts[task]).length;
  for (const task of Object.keys(attempts).sort((a, b) => sizeOf(b) - sizeOf(a))) {
    if (encode(work).length <= SUSPEND_LIMIT) break;
    work.attempts[task] = shortened(attempts[task]);
  }
  return encode(work);
}

/** Nothing of a first visit, or of data that is not ours. */
export function resume(data: string): Partial<Suspended> {
  try {
    return v.parse(suspendedShape, JSON.parse(strFromU8(inflateSync(strToU8(atob(data), true)))));
  } catch {
    return {};
  }
}
