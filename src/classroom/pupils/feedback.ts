/** What one pupil is given back. It has no answers, solutions or checks: only counts and the teacher's words. */
import * as v from 'valibot';
import { count } from '../tasks/shapes.js';
import { remarkShape } from '../marks/remarks.js';

const share = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

const taskFeedbackShape = v.object({
  /** Names the work that it is about, as `workIn` does. Nothing if none was handed in. */
  work: v.optional(v.string()),
  /** What the task is worth, and the part of that earned. No share while it has no mark. */
  points: count,
  share,
  /** That of a better, earlier try, which is the one that counts. */
  best: share,
  checks: v.optional(v.object({ passed: count, total: count })),
  text: v.optional(v.string()),
  remarks: v.optional(v.array(remarkShape)),
  /** The comments were written on an earlier try. */
  earlier: v.optional(v.boolean()),
});
export type TaskFeedback = v.InferOutput<typeof taskFeedbackShape>;

export const feedbackShape = v.object({
  /** By the teacher's clock. */
  made: v.pipe(v.number(), v.minValue(0), v.maxValue(1e14)),
  /** Whom it is for, as `senderKey` names them. */
  senders: v.array(v.string()),
  percent: v.optional(count),
  /** Some work that counts has no mark yet. */
  open: v.optional(v.boolean()),
  /** By a task's id. */
  tasks: v.record(v.string(), taskFeedbackShape),
});
export type Feedback = v.InferOutput<typeof feedbackShape>;

/** A P-256 key: the point's two coordinates, and the private number, in Base64url. */
export const keyPairShape = v.object({ public: v.string(), private: v.string() });
export type KeyPair = v.InferOutput<typeof keyPairShape>;

const DAY_MS = 86_400_000;

/** A date far ahead is a wrong clock's, and must not shut out all that comes after it. */
export function isOutdated(feedback: Feedback, held: Feedback | undefined, now: number): boolean {
  return !!held && held.made > feedback.made && held.made < now + DAY_MS;
}
