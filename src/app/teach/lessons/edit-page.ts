import { html, nothing, type TemplateResult } from 'lit';
import { lessons, type TaskDraft } from '../../../classroom/lesson/collections.js';
import { blankLesson, copyOf, type Lesson } from '../../../classroom/lesson/lesson.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { keepVersion } from '../../../classroom/lesson/store.js';
import { upgradeResults } from '../../../classroom/marks/upgrade-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { define } from '../../../shell/element/define.js';
import { newId } from '../../../storage/ids.js';
import { unlessSlow } from '../../../storage/health.js';
import { LiveRow } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { CHECK, DOWN, PENCIL, SHARE, TRASH, UP, WATCH } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { hrefOf, replaceAddress, type RouteTo } from '../../frame/routes.js';
import { loadTasks, taskName, taskRow, taskStyles } from '../tasks/views.js';
import { giveLesson } from './give.js';
import { isForeign, openLesson } from './open.js';
import { markdownField } from './prompt-fields.js';
import { TaskEditor } from './task-editor.js';

const without = (tasks: Task[], id: string): Task[] => tasks.filter((task) => task.id !== id);

/** Makes a lesson, changes one, or changes a copy of one from a code or a ready one. Every change is stored at once. */
export class EditPage extends Page<RouteTo<'edit'>> {
  static override styles = [pageStyles, taskStyles];
  override layout = 'wide' as const;
  override back = { page: 'lessons' } as const;
  readonly #t = wordsOf(this);
  #lesson!: Lesson;
  #stored!: LiveRow<{ lesson: Lesson }>;
  #editor!: TaskEditor;

  protected override async open(): Promise<void> {
    const { key } = this.route;
    if (key && !isForeign(key)) await unlessSlow(upgradeResults());
    const opened = key ? await openLesson(this, key) : blankLesson(newId());
    this.#lesson = key && isForeign(key) ? copyOf(opened, newId()) : opened;
    await loadTasks(opened.tasks);
    this.#stored = this.keep(new LiveRow(lessons, this.#lesson.id, () => void this.#follow()));
    this.#editor = new TaskEditor(this, this.#lesson.id, {
      full: () => this.#lesson.tasks.length >= LIMITS.tasks,
      touched: () => this.#stored.current ?? this.#change(() => ({})),
      commit: (draft) => this.#commit(draft),
    });
    await this.#editor.resume();
  }

  protected heading(): string {
    return this.#lesson.title || this.#t('newLesson');
  }

  protected override actions(): unknown {
    const t = this.#t;
    const { id: key, tasks } = this.#lesson;
    const links = [
      linkButton(hrefOf({ page: 'lesson', mode: 'preview', key }), t('preview'), WATCH),
      linkButton(hrefOf({ page: 'results', key }), t('results'), CHECK),
    ];
    const run = (): Promise<void> => giveLesson(this, this.#lesson);
    return [
      this.#stored.current ? links : nothing,
      button({ label: t('give'), icon: SHARE, look: 'primary', disabled: !tasks.length, run }),
    ];
  }

  protected body(): TemplateResult {
    const t = this.#t;
    const { title, instructions, plain, tasks } = this.#lesson;
    const list = html`<ol class="tasks">
      ${tasks.map((task, index) => this.#row(task, index))}
    </ol>`;
    return html`<div class="columns fit">
        <section class="sheet">
          ${textField(t('title'), title, LIMITS.title, (title) => this.#change(() => ({ title })))}
          ${markdownField(this, t('instructions'), instructions, plain, (instructions) => this.#change(() => ({ instructions, plain: undefined })))}
        </section>
        <section class="sheet">
          <h2>${t('taskCount', { n: tasks.length })}</h2>
          ${tasks.length ? list : html`<p class="soft">${t('noTasks')}</p>`}
        </section>
      </div>
      ${this.#editor.render()}`;
  }

  async #follow(): Promise<void> {
    this.#lesson = this.#stored.current?.lesson ?? this.#lesson;
    this.requestUpdate();
    await loadTasks(this.#lesson.tasks);
    this.requestUpdate();
  }

  #change(changes: (lesson: Lesson) => Partial<Lesson>): void {
    const shown = this.#lesson;
    replaceAddress({ page: 'edit', key: shown.id });
    void this.#stored.update((row) => {
      const now = row?.lesson ?? shown;
      return { lesson: { ...now, ...changes(now) } };
    });
  }

  #changeTasks(change: (tasks: Task[]) => Task[]): void {
    // Codes of an earlier format are read by the tasks as they were.
    if (this.#lesson.fingerprint) keepVersion(this.#lesson);
    this.#change(({ tasks }) => {
      const changed = change(tasks);
      return { tasks: changed.length > LIMITS.tasks ? tasks : changed, fingerprint: undefined };
    });
  }

  /** In the place of the task that it replaces, else at `place`. */
  #put(task: Task, replaces = task.id, place: number = LIMITS.tasks): void {
    this.#changeTasks((tasks) => {
      const found = tasks.findIndex(({ id }) => id === replaces);
      return without(without(tasks, replaces), task.id).toSpliced(
        found < 0 ? place : found,
        0,
        task,
      );
    });
  }

  #commit({ task, replaces }: TaskDraft): void {
    const old = this.#lesson.tasks.find(({ id }) => id === replaces);
    this.#put(task, replaces);
    if (old) this.notify(this.#t('taskChanged'), () => this.#put(old, task.id));
    else this.notify(this.#t('added', { n: this.#lesson.tasks.length }));
  }

  #row(task: Task, index: number): TemplateResult {
    const t = this.#t;
    const moveTo = (place: number) => (): void =>
      this.#changeTasks((tasks) =>
        without(tasks, task.id).toSpliced(place, 0, ...tasks.filter(({ id }) => id === task.id)),
      );
    const remove = (): void => {
      this.#changeTasks((tasks) => without(tasks, task.id));
      this.notify(t('removed', { name: taskName(this, task) }), () =>
        this.#put(task, task.id, index),
      );
    };
    const edit = async (): Promise<void> => {
      await this.#editor.replace({ task, replaces: task.id });
      await this.updateComplete;
      this.querySelector<HTMLElement>('#task-form')?.focus();
    };
    const actions = [
      { label: t('changeTask'), icon: PENCIL, run: edit },
      { label: t('moveUp'), icon: UP, disabled: !index, run: moveTo(index - 1) },
      {
        label: t('moveDown'),
        icon: DOWN,
        disabled: index === this.#lesson.tasks.length - 1,
        run: moveTo(index + 1),
      },
      { label: t('remove'), icon: TRASH, run: remove },
    ];
    return taskRow(
      this,
      task,
      index,
      actions.map((action) => button({ ...action, look: 'bare' })),
    );
  }
}

define('recess-edit-page', EditPage);
