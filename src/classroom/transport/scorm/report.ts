/** What a school's system is told of a pupil's work. */
import { percentOf } from '../../lesson/lesson.js';
import type { StoredAttempt, Work } from '../../pupils/work.js';
import { modelOf, workKey, type Task } from '../../tasks/kinds.js';
import { shareIn } from '../../tasks/shapes.js';
import { suspend } from './suspend.js';

/** SCORM takes 255, and one is left for `Lms` to add a space. */
export const LONGEST_RESPONSE = 254;

const attemptAt = ({ tasks }: Work, task: Task): StoredAttempt | undefined =>
  tasks[workKey(task)]?.attempt;

function fitsReport(task: Task, attempt: StoredAttempt): boolean {
  const { outgrowsReport, response } = modelOf(task);
  const outgrows = outgrowsReport?.(task);
  if (!outgrows) return true;
  return (
    outgrows !== 'always' &&
    !attempt.shortened &&
    response(task, attempt).length <= LONGEST_RESPONSE
  );
}

/** The tasks whose work the system has no room for, so that the teacher needs the pupil's code. */
export function tasksForCode(work: Work): Task[] {
  return work.lesson.tasks.filter((task) => {
    const attempt = attemptAt(work, task);
    return attempt && !fitsReport(task, attempt);
  });
}

/** Some of that work has changed since a code last carried it. */
export function owesCode(work: Work): boolean {
  return tasksForCode(work).some((task) => {
    const { at = 0, sent } = work.tasks[workKey(task)];
    return sent !== at;
  });
}

/** Each task has the place in the report that it has in the lesson, answered or not. */
function interactions(work: Work, seeCode: string): [string, string][] {
  return work.lesson.tasks.flatMap((task, place) => {
    const attempt = attemptAt(work, task);
    const text = attempt ? modelOf(task).response(task, attempt) : '';
    const response = attempt && !fitsReport(task, attempt) ? `[${seeCode}] ${text}` : text;
    const passed = attempt?.passed ?? null;
    const values = {
      id: `task-${place + 1}`,
      type: 'fill-in',
      // The system has the words already of an attempt that came back from it without them.
      ...(!attempt?.shortened && {
        student_response: response.replace(/\s+/g, ' ').trim().slice(0, LONGEST_RESPONSE),
      }),
      result: passed === null ? 'neutral' : passed ? 'correct' : 'wrong',
    };
    return Object.entries(values).map(([name, value]): [string, string] => [
      `cmi.interactions.${place}.${name}`,
      value,
    ]);
  });
}

/** `seeCode` tells the teacher, in the report, that the work is in the pupil's code. */
export function reportOf(work: Work, seeCode: string): Record<string, string> {
  const { tasks } = work.lesson;
  const scored = tasks.filter((task) => !modelOf(task).markedByHand?.(task));
  const done = tasks.every((task) => task.optional || attemptAt(work, task)) && !owesCode(work);
  const score = {
    'cmi.core.score.min': '0',
    'cmi.core.score.max': '100',
    'cmi.core.score.raw': String(percentOf(scored, (task) => shareIn(attemptAt(work, task)))),
  };
  const begun = scored.some((task) => attemptAt(work, task));
  return {
    'cmi.suspend_data': suspend(work),
    'cmi.core.exit': 'suspend',
    'cmi.core.lesson_status': done ? 'completed' : 'incomplete',
    ...(begun && score),
    ...Object.fromEntries(interactions(work, seeCode)),
  };
}
