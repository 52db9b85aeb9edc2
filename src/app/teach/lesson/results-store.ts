/** Which codes belong to which version of a lesson. */
import { hash } from '../../../core/random.js';
import { fingerprint, readHandIn } from '../codes/formats.js';
import type { Lesson } from '../codes/shapes.js';
import { handIns, lessonVersions } from './collections.js';

export interface Version {
  /** Its fingerprint. */
  id: string;
  lesson: Lesson;
  updated: number;
  codes: number;
}

export const keyOfCode = (code: string): string => hash(code).toString(36);
/** A failure shows in the app's warning, and the collection tries again. */
const tolerate = (): void => undefined;

/** Codes name a lesson by its tasks, so they can be checked only while those tasks are kept. */
export function keepVersion(lesson: Lesson): void {
  const isNews = (kept: Lesson): boolean =>
    !lesson.blanked && JSON.stringify(kept) !== JSON.stringify(lesson);
  lessonVersions
    .update(fingerprint(lesson), (kept) => (!kept || isNews(kept) ? lesson : kept))
    .catch(tolerate);
}

export function addCodes(lesson: Lesson, codes: readonly string[]): void {
  const added = Object.fromEntries(codes.map((code) => [keyOfCode(code), code]));
  keepVersion(lesson);
  handIns.update(fingerprint(lesson), (stored) => ({ ...stored, ...added })).catch(tolerate);
}

export function removeCodes(lesson: Lesson, codes: readonly string[]): void {
  const kept = (stored: Record<string, string> | null): [string, string][] =>
    Object.entries(stored ?? {}).filter(([, code]) => !codes.includes(code));
  handIns.update(fingerprint(lesson), (stored) => Object.fromEntries(kept(stored))).catch(tolerate);
}

async function versionsWhere(wanted: (id: string, lesson: Lesson) => boolean): Promise<Version[]> {
  const rows = (await lessonVersions.list()).filter(({ id, value }) => wanted(id, value));
  return Promise.all(
    rows.map(async ({ id, value, updated }) => {
      const codes = Object.keys((await handIns.get(id)) ?? {}).length;
      return { id, lesson: value, updated, codes };
    }),
  );
}

/** The lesson's other versions, latest first. */
export function otherVersions(lesson: Lesson): Promise<Version[]> {
  return versionsWhere((id, other) => other.id === lesson.id && id !== fingerprint(lesson));
}

/** Every version of every lesson that has codes, latest first. */
export async function answeredVersions(): Promise<Version[]> {
  return (await versionsWhere(() => true)).filter(({ codes }) => codes);
}

/** Moves those of a lesson's codes that answer one of its other versions. Gives how many. */
export async function refile(lesson: Lesson, codes: readonly string[]): Promise<number> {
  let moved = 0;
  for (const { lesson: other } of await otherVersions(lesson)) {
    const names = await Promise.all(codes.map((code) => readHandIn(code).catch(tolerate)));
    const its = codes.filter((_, n) => names[n]?.lesson === fingerprint(other));
    if (!its.length) continue;
    addCodes(other, its);
    removeCodes(lesson, its);
    moved += its.length;
  }
  return moved;
}
