import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { taskDrafts, type TaskDraft } from '../../../classroom/lesson/collections.js';
import { pointsOf } from '../../../classroom/lesson/lesson.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import type { Task, TaskKind } from '../../../classroom/tasks/kinds.js';
import { newId } from '../../../storage/ids.js';
import { unlessSlow } from '../../../storage/health.js';
import { button } from '../../../ui/button.js';
import { countField, menuField, textField, tickField } from '../../../ui/fields.js';
import { CHECK, COPY, NEW } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { formFor, TASK_KINDS } from '../tasks/forms.js';
import type { Editing, Fields } from '../tasks/task-form.js';
import { PromptFields } from './prompt-fields.js';
import { TaskCopier } from './task-copier.js';

interface Links {
  full(): boolean;
  /** The teacher has typed something, so the lesson must be one that a reload finds. */
  touched(): void;
  commit(draft: TaskDraft): void;
}

const newTaskId = (): string => newId().slice(-8);

/** Makes a new task or changes one. What is in it is kept as a draft, keystroke by keystroke. */
export class TaskEditor {
  readonly #page: Page;
  readonly #lesson: string;
  readonly #links: Links;
  readonly #copier: TaskCopier;
  #editing!: Editing<Task>;
  #prompt!: PromptFields;
  #replaces?: string;
  #fields?: Fields<Task>;
  /** The form holds something that is nowhere else. */
  #typed = false;
  /** What it held as each other kind of task, for whoever changes their mind. */
  #asOtherKinds = new Map<TaskKind, Task>();

  constructor(page: Page, lesson: string, links: Links) {
    this.#page = page;
    this.#lesson = lesson;
    this.#links = links;
    this.#copier = new TaskCopier(page, {
      full: links.full,
      newId: newTaskId,
      add: (task) => links.commit({ task }),
    });
  }

  async resume(): Promise<void> {
    const kept = await unlessSlow(taskDrafts.get(this.#lesson));
    this.#typed = !!kept;
    await this.#open(kept ?? { task: formFor(TASK_KINDS[0]).blank(newTaskId()) });
  }

  /** What was being typed can be brought back. */
  async replace(draft: TaskDraft): Promise<void> {
    const before = this.#typed && { task: this.#editing.task, replaces: this.#replaces };
    [this.#typed, this.#asOtherKinds] = [false, new Map()];
    await this.#open(draft);
    if (!before) return;
    this.#page.notify(wordsOf(this.#page)('formReplaced'), async () => {
      await this.replace(before);
      this.#keep(before);
    });
  }

  async #open({ task, replaces }: TaskDraft): Promise<void> {
    let worthKeeping = false;
    const editing = {
      task,
      change: (changes: Partial<Task>): void => {
        if (editing !== this.#editing) return;
        // A board that was merely dealt is not worth keeping.
        worthKeeping ||= !!(editing.task.title || editing.task.prompt) || !('puzzle' in changes);
        editing.task = { ...editing.task, ...changes } as Task;
        if (worthKeeping) this.#keep({ task: editing.task, replaces });
        this.#page.requestUpdate();
      },
      reopen: (changes: Partial<Task>): void =>
        void this.#reopen({ ...editing.task, ...changes } as Task),
    };
    [this.#editing, this.#replaces, this.#fields] = [editing, replaces, undefined];
    this.#prompt = new PromptFields(this.#page, editing);
    // The old fields would take input that no longer goes anywhere.
    this.#page.requestUpdate();
    const fields = await formFor(task.kind).fields(this.#page, editing);
    if (editing === this.#editing) this.#fields = fields;
    this.#page.requestUpdate();
  }

  render(): unknown {
    const t = wordsOf(this.#page);
    const replacing = this.#replaces !== undefined;
    const { task, change } = this.#editing;
    const { title = '', prompt, plain, picture, optional } = task;
    const kinds = TASK_KINDS.map((kind) => [kind, t(`kind.${kind}`)] as const);
    const switchTo = (kind: TaskKind): Promise<void> =>
      this.#reopen({ ...this.#as(kind), title, prompt, plain, picture, optional });
    const full = !replacing && this.#links.full();
    const obstacle = full ? t('lessonFull', { max: LIMITS.tasks }) : this.#obstacle();
    const commit = replacing
      ? { label: t('saveTask'), icon: CHECK }
      : { label: t('addTask'), icon: NEW };
    const copy = { label: t('copyTask'), icon: COPY, run: () => this.#copier.open() };
    const above = [
      html`<div class="row form-heading">
        <h2 id="task-form" tabindex="-1">${t(replacing ? 'changeTask' : 'newTask')}</h2>
        ${replacing ? nothing : button(copy)}
      </div>`,
      menuField(t('taskKind'), kinds, task.kind, switchTo),
      textField(t('taskTitle'), title, LIMITS.title, (title) => change({ title })),
      this.#prompt.render(),
    ];
    const below = html`${countField(t('points'), pointsOf(task), [1, LIMITS.points], (points) => change({ points }))}
      ${tickField(t('optionalTask'), optional, (optional) => change({ optional }))}
      ${obstacle ? html`<p>${obstacle}</p>` : nothing}
      <div class="row">
        ${button({ ...commit, look: 'primary', disabled: obstacle !== undefined, run: () => this.#commit() })}
        ${replacing ? button({ label: t('cancel'), run: () => this.#next(task) }) : nothing}
      </div>`;
    return keyed(this.#fields, this.#fields?.render(above, below));
  }

  /** Work on one kind of task says nothing of another, so it is a new task. */
  #as(kind: TaskKind): Task {
    const { task } = this.#editing;
    const { blank, from } = formFor(kind);
    const known = this.#asOtherKinds.set(task.kind, task).get(kind);
    const id = known?.id ?? newTaskId();
    return from?.({ ...task, id }) ?? known ?? blank(id);
  }

  #obstacle(): string | undefined {
    return this.#fields?.obstacle?.() ?? this.#prompt.obstacle();
  }

  /** The menu that asked for this is a new element afterwards, and the arrow keys must go on working in it. */
  async #reopen(task: Task): Promise<void> {
    const menus = (): Element[] => [...this.#page.querySelectorAll('select')];
    const focused = menus().indexOf(document.activeElement as Element);
    await this.#open({ task, replaces: this.#replaces });
    await this.#page.updateComplete;
    if (document.activeElement === document.body)
      (menus()[focused] as HTMLElement | undefined)?.focus();
  }

  #keep(draft: TaskDraft | null): void {
    this.#typed = !!draft;
    if (draft) this.#links.touched();
    taskDrafts.update(this.#lesson, () => draft).catch(() => undefined);
  }

  async #commit(): Promise<void> {
    const [fields, editing] = [this.#fields, this.#editing];
    const task = fields?.settled ? await fields.settled() : editing.task;
    if (!task || editing !== this.#editing || this.#obstacle() !== undefined) return;
    this.#links.commit({ task, replaces: this.#replaces });
    await this.#next(task);
  }

  /** The next task is most likely of the same kind. */
  #next(last: Task): Promise<void> {
    const [form, id] = [formFor(last.kind), newTaskId()];
    const wordless = {
      id,
      title: undefined,
      prompt: undefined,
      plain: undefined,
      picture: undefined,
      optional: undefined,
    };
    this.#keep(null);
    this.#asOtherKinds.clear();
    return this.#open({ task: form.next?.({ ...last, ...wordless }) ?? form.blank(id) });
  }
}
