/** A lesson with its answers and results, carried between a teacher's devices. It is a small backup. */
import * as v from 'valibot';
import { writeRows } from '../../storage/backup.js';
import type { Collection } from '../../storage/collection.js';
import { backupOf, type Backup } from '../../storage/schema.js';
import { isReady } from '../course/names.js';
import { lessons, lessonVersions } from '../lesson/collections.js';
import { lessonShape, versionId, type Lesson } from '../lesson/lesson.js';
import { keepVersion } from '../lesson/store.js';
import {
  codesByVersion,
  comments,
  decisions,
  droppedCodes,
  handIns,
  marksByVersion,
} from '../marks/collections.js';
import { codeRow } from '../marks/results-store.js';
import { upgradeResults } from '../marks/upgrade-store.js';
import { hash } from '../../core/random.js';
import { unpack } from './codec.js';

export async function teacherFileOf(lesson: Lesson): Promise<Blob> {
  const { id } = lesson;
  await upgradeResults(lesson).catch(() => undefined);
  keepVersion(lesson);
  const versions = (await lessonVersions.list()).filter(({ value }) => value.id === id);
  return writeRows([
    [lessons, [id]],
    [lessonVersions, versions.map((row) => row.id)],
    [handIns, await handIns.ids(codeRow(id, ''))],
    [droppedCodes, await droppedCodes.ids(codeRow(id, ''))],
    [decisions, [id]],
    [comments, await comments.ids(codeRow(id, ''))],
  ] as [Collection<unknown>, string[]][]);
}

const teacherCodeShape = v.object({
  lesson: lessonShape,
  results: v.array(
    v.object({
      lesson: lessonShape,
      codes: v.array(v.string()),
      marks: v.record(v.string(), v.boolean()),
    }),
  ),
});

/** Format 2's teacher's file was a code. It does not say when it was made, so the device's copy is the later. */
export async function readTeacherCode(code: string): Promise<Backup> {
  const { lesson, results } = await unpack('T', code, v.parser(teacherCodeShape));
  const answered = results.flatMap(({ lesson: version, codes, marks }) => {
    const id = versionId(version);
    const byHash = Object.fromEntries(codes.map((each) => [hash(each).toString(36), each]));
    const rows = [codesByVersion.encode(id, byHash, 1), marksByVersion.encode(id, marks, 1)];
    return [lessonVersions.encode(id, version, 1), ...(codes.length ? rows : [])];
  });
  const own = isReady(lesson.id) ? [] : [lessons.encode(lesson.id, { lesson }, 1)];
  // Two such files are of one date, but neither comes from the other.
  const version = { [hash(code).toString(36)]: 1 };
  return backupOf([...own, ...answered].map((item) => ({ ...item, version })));
}
