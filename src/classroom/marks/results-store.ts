/** Changing a lesson's results. A write that fails is tried again, and the app warns of it. */
import { deleteToBin } from '../../storage/bin.js';
import type { Lesson } from '../lesson/lesson.js';
import { keepVersion } from '../lesson/store.js';
import { classes } from '../pupils/collections.js';
import { handInFor } from '../pupils/hand-in.js';
import { settled } from '../pupils/school-class.js';
import { readHandIn } from '../transport/formats.js';
import { decisions, droppedCodes, handIns, papers } from './collections.js';
import { decided, moving, type Decision } from './decisions.js';
import { keyOfCode } from './paper.js';

const tolerate = (): void => undefined;

export const codeRow = (lesson: string, key: string): string => `${lesson}|${key}`;

export function partsOfRow(row: string): [lesson: string, key: string] {
  const at = row.lastIndexOf('|');
  return [row.slice(0, at), row.slice(at + 1)];
}

/** Takes back the deletion of codes that are on the device all the same. */
export function countAgain({ id }: Lesson, keys: readonly string[]): void {
  for (const key of keys)
    droppedCodes.update(codeRow(id, key), (dropped) => dropped && false).catch(tolerate);
}

/** In the order given, which is all that is known of the order of format 2's codes. */
export function addCodes(lesson: Lesson, codes: readonly string[]): void {
  const now = Date.now();
  keepVersion(lesson);
  countAgain(lesson, codes.map(keyOfCode));
  for (const [index, code] of codes.entries()) {
    const row = { code, received: now + index / codes.length };
    handIns.update(codeRow(lesson.id, keyOfCode(code)), (known) => known ?? row).catch(tolerate);
  }
}

/** Moves those of a lesson's codes that answer one of the `others`. Gives how many. */
export async function refile(
  { id }: Lesson,
  codes: readonly string[],
  others: readonly Lesson[],
): Promise<number> {
  let moved = 0;
  for (const code of others.length ? codes : []) {
    const handIn = await readHandIn(code).catch(tolerate);
    const owner = handIn && handInFor(others, handIn)?.lesson;
    const row = owner && (await handIns.get(codeRow(id, keyOfCode(code))));
    if (!row) continue;
    await handIns.update(codeRow(owner, keyOfCode(code)), (known) => known ?? row);
    await handIns.delete(codeRow(id, keyOfCode(code)));
    moved++;
  }
  return moved;
}

/** The teacher's marks stay, so that they hold again if the codes come back. Gives the bin's entry. */
export function deleteCodes(
  { id }: Lesson,
  keys: readonly string[],
  name: string,
): Promise<string | undefined> {
  return deleteToBin({ what: 'results', name }, async (rows, include) => {
    for (const key of keys) {
      await rows.update(droppedCodes, codeRow(id, key), () => true);
      await include(droppedCodes, codeRow(id, key), false);
      await rows.update(handIns, codeRow(id, key), () => null);
      await rows.update(papers, codeRow(id, key), () => null);
    }
  });
}

export function decide(lesson: string, decision: Decision): void {
  decisions.update(lesson, decided(decision)).catch(tolerate);
}

export function moveCode(lesson: string, key: string, owner: string): void {
  decide(lesson, moving(key, owner));
}

/** For every lesson. `pupil` is empty for somebody who is not in the class, and undefined to forget. */
export function nameSender(classId: string, sender: string, pupil: string | undefined): void {
  classes
    .update(classId, (row) => {
      const others = Object.entries(row?.senders ?? {}).filter(([key]) => key !== sender);
      const senders = Object.fromEntries(
        pupil === undefined ? others : [...others, [sender, pupil]],
      );
      return row && { ...settled(row), senders };
    })
    .catch(tolerate);
}
