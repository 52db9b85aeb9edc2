/** A teacher's lessons, and the versions of them that pupils were given. */
import { deleteToBin } from '../../storage/bin.js';
import { isEqual } from '../../storage/three-way.js';
import { lessons, lessonVersions, movedLessons, taskDrafts } from './collections.js';
import { versionId, type Lesson } from './lesson.js';

/** Work can be checked only while the task that it was done on is kept. */
export function keepVersion(lesson: Lesson): void {
  const isNews = (kept: Lesson): boolean => !lesson.blanked && !isEqual(kept, lesson);
  lessonVersions
    .update(versionId(lesson), (kept) => (!kept || isNews(kept) ? lesson : kept))
    // The app warns of a failure, and the collection tries again.
    .catch(() => undefined);
}

export async function ownLesson(id: string): Promise<Lesson | undefined> {
  const row = (await lessons.get(id)) ?? (await lessons.get((await movedLessons.get(id)) ?? id));
  return row?.lesson;
}

/** By its id or a version's: the teacher's own lesson, else what is left of it. */
export async function knownLesson(id: string): Promise<Lesson | undefined> {
  const found = (await ownLesson(id)) ?? (await lessonVersions.get(id));
  return found ?? (await lessonVersions.list()).find(({ value }) => value.id === id)?.value;
}

/** Its results stay, so it is kept as a version. Gives the bin's entry. */
export function deleteLesson(lesson: Lesson): Promise<string | undefined> {
  return deleteToBin({ what: 'lesson', name: lesson.title }, async (rows) => {
    await rows.update(lessonVersions, versionId(lesson), () => lesson);
    await rows.update(lessons, lesson.id, () => null);
    await rows.update(taskDrafts, lesson.id, () => null);
  });
}
