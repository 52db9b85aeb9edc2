/** What a pupil sends to the teacher. */
import * as v from 'valibot';
import { upgradedAttempt } from '../lesson/format-2.js';
import type { Lesson } from '../lesson/lesson.js';
import { LIMITS } from '../lesson/limits.js';
import { attemptShape, textUpTo } from '../tasks/shapes.js';

const currentShape = v.object({
  /** Its id. */
  lesson: v.string(),
  name: textUpTo(LIMITS.name),
  pupil: v.optional(textUpTo(100)),
  /** By the pupil's clock. */
  made: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e14))),
  /** What feedback is sealed with. It opens nothing. */
  publicKey: v.optional(textUpTo(100)),
  /** By work key. */
  attempts: v.pipe(v.record(v.string(), attemptShape), v.maxEntries(LIMITS.tasks)),
});
export type HandIn = v.InferOutput<typeof currentShape>;

/** Formats 1 and 2 name the lesson by its fingerprint, and each task by its place. */
const byPlaceShape = v.object({
  lesson: v.string(),
  name: textUpTo(LIMITS.name),
  attempts: v.pipe(v.array(v.nullable(attemptShape)), v.maxLength(LIMITS.tasks)),
});

export const anyHandInShape = v.union([byPlaceShape, currentShape]);
export type AnyHandIn = v.InferOutput<typeof anyHandInShape>;

const isByPlace = (handIn: AnyHandIn): handIn is v.InferOutput<typeof byPlaceShape> =>
  Array.isArray(handIn.attempts);

/** Nothing if it answers none of these lessons. */
export function handInFor(versions: readonly Lesson[], handIn: AnyHandIn): HandIn | undefined {
  if (!isByPlace(handIn))
    return versions.some(({ id }) => id === handIn.lesson) ? handIn : undefined;
  const lesson = versions.find(({ fingerprint }) => fingerprint === handIn.lesson);
  const attempts = lesson?.tasks.flatMap((task, place) => {
    const attempt = handIn.attempts[place];
    return attempt ? [upgradedAttempt(task, place, attempt)] : [];
  });
  return (
    lesson && { lesson: lesson.id, name: handIn.name, attempts: Object.fromEntries(attempts ?? []) }
  );
}
