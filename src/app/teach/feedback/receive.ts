/** Taking in a code of feedback, on a pupil's device. */
import { isOutdated, type Feedback } from '../../../classroom/pupils/feedback.js';
import {
  feedbackMeant,
  isFor,
  withAttempts,
  withFeedback,
} from '../../../classroom/pupils/receive.js';
import { withoutAnswers, type Lesson } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import { blankWork } from '../../../classroom/pupils/work-store.js';
import { isUntouched, type Work } from '../../../classroom/pupils/work.js';
import { workKey, type Task } from '../../../classroom/tasks/kinds.js';
import { projectIn } from '../../../classroom/tasks/make/marking.js';
import type { Attempt } from '../../../classroom/tasks/shapes.js';
import { openWith, type ForClass, type ForPupil } from '../../../classroom/transport/give-back.js';
import { projectFromData } from '../../../coding/project/projects.js';
import { texts, type Text } from '../../../compiled/en/feedback.js';
import type { Translate } from '../../../core/text.js';
import { newId } from '../../../storage/ids.js';
import type { Page } from '../../frame/page.js';
import { openLesson } from '../lessons/open.js';
import { loadTasks, viewOf } from '../tasks/views.js';

export const feedbackWords = (page: Page): Translate<Text> => page.translator(texts);

/** Nothing if this work's keys open none of it. */
export async function feedbackIn(given: ForClass, work: Work): Promise<Feedback | undefined> {
  return feedbackMeant(await openWith(given, work.keyPairs ?? []), work);
}

export function announce(page: Page, feedback: Feedback, work?: Work): void {
  const isOld = isOutdated(feedback, work?.feedback, Date.now());
  page.notify(feedbackWords(page)(isOld ? 'outdated' : 'arrived'));
}

export async function lessonIn(page: Page, { lesson }: ForPupil): Promise<Lesson> {
  const opened = withoutAnswers(await openLesson(page, lesson));
  await loadTasks(opened.tasks);
  return opened;
}

/** Nobody has done or been given anything in it, so it can become this pupil's. */
export const isFree = (work: Work): boolean =>
  isUntouched(work) && !work.handedIn && !work.feedback;

/** The reverse of a view's `whole`: a game of the pupil's own becomes one of their projects again. */
async function asStored(task: Task, attempt: Attempt): Promise<Attempt> {
  const project = viewOf(task).whole && projectIn(attempt.answer);
  return project ? { ...attempt, answer: await projectFromData(project) } : attempt;
}

/** Gives the change that adds the feedback and, where `work` has none, the pupil's attempts. */
export async function restoring(
  { feedback, attempts, keyPair, name, pupil, handedIn }: ForPupil,
  work: Work,
): Promise<(now: Work) => Work> {
  const kept: ForPupil['attempts'] = {};
  for (const task of work.lesson.tasks) {
    const key = workKey(task);
    if (!attempts[key] || work.tasks[key]?.attempt) continue;
    kept[key] = await asStored(task, attempts[key]);
  }
  const time = Date.now();
  return (now) => {
    const own = { ...now, ...(!isFor(feedback, now) && { name, pupil }) };
    if (handedIn && handedIn > (now.handedIn ?? 0)) own.handedIn = handedIn;
    return withFeedback(withAttempts(own, kept, keyPair, time), feedback, time);
  };
}

/** Into the pupil's own work if it is here, else beside anybody else's. Gives its row. */
export async function restore(page: Page, given: ForPupil, lesson: Lesson): Promise<string> {
  const rows = (await pupilWork.list()).filter(({ value }) => value.lesson.id === lesson.id);
  const row =
    rows.find(({ value }) => isFor(given.feedback, value)) ??
    rows.find(({ id, value }) => id === lesson.id && isFree(value));
  const id = row?.id ?? (rows.length ? `${lesson.id}-${newId()}` : lesson.id);
  const work = row?.value ?? blankWork(lesson, given.name, given.pupil);
  const change = await restoring(given, work);
  // The app warns of a failure, and the collection tries again.
  await pupilWork.update(id, (now) => change(now ?? work)).catch(() => undefined);
  announce(page, given.feedback, work);
  return id;
}
