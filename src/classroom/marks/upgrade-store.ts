/**
 * Moves the lessons and results of formats 1 and 2 to where they are kept now. It reads codes, which
 * a database's own migration cannot, so it runs whenever a teacher's page opens.
 */
import { hash } from '../../core/random.js';
import { transact } from '../../storage/collection.js';
import { lessons, lessonVersions, movedLessons } from '../lesson/collections.js';
import { copyOf, type Lesson } from '../lesson/lesson.js';
import { keepOnlyNames } from '../pupils/class-store.js';
import { handInFor } from '../pupils/hand-in.js';
import { senderKey } from '../pupils/school-class.js';
import { workKey } from '../tasks/kinds.js';
import { readHandIn } from '../transport/formats.js';
import { codesByVersion, decisions, handIns, marksByVersion, pastedCodes } from './collections.js';
import { keyOfCode, workIn } from './paper.js';
import { givenKey, NO_DECISIONS, type Decisions } from './decisions.js';
import { codeRow } from './results-store.js';
import { isEqual } from '../../storage/three-way.js';

/** A lesson from a teacher's file had a row of another name, and might be there twice. */
async function giveLessonsTheirRows(): Promise<void> {
  const strays = (await lessons.list()).filter(({ id, value }) => id !== value.lesson.id);
  if (!strays.length) return;
  await transact(async (rows) => {
    for (const { id, value } of strays) {
      const { lesson } = value;
      if (!(await rows.get(lessons, id))) continue;
      if (lesson.fingerprint)
        await rows.update(lessonVersions, lesson.fingerprint, (kept) => kept ?? lesson);
      const first = await rows.update(lessons, lesson.id, (known) => known ?? value);
      // An old backup brings the very same row again.
      const seen = `${id}|${hash(JSON.stringify(value))}`;
      const isTwin = !isEqual(first, value) && !(await rows.get(movedLessons, seen));
      await rows.update(lessons, id, () => (isTwin ? { lesson: copyOf(lesson, id) } : null));
      for (const name of isTwin ? [] : [id, seen])
        await rows.update(movedLessons, name, () => lesson.id);
    }
  });
}

/** Marks were kept by a code's hash and a task's place. */
async function marksFor(
  version: Lesson,
  code: string,
  old: Record<string, boolean>,
): Promise<Decisions['given']> {
  const read = await readHandIn(code).catch(() => undefined);
  const handIn = read && handInFor([version], read);
  const marks = version.tasks.flatMap((task, place) => {
    const [key, passed] = [workKey(task), old[`${hash(code).toString(36)}|${place}`]];
    const attempt = handIn?.attempts[key];
    return attempt && passed !== undefined
      ? [[givenKey(task.id, senderKey(handIn), workIn(key, attempt)), passed]]
      : [];
  });
  return Object.fromEntries(marks);
}

async function moveResults(
  version: Lesson,
  fingerprint: string,
  codes: string[],
  updated: number,
): Promise<void> {
  const old = (await marksByVersion.get(fingerprint)) ?? {};
  const given = {};
  for (const code of codes) Object.assign(given, await marksFor(version, code, old));
  await transact(async (rows) => {
    await rows.update(lessonVersions, fingerprint, (kept) => kept ?? version);
    for (const [index, code] of codes.entries()) {
      const row = { code, received: updated - 1 + index / codes.length };
      await rows.update(handIns, codeRow(version.id, keyOfCode(code)), (known) => known ?? row);
    }
    if (Object.keys(given).length) {
      await rows.update(decisions, version.id, (now) => ({
        ...(now ?? NO_DECISIONS),
        given: { ...given, ...now?.given },
      }));
    }
    await rows.update(codesByVersion, fingerprint, () => null);
    await rows.update(marksByVersion, fingerprint, () => null);
  });
}

async function movePastedCodes({ id }: Lesson, fingerprint: string): Promise<void> {
  await transact(async (rows) => {
    const pasted = await rows.get(pastedCodes, fingerprint);
    await rows.update(pastedCodes, id, (now) => (pasted ? `${now ?? ''}${pasted}` : now));
    await rows.update(pastedCodes, fingerprint, () => null);
  });
}

/** `opened` is a lesson at hand that may not be stored, such as one from a link. */
export async function upgradeResults(opened?: Lesson): Promise<void> {
  await giveLessonsTheirRows();
  await keepOnlyNames();
  const [old, pasted] = await Promise.all([codesByVersion.list(), pastedCodes.ids()]);
  if (!old.length && !pasted.length) return;
  const [versions, own] = await Promise.all([lessonVersions.list(), lessons.list()]);
  const known = [
    ...versions.map(({ value }) => value),
    ...own.map(({ value }) => value.lesson),
    opened,
  ];
  const versionOf = (id: string): Lesson | undefined =>
    known.find((each) => each?.fingerprint === id);
  for (const { id, value, updated } of old) {
    const version = versionOf(id);
    if (version) await moveResults(version, id, Object.values(value), updated);
  }
  for (const id of pasted) {
    const version = versionOf(id);
    if (version) await movePastedCodes(version, id);
  }
}
