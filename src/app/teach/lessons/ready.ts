/** The lessons that come with Recess. */
import { dealt, wordedLesson, type Words } from '../../../classroom/course/lessons.js';
import { COURSES, isPython, type ReadyName } from '../../../classroom/course/names.js';
import { aboutLesson, outlineOf } from '../../../classroom/course/outlines.js';
import { lessonsBeingSat } from './being-sat.js';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { texts } from '../../../compiled/en/course.js';
import { refusals } from '../../../core/refusal.js';
import { languageFor } from '../../../shell/language/languages.js';
import { unlessSlow } from '../../../storage/health.js';
import type { Page } from '../../frame/page.js';
import type { Route } from '../../frame/routes.js';
import { markingTools } from '../tasks/marking-tools.js';

export interface Listed {
  name: ReadyName;
  /** The game whose picture stands for it. */
  tag: string;
  title: string;
  about: string;
}

export interface ReadyGroup {
  /** The key of its notes. */
  name: string;
  heading: string;
  lessons: Listed[];
}

export const courseWords = (page: Page): Words => page.translator(texts) as Words;

export function readyList(page: Page): ReadyGroup[] {
  const words = courseWords(page);
  const listed = (name: ReadyName): Listed => ({
    name,
    tag: outlineOf(name).tag,
    title: words(name),
    about: aboutLesson(name, words),
  });
  return COURSES.map(({ name, lessons }) => ({
    name,
    heading: words(name),
    lessons: lessons.map(listed),
  }));
}

export async function isBeingSat(name: string): Promise<boolean> {
  return !!(await unlessSlow(lessonsBeingSat()))?.has(name);
}

/** Results and marking show only work that has been handed in. */
const showsAnswers = (route: Route): boolean =>
  route.page === 'edit' || (route.page === 'lesson' && route.mode === 'preview');

/** Refuses a teacher's page the lesson while a pupil on this device has not handed it in. */
export async function guardAnswers(page: Page, name: string): Promise<void> {
  if (!showsAnswers(page.route) || !(await isBeingSat(name))) return;
  throw refusals(texts)('answersHidden');
}

export async function readyLesson(page: Page, key: string): Promise<Lesson> {
  const [name, words] = [key as ReadyName, courseWords(page)];
  await page.textsFetched();
  await guardAnswers(page, name);
  if (isPython(name)) {
    return (await import('./first-python.js')).pythonLessonIn(name, languageFor(page.language));
  }
  const tools = markingTools();
  return dealt(wordedLesson(name, words), tools).finally(tools.close);
}
