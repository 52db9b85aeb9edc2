/** Which ready lessons a pupil is in the middle of on this device. Their answers are not shown there. */
import { reading } from '../../../storage/database.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import { isHandedIn, type Work } from '../../../classroom/pupils/work.js';

/** Any player's, since changing players takes one tap. */
async function everyonesWork(): Promise<(Work | null)[]> {
  const { kind, storedKind } = pupilWork;
  const [own, all] = await Promise.all([
    // Unlike the stored rows, these include what has not been written yet.
    pupilWork.list(),
    reading(['items'], (tx) =>
      tx.objectStore('items').getAll(IDBKeyRange.bound([kind], [`${kind}@\uffff`])),
    ),
  ]);
  const others = all.filter((item) => pupilWork.holds(item) && item.kind !== storedKind);
  return [...own.map(({ value }) => value), ...others.map((item) => pupilWork.decode(item))];
}

/** The ids of the lessons that are open and not handed in. Without storage, those of this visit. */
export async function lessonsBeingSat(): Promise<Set<string>> {
  const work = await everyonesWork().catch(() => pupilWork.unsaved.map(({ after }) => after));
  return new Set(work.flatMap((each) => (each && !isHandedIn(each) ? each.lesson.id : [])));
}
