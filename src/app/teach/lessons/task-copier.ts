/** The dialog in which tasks are copied from any lesson on this device. */
import { html, nothing, type TemplateResult } from 'lit';
import { isReady } from '../../../classroom/course/names.js';
import { lessons } from '../../../classroom/lesson/collections.js';
import { copyOfTask, type Lesson } from '../../../classroom/lesson/lesson.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { unlessSlow } from '../../../storage/health.js';
import { button } from '../../../ui/button.js';
import { field, menuOptions, valueOf, type MenuItem } from '../../../ui/fields.js';
import { CHECK, COPY } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { loadTasks, taskRow } from '../tasks/views.js';
import { openLesson } from './open.js';

interface Links {
  full(): boolean;
  newId(): string;
  add(task: Task): void;
}

type Group = [heading: string, lessons: MenuItem[]];

export class TaskCopier {
  readonly #page: Page;
  readonly #links: Links;
  #groups: Group[] = [];
  /** By id, the teacher's own lessons and those that were opened as a pupil. */
  #stored = new Map<string, Lesson>();
  #key = '';
  #lesson?: Lesson;
  #copied = new Set<Task>();
  #failure?: unknown;

  constructor(page: Page, links: Links) {
    this.#page = page;
    this.#links = links;
  }

  async open(): Promise<void> {
    const t = wordsOf(this.#page);
    this.#groups = [];
    this.#lesson = this.#failure = undefined;
    this.#page.dialogs.open(t('copyTask'), () => this.#render());
    await this.#attempt(async () => {
      this.#groups = await this.#list();
      const keys = this.#groups.flatMap(([, items]) => items.map(([key]) => key));
      await this.#show(keys.includes(this.#key) ? this.#key : keys[0]);
    });
  }

  async #list(): Promise<Group[]> {
    const t = wordsOf(this.#page);
    const [{ courseWords, readyList }, rows = [], work = []] = await Promise.all([
      import('./ready.js'),
      unlessSlow(lessons.list()),
      unlessSlow(pupilWork.list()),
    ]);
    const own = rows.map(({ value }) => value.lesson).filter(({ tasks }) => tasks.length);
    const given = new Map(work.map(({ value: { lesson } }) => [lesson.id, lesson]));
    const opened = [...given.values()].filter(
      ({ id }) => !isReady(id) && !own.some((lesson) => lesson.id === id),
    );
    this.#stored = new Map([...own, ...opened].map((lesson) => [lesson.id, lesson]));
    const item = ({ id, title }: Lesson): MenuItem => [id, title || t('untitled')];
    courseWords(this.#page);
    await this.#page.textsFetched();
    const ready = readyList(this.#page).map(({ heading, lessons }): Group => [
      heading,
      lessons.map(({ name, title }) => [name, title]),
    ]);
    const groups: Group[] = [
      [t('myLessons'), own.map(item)],
      ...ready,
      [t('openedLessons'), opened.map(item)],
    ];
    return groups.filter(([, items]) => items.length);
  }

  async #show(key: string): Promise<void> {
    this.#key = key;
    this.#lesson = this.#failure = undefined;
    this.#page.requestUpdate();
    const lesson = this.#stored.get(key) ?? (await openLesson(this.#page, key));
    await loadTasks(lesson.tasks);
    if (key === this.#key) [this.#lesson, this.#copied] = [lesson, new Set()];
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => (this.#failure = error));
    this.#page.requestUpdate();
  }

  #render(): TemplateResult {
    const t = wordsOf(this.#page);
    const lesson = this.#lesson;
    const pick = (event: Event): Promise<void> => this.#attempt(() => this.#show(valueOf(event)));
    const group = ([heading, items]: Group): TemplateResult =>
      html`<optgroup label=${heading}>${menuOptions(items, this.#key)}</optgroup>`;
    const menu = html`<select @change=${pick}>
      ${this.#groups.map(group)}
    </select>`;
    return html`${field(t('copyFrom'), menu, 'tall')} ${this.#page.problem(this.#failure)}
      ${lesson || this.#failure ? nothing : html`<p>${t('working')}</p>`}
      ${lesson?.blanked ? html`<p class="warning">${t('copyBlanked')}</p>` : nothing}
      ${this.#links.full() ? html`<p role="status">${t('lessonFull', { max: LIMITS.tasks })}</p>` : nothing}
      <ol class="tasks to-copy">
        ${lesson?.tasks.map((task, n) => taskRow(this.#page, task, n, this.#button(task)))}
      </ol>`;
  }

  #button(task: Task): TemplateResult {
    const t = wordsOf(this.#page);
    const { full, newId, add } = this.#links;
    const copied = this.#copied.has(task);
    const run = (): void => {
      this.#copied.add(task);
      add(copyOfTask(task, newId()));
    };
    const look = copied
      ? { label: t('taskCopied'), icon: CHECK }
      : { label: t('copy'), icon: COPY };
    return button({ ...look, disabled: copied || full(), run });
  }
}
