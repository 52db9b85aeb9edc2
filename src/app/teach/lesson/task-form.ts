import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../../ui/button.js';
import { CHECK, NEW } from '../../../ui/icons.js';
import { unlessSlow } from '../../../storage/health.js';
import { LIMITS, type KindName, type Task } from '../codes/shapes.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { taskDrafts } from './collections.js';
import { menuField, textField, tickField } from '../../../ui/fields.js';
import { kindOf, KINDS } from './kinds/index.js';
import type { Fields } from './kinds/kind.js';

interface Links {
  full(): boolean;
  /** The teacher has typed something, so the lesson must be one that a reload finds. */
  touched(): void;
  commit(task: Task, replacing?: Task): void;
}

/** Makes a new task or changes one. What is in it is kept as a draft, keystroke by keystroke. */
export class TaskForm {
  /** The task that is being changed. */
  replacing?: Task;
  readonly #page: Page;
  readonly #id: string;
  readonly #links: Links;
  #draft: { task: Task; change(changes: Partial<Task>): void };
  #fields?: Fields<Task>;

  constructor(page: Page, id: string, links: Links) {
    this.#page = page;
    this.#id = id;
    this.#links = links;
    this.#draft = { task: KINDS.game.blank(), change: () => undefined };
  }

  async resume(): Promise<void> {
    const kept = await unlessSlow(taskDrafts.get(this.#id));
    await this.open(kept?.task ?? KINDS.game.blank(), kept?.replacing);
  }

  async open(task: Task, replacing?: Task): Promise<void> {
    const draft = {
      task,
      change: (changes: Partial<Task>): void => {
        if (draft !== this.#draft) return;
        // A board that was merely dealt is not worth keeping.
        const worthKeeping = !!(draft.task.title || draft.task.prompt || !('puzzle' in changes));
        draft.task = { ...draft.task, ...changes } as Task;
        if (worthKeeping) this.#keep({ task: draft.task, replacing });
        this.#page.requestUpdate();
      },
    };
    Object.assign(this, { replacing });
    [this.#draft, this.#fields] = [draft, undefined];
    // The old fields would take input that no longer goes anywhere.
    this.#page.requestUpdate();
    const fields = await kindOf(task).fields(this.#page, draft);
    if (draft === this.#draft) this.#fields = fields;
    this.#page.requestUpdate();
  }

  render(): unknown {
    const t = wordsOf(this.#page);
    const { replacing } = this;
    const { task, change } = this.#draft;
    const { title = '', prompt = '', optional } = task;
    const kinds = (Object.keys(KINDS) as KindName[]).map(
      (kind) => [kind, t(`kind.${kind}`)] as const,
    );
    const switchTo = async (kind: KindName): Promise<void> => {
      await this.open({ ...KINDS[kind].blank(), title, prompt, optional }, replacing);
      // The menu is a new element by now, and the arrow keys must go on working in it.
      requestAnimationFrame(() => {
        if (document.activeElement !== document.body) return;
        document.querySelector<HTMLElement>('#task-form + label select')?.focus();
      });
    };
    const full = !replacing && this.#links.full();
    const obstacle = full ? t('lessonFull', { max: LIMITS.tasks }) : this.#fields?.obstacle?.();
    const commit = replacing
      ? { label: t('saveTask'), icon: CHECK }
      : { label: t('addTask'), icon: NEW };
    const above = [
      html`<h2 id="task-form" tabindex="-1">${t(replacing ? 'changeTask' : 'newTask')}</h2>`,
      menuField(t('taskKind'), kinds, task.kind ?? 'game', switchTo),
      textField(t('taskTitle'), title, LIMITS.title, (title) => change({ title })),
      textField(t('prompt'), prompt, LIMITS.instructions, (prompt) => change({ prompt }), 2),
    ];
    const below = html`${tickField(t('optionalTask'), optional, (optional) => change({ optional }))}
      ${obstacle ? html`<p>${obstacle}</p>` : nothing}
      <div class="row">
        ${button({ ...commit, look: 'primary', disabled: obstacle !== undefined, run: () => this.#commit() })}
        ${replacing ? button({ label: t('cancel'), run: () => this.#next(task) }) : nothing}
      </div>`;
    return keyed(this.#fields, this.#fields?.render(above, below));
  }

  #keep(draft: { task: Task; replacing?: Task } | null): void {
    if (draft) this.#links.touched();
    taskDrafts.update(this.#id, () => draft).catch(() => undefined);
  }

  async #commit(): Promise<void> {
    const [fields, draft] = [this.#fields, this.#draft];
    const task = fields?.settled ? await fields.settled() : draft.task;
    if (!task || draft !== this.#draft || fields?.obstacle?.() !== undefined) return;
    this.#links.commit(task, this.replacing);
    await this.#next(task);
  }

  /** The next task is most likely of the same kind, and with the same settings. */
  #next(last: Task): Promise<void> {
    const wordless = { title: undefined, prompt: undefined, optional: undefined };
    this.#keep(null);
    return this.open('tag' in last ? { ...last, ...wordless, puzzle: '' } : kindOf(last).blank());
  }
}
