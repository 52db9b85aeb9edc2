import type { Collection } from '../../../storage/collection.js';
import { readLesson } from '../codes/formats.js';
import type { Lesson } from '../codes/shapes.js';
import { isReady } from '../course/names.js';
import type { Page } from '../../frame/page.js';
import { lessonVersions } from './collections.js';
import { refuseLesson } from './errors.js';
import { readyLesson } from './ready.js';

/** The key stands for a lesson that is not one of the teacher's own. */
export const isForeign = (key: string): boolean => key.startsWith('Recess') || isReady(key);

/** A route names a lesson by its code, a ready lesson's name, a row's id, or a version's fingerprint. */
export async function openLesson<T extends { lesson: Lesson }>(
  page: Page,
  key: string,
  rows: Collection<T>,
): Promise<Lesson> {
  if (isForeign(key)) return isReady(key) ? readyLesson(page, key) : readLesson(key);
  const lesson = (await rows.get(key))?.lesson ?? (await lessonVersions.get(key));
  if (!lesson) throw refuseLesson('noLesson');
  return lesson;
}
