/** A lesson under a school's system. The work is kept on the device too, until the system has it. */
import { hash } from '../../../core/random.js';
import { newId } from '../../../storage/ids.js';
import { LiveRow } from '../../../storage/live.js';
import type { Lesson } from '../../lesson/lesson.js';
import { LIMITS } from '../../lesson/limits.js';
import { pupilWork } from '../../pupils/collections.js';
import { PupilWork, rowInMemory } from '../../pupils/work-store.js';
import { withTriesOf, type Work } from '../../pupils/work.js';
import type { Lms } from './lms.js';
import { reportOf } from './report.js';
import { resume } from './suspend.js';

/** The system counts tries but does not name them, so those that the device knows stand for them. */
function withTries(suspended: Work, device?: Work): Work {
  const tasks = Object.entries(suspended.tasks).map(([key, task]) => {
    const known = device?.tasks[key]?.tried ?? [];
    return [key, { ...task, tried: task.tried.map((_, n) => known[n] ?? `${n}`) }];
  });
  return { ...suspended, tasks: Object.fromEntries(tasks) };
}

/** With nothing suspended, it is a new attempt, unless the device's has never got through. */
function workToOpen(blank: Work, suspended: Work | undefined, stored: Work | null): Work {
  if (!suspended) return stored && !stored.reported ? { ...stored, lesson: blank.lesson } : blank;
  if (stored?.round !== suspended.round) return withTries(suspended);
  const { tasks } = withTries(suspended, stored);
  for (const [key, own] of Object.entries(stored.tasks)) {
    const sides = [own, tasks[key] ?? own];
    tasks[key] = withTriesOf((sides[1].at ?? 0) > (own.at ?? 0) ? sides[1] : own, sides);
  }
  return { ...stored, ...suspended, tasks };
}

/** It lasts as long as the page. `seeCode` is as for `reportOf`. */
export async function openUnder(
  system: Lms,
  lesson: Lesson,
  seeCode: () => string,
  changed: () => void,
): Promise<PupilWork> {
  // The system writes "Family, Given".
  const name =
    system
      .get('cmi.core.student_name')
      .split(',')
      .reverse()
      .join(' ')
      .trim()
      .slice(0, LIMITS.name) || '?';
  const pupil = hash(system.get('cmi.core.student_id')).toString(36);
  const blank: Work = { lesson, name, pupil, round: newId(), tasks: {} };
  const resumed = resume(lesson, system.get('cmi.suspend_data'));
  const suspended = resumed && { ...blank, ...resumed, reported: true };
  if (system.readOnly) return new PupilWork(blank, rowInMemory(suspended ?? blank, changed), false);

  let work: PupilWork | undefined = undefined;
  const row = await new LiveRow(pupilWork, lesson.id, () => {
    if (work) system.report(reportOf(work.now, seeCode()));
    changed();
  }).opened;
  work = new PupilWork(blank, row);
  system.addEventListener('change', () => {
    if (system.state === 'sent' && !work.now.reported) work.change(() => ({ reported: true }));
    changed();
  });
  void row.update((stored) => workToOpen(blank, suspended, stored));
  return work;
}
