import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { CHECK, DOWN, PENCIL, SHARE, TRASH, UP, WATCH } from '../../../ui/icons.js';
import { newId } from '../../../storage/database.js';
import { LiveRow } from '../../../storage/live.js';
import { fingerprint } from '../codes/formats.js';
import { LIMITS, taskShape, type Lesson, type Task } from '../codes/shapes.js';
import * as v from 'valibot';
import { refusedView, wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { PageFunction, View } from '../../frame/view.js';
import { handIns, lessons, lessonVersions } from './collections.js';
import { giveLesson } from './give.js';
import { textField } from '../../../ui/fields.js';
import { loadTasks, taskName } from './kinds/index.js';
import './lesson.css';
import { isForeign, openLesson } from './open.js';
import { keepVersion } from './results-store.js';
import { TaskForm } from './task-form.js';
import { taskRow } from './task-row.js';

/** Parsing puts the fields in one order. */
const textOf = (task: Task): string => JSON.stringify(v.parse(taskShape, task));

/** By what it is, not by where it was, since another tab may have moved it. */
const placeOf = (tasks: Task[], task: Task): number => tasks.map(textOf).indexOf(textOf(task));

function without(tasks: Task[], task: Task): Task[] {
  const place = placeOf(tasks, task);
  return tasks.filter((_, index) => index !== place);
}

/** Every change is made at once to the lesson as it is stored under `id`. */
async function editor(page: Page, id: string, lesson: Lesson): Promise<View> {
  const t = wordsOf(page);
  const show = async (next: Lesson): Promise<void> => {
    lesson = next;
    page.requestUpdate();
    await loadTasks(page, next);
    page.requestUpdate();
  };
  await show(lesson);
  const stored: LiveRow<{ lesson: Lesson }> = new LiveRow(
    lessons,
    id,
    () => void show(stored.current?.lesson ?? lesson),
  );
  // Results from before versions were kept must still find these tasks once they are changed.
  const opened = lesson;
  handIns.get(fingerprint(opened)).then(
    (codes) => codes && keepVersion(opened),
    () => undefined,
  );

  const change = (changes: (lesson: Lesson) => Partial<Lesson>): void => {
    const shown = lesson;
    history.replaceState(null, '', `#/edit/${id}`);
    void stored.update((row) => {
      const now = row?.lesson ?? shown;
      return { lesson: { ...now, ...changes(now) } };
    });
    // New words, answers and pass marks hold for the results that are in already.
    const changed = lesson;
    lessonVersions.update(fingerprint(changed), (kept) => kept && changed).catch(() => undefined);
  };
  const insert = (task: Task, place: number): void =>
    change(({ tasks }) => ({
      tasks: tasks.length < LIMITS.tasks ? tasks.toSpliced(place, 0, task) : tasks,
    }));
  const replace = (old: Task, task: Task): void =>
    change(({ tasks }) => {
      const place = placeOf(tasks, old);
      return {
        tasks: place < 0 ? [...tasks, task].slice(0, LIMITS.tasks) : tasks.with(place, task),
      };
    });

  const form = new TaskForm(page, id, {
    full: () => lesson.tasks.length >= LIMITS.tasks,
    touched: () => stored.current ?? change(() => ({})),
    commit(task, replacing) {
      if (replacing) replace(replacing, task);
      else insert(task, LIMITS.tasks);
      if (replacing) page.notify(t('taskChanged'), () => replace(task, replacing));
      else page.notify(t('added', { n: lesson.tasks.length }));
    },
  });
  await form.resume();

  const row = (task: Task, index: number): unknown => {
    const moveTo = (place: number) => (): void =>
      change(({ tasks }) => {
        const others = without(tasks, task);
        return { tasks: others.length < tasks.length ? others.toSpliced(place, 0, task) : tasks };
      });
    const remove = (): void => {
      change(({ tasks }) => ({ tasks: without(tasks, task) }));
      page.notify(t('removed', { name: taskName(page, task) }), () => insert(task, index));
    };
    const edit = async (): Promise<void> => {
      await form.open(task, task);
      requestAnimationFrame(() => document.getElementById('task-form')?.focus());
    };
    const actions = [
      { label: t('changeTask'), icon: PENCIL, run: edit },
      { label: t('moveUp'), icon: UP, disabled: !index, run: moveTo(index - 1) },
      {
        label: t('moveDown'),
        icon: DOWN,
        disabled: index === lesson.tasks.length - 1,
        run: moveTo(index + 1),
      },
      { label: t('remove'), icon: TRASH, run: remove },
    ].map((action) => button({ ...action, look: 'bare' }));
    return taskRow(page, task, index, actions);
  };

  const body = (): TemplateResult =>
    html`<div class="columns fit">
        <section class="sheet">
          ${textField(t('title'), lesson.title, LIMITS.title, (title) => change(() => ({ title })))}
          ${textField(t('instructions'), lesson.instructions, LIMITS.instructions, (instructions) => change(() => ({ instructions })), 3)}
        </section>
        <section class="sheet">
          <h2>${t('taskCount', { n: lesson.tasks.length })}</h2>
          ${
            lesson.tasks.length
              ? html`<ol class="tasks">
                  ${lesson.tasks.map(row)}
                </ol>`
              : html`<p class="soft">${t('noTasks')}</p>`
          }
        </section>
      </div>
      ${form.render()}`;

  const give = { icon: SHARE, look: 'primary', run: () => giveLesson(page, lesson) };
  return {
    layout: 'wide',
    back: '#/lessons',
    title: () => lesson.title || t('newLesson'),
    actions: () => [
      stored.current
        ? [
            linkButton(`#/preview/${id}`, t('preview'), WATCH),
            linkButton(`#/results/${id}`, t('results'), CHECK),
          ]
        : nothing,
      button({ ...give, label: t('give'), disabled: !lesson.tasks.length }),
    ],
    body,
    leave: stored.close,
  };
}

/** `#/edit` makes a lesson, `#/edit/<id>` changes one, and `#/edit/<code or name>` changes a copy. */
const edit: PageFunction = async (page, { rest: [key] }) => {
  const id = newId();
  try {
    if (!key) return await editor(page, id, { id, title: '', instructions: '', tasks: [] });
    const lesson = await openLesson(page, key, lessons);
    return await (isForeign(key)
      ? editor(page, id, { ...lesson, id, blanked: undefined })
      : editor(page, key, lesson));
  } catch (error) {
    return refusedView(page, error);
  }
};

export default edit;
