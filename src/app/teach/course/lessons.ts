/** The course's plans, put into words. */
import { texts } from '../../../compiled/en/course.js';
import type { Lesson, Task } from '../codes/shapes.js';
import type { Page } from '../../frame/page.js';
import type { CourseName } from './names.js';
import { PLANS } from './plans.js';

/** Its keys are put together from the plans, and a test checks that each exists. */
export type Words = (key: string, values?: Record<string, unknown>) => string;

export const courseWords = (page: Page): Words => page.translator(texts) as Words;

/** With its puzzles still to be dealt. */
export function wordedLesson(name: CourseName, t: Words): Lesson {
  const tasks = Object.entries(PLANS[name].tasks).map(([part, task]): Task => {
    const id = `${name}.${part}`;
    // A challenge states its own name and goal.
    if (task.kind === 'code') return task;
    const words = { title: t(id), prompt: t(`${id}.prompt`) };
    if (task.kind !== 'question') return { ...task, ...words };
    const choices = task.form === 'choice' ? t(`${id}.choices`).split('\n') : [];
    return { ...task, ...words, id, choices };
  });
  return { id: name, title: t(name), instructions: t(`${name}.text`), tasks };
}

export function aboutLesson(name: CourseName, t: Words): string {
  const minutes = PLANS[name].minutes.reduce((sum, part) => sum + part);
  const [from, to] = name.startsWith('junior') ? [7, 9] : [11, 13];
  return t('about', { from, to, minutes });
}
