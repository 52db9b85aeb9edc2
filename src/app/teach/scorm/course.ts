/** The packaged lesson, with the pupil's work kept in the school's system. */
import { readLesson } from '../codes/formats.js';
import type { Lesson, Task } from '../codes/shapes.js';
import type { StoredWork } from '../lesson/collections.js';
import { refuseLesson } from '../lesson/errors.js';
import { percentOf } from '../lesson/marks.js';
import { blankWork, rowInMemory, type WorkRow } from '../lesson/pupil-work.js';
import { PACKAGED_LESSON } from '../../frame/packaged.js';
import type { Page } from '../../frame/page.js';
import { lms, type Lms } from './lms.js';
import { resume, suspend } from './suspend.js';

/** Typing changes the work at every key, and a commit may be a request to the school's server. */
const COMMIT_MS = 1000;
const LONGEST_RESPONSE = 255;

const needsTeacher = (task: Task): boolean =>
  task.kind === 'make' || (task.kind === 'question' && !task.answers?.length);

function report(system: Lms, { tasks }: Lesson, work: StoredWork): void {
  const scored = [...tasks.keys()].filter((index) => !needsTeacher(tasks[index]));
  const percent = percentOf(
    scored.map((index) => tasks[index]),
    (n) => work.attempts[scored[n]]?.passed,
  );
  const done = tasks.every(({ optional }, index) => optional || work.attempts[index]);
  system.set({
    'cmi.suspend_data': suspend(work),
    'cmi.core.lesson_status': done ? 'completed' : 'incomplete',
    'cmi.core.score.min': 0,
    'cmi.core.score.max': 100,
    'cmi.core.score.raw': percent,
  });
}

/** The system's report shows each answer, so that the teacher can read those that need marking. */
function reportAnswers(
  system: Lms,
  { tasks }: Lesson,
  { attempts }: StoredWork,
  before: StoredWork,
): void {
  let count = Number(system.get('cmi.interactions._count'));
  for (const [index, task] of tasks.entries()) {
    const { answer, passed } = attempts[index] ?? {};
    if (task.kind !== 'question' || !answer || answer === before.attempts[index]?.answer) continue;
    const words = task.form === 'choice' ? task.choices[Number(answer)] : answer;
    const at = `cmi.interactions.${count++}`;
    system.set({
      [`${at}.id`]: `task-${index + 1}`,
      [`${at}.type`]: 'fill-in',
      [`${at}.student_response`]: words.replace(/\s+/g, ' ').slice(0, LONGEST_RESPONSE),
      [`${at}.result`]: passed === null ? 'neutral' : passed ? 'correct' : 'wrong',
    });
  }
}

async function open(page: Page): Promise<{ lesson: Lesson; row: WorkRow }> {
  const system = lms;
  if (!system) throw refuseLesson('noSystem');
  const lesson = await readLesson(PACKAGED_LESSON as string);
  // The system writes "Family, Given".
  const name = system.get('cmi.core.student_name').split(',').reverse().join(' ').trim() || '?';
  const resumed = {
    ...blankWork(lesson, name),
    round: 'lms',
    ...resume(system.get('cmi.suspend_data')),
  };
  let timer = 0;
  const row = rowInMemory(resumed, (work) => {
    report(system, lesson, work);
    clearTimeout(timer);
    timer = window.setTimeout(() => system.commit(), COMMIT_MS);
    page.requestUpdate();
  });
  let reported: StoredWork = resumed;
  const flushAnswers = (): void => {
    reportAnswers(system, lesson, row.current as StoredWork, reported);
    reported = row.current as StoredWork;
  };
  addEventListener('hashchange', flushAnswers);
  system.closing = flushAnswers;
  if (system.get('cmi.core.lesson_status') === 'not attempted')
    system.set({ 'cmi.core.lesson_status': 'incomplete' });
  return { lesson, row };
}

let opening: ReturnType<typeof open> | undefined;

export function course(page: Page): ReturnType<typeof open> {
  return (opening ??= open(page));
}
