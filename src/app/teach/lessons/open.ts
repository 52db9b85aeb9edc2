import { isReady } from '../../../classroom/course/names.js';
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { knownLesson } from '../../../classroom/lesson/store.js';
import { readLesson } from '../../../classroom/transport/formats.js';
import type { Page } from '../../frame/page.js';

/** The key stands for a lesson that is not stored on this device. */
export const isForeign = (key: string): boolean => key.startsWith('Recess') || isReady(key);

/** A route names a lesson by its code, a ready lesson's name, its id, or a version's. */
export async function openLesson(page: Page, key: string): Promise<Lesson> {
  if (isReady(key)) return (await import('./ready.js')).readyLesson(page, key);
  const lesson = await (isForeign(key) ? readLesson(key) : knownLesson(key));
  if (!lesson) throw refuseLesson('noLesson');
  if (isReady(lesson.id)) await (await import('./ready.js')).guardAnswers(page, lesson.id);
  return lesson;
}
