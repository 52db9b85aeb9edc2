/** A lesson with its answers and results, carried between a teacher's devices. */
import { newId } from '../../../storage/database.js';
import { pack } from '../../../classroom/transport/codec.js';
import { fingerprint } from '../codes/formats.js';
import type { Lesson, TeacherFile } from '../codes/shapes.js';
import { givenMarks, handIns, lessons } from './collections.js';
import { addCodes, otherVersions } from './results-store.js';

export async function teacherFileOf(lesson: Lesson): Promise<string> {
  const versions = [lesson, ...(await otherVersions(lesson)).map((version) => version.lesson)];
  const results = versions.map(async (each) => ({
    lesson: each,
    codes: Object.values((await handIns.get(fingerprint(each))) ?? {}),
    marks: (await givenMarks.get(fingerprint(each))) ?? {},
  }));
  return pack('T', { lesson, results: await Promise.all(results) } satisfies TeacherFile);
}

/** Nothing here is overwritten: a lesson that differs from this device's comes in beside it. */
export async function bringIn({ lesson, results }: TeacherFile): Promise<void> {
  const rows = await lessons.list();
  const known = rows.some(({ value }) => JSON.stringify(value.lesson) === JSON.stringify(lesson));
  if (!known) await lessons.put(newId(), { lesson });
  for (const { lesson: version, codes, marks } of results.filter(({ codes }) => codes.length)) {
    addCodes(version, codes);
    await givenMarks.update(fingerprint(version), (here) => ({ ...marks, ...here }));
  }
}
