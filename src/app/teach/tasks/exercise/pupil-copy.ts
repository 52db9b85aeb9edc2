/** What a pupil has typed for an exercise. It is stored as any studio's is, under the task's slot. */
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import { StarterCopy } from '../../../../coding/studio/starter-copy.js';

export async function openCopy(
  { starter, checks }: Exercise,
  work: PupilWork,
  slot: string,
  changed: () => void = () => undefined,
): Promise<StarterCopy> {
  const copy = new StarterCopy(starter, { name: slot, shared: true }, changed);
  await copy.opened;
  // A ready lesson's starter changes only with the language, and its checks then want other words.
  if (!work.now.lesson.language || !checks.length) copy.takeUpEarlier();
  return copy;
}

export async function isBegun(task: Exercise, work: PupilWork): Promise<boolean> {
  const copy = await openCopy(task, work, work.on(task).slot);
  copy.close();
  return copy.differs;
}
