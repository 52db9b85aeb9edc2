/** What becomes of a pupil's work when feedback comes for it. */
import { senderKey } from './school-class.js';
import { allKeys, type TaskWork, type Work } from './work.js';
import type { Attempt } from '../tasks/shapes.js';
import { isOutdated, type Feedback, type KeyPair } from './feedback.js';

/** No lesson has seen more, and the number comes from outside. */
const MOST_TRIES = 999;

export const isFor = ({ senders }: Feedback, work: Work): boolean =>
  senders.includes(senderKey(work));

/** One device may have sent codes under several names. A name that was mended since is still theirs. */
export function feedbackMeant(opened: readonly Feedback[], work: Work): Feedback | undefined {
  return opened.find((each) => isFor(each, work)) ?? (opened.length === 1 ? opened[0] : undefined);
}

/** A device that is in doubt is told of some tasks only, and keeps what it had on the others. */
export function withFeedback(work: Work, feedback: Feedback, now: number): Work {
  if (isOutdated(feedback, work.feedback, now)) return work;
  const tasks = { ...work.feedback?.tasks, ...feedback.tasks };
  return { ...work, feedback: { ...feedback, tasks } };
}

/** Fills in the tasks that have no attempt. `keyPair` is used for codes from now on. */
export function withAttempts(
  work: Work,
  attempts: Readonly<Record<string, Attempt>>,
  keyPair: KeyPair | undefined,
  now: number,
): Work {
  const tasks = { ...work.tasks };
  for (const [key, attempt] of Object.entries(attempts)) {
    if (tasks[key]?.attempt) continue;
    const { tries = 0, deal = 0, dealtTo = `${key}.${work.round}` } = attempt;
    const tried = Array.from({ length: Math.min(tries, MOST_TRIES) }, (_, n) => String(n));
    const blank: TaskWork = { tried, deal, dealtTo, slot: `lesson-${work.round}-${key}` };
    tasks[key] = { ...blank, ...tasks[key], attempt, at: now };
  }
  const keyPairs = allKeys(keyPair && [keyPair], work.keyPairs);
  return { ...work, tasks, keyPairs };
}
