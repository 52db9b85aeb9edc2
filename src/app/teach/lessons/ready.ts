/** The lessons that come with Recess: the course, and three quick ones. */
import {
  aboutLesson,
  dealt,
  quickLesson,
  wordedLesson,
  type Words,
} from '../../../classroom/course/lessons.js';
import {
  inCourse,
  JUNIOR,
  QUICK,
  WEEKS,
  type CourseName,
  type QuickName,
} from '../../../classroom/course/names.js';
import { PLANS, QUICK_PLANS } from '../../../classroom/course/plans.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { texts } from '../../../compiled/en/course.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import type { Route } from '../../frame/routes.js';
import { markingTools } from '../tasks/marking-tools.js';

export interface Listed {
  name: string;
  /** The game whose picture stands for it. */
  tag: string;
  title: string;
  about: string;
  /** Its notes for the teacher. */
  notes?: Route;
}

export interface ReadyGroup {
  heading: string;
  lessons: Listed[];
  notes?: Route;
}

export const courseWords = (page: Page): Words => page.translator(texts) as Words;

export function readyList(page: Page): ReadyGroup[] {
  const [t, words] = [wordsOf(page), courseWords(page)];
  const taught = (name: CourseName): Listed => ({
    name,
    tag: PLANS[name].tag,
    title: words(name),
    about: aboutLesson(name, words),
    notes: { page: 'course', key: name },
  });
  const quick = (name: QuickName): Listed => {
    const tasks = Object.values(QUICK_PLANS[name]);
    return {
      name,
      tag: tasks[0][0],
      title: t(`ready.${name}`),
      about: t('taskCount', { n: tasks.length }),
    };
  };
  return [
    { heading: words('weeks'), lessons: WEEKS.map(taught), notes: { page: 'course' } },
    { heading: words('junior'), lessons: JUNIOR.map(taught) },
    { heading: t('readyLessons'), lessons: QUICK.map(quick) },
  ];
}

export async function readyLesson(page: Page, name: string): Promise<Lesson> {
  const [t, words, tools] = [wordsOf(page) as Words, courseWords(page), markingTools()];
  await page.textsFetched();
  const lesson = inCourse(name) ? wordedLesson(name, words) : quickLesson(name as QuickName, t);
  return dealt(lesson, tools).finally(tools.close);
}
