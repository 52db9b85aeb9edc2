/** What a pupil has typed for an exercise. It is stored as any studio's is, under the task's slot. */
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import { StarterCopy } from '../../../../coding/studio/starter-copy.js';

export async function openCopy(
  { starter }: Exercise,
  slot: string,
  changed: () => void = () => undefined,
): Promise<StarterCopy> {
  const copy = new StarterCopy(starter, { name: slot, shared: true }, changed);
  await copy.opened;
  return copy;
}

export async function isBegun(task: Exercise, work: PupilWork): Promise<boolean> {
  const copy = await openCopy(task, work.on(task).slot);
  copy.close();
  return copy.differs;
}
