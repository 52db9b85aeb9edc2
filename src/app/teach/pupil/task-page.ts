import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { modelOf, type Task } from '../../../classroom/tasks/kinds.js';
import { define } from '../../../shell/element/define.js';
import { readAloud } from '../../../shell/language/read-aloud.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { CHECK, DOWN, FORWARD, icon, PLAY, UP } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { notFound, Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { GivenBack } from '../feedback/for-pupil.js';
import { isFormatted, plainText } from '../tasks/markdown.js';
import type { Playing } from '../tasks/task-view.js';
import { promptOf } from '../tasks/typed-text.js';
import { taskName, taskStyles, viewOf } from '../tasks/views.js';
import { isAlone, onwardLink } from './alone.js';
import { openSession, tellParent, type LessonSession } from './session.js';
import { isFinished, standingOf } from './standing.js';
import { Strip, stripStyles } from './strip.js';
import css from './task-page.css?inline';

/** One task, with its prompt in view. */
export class TaskPage extends Page<RouteTo<'lesson'>> {
  static override styles = [pageStyles, taskStyles, stripStyles, unsafeCSS(css)];
  readonly #t = wordsOf(this);
  /** From 1. */
  readonly #number = this.route.task ?? 1;
  readonly #list = { ...this.route, task: undefined };
  #session!: LessonSession;
  #task!: Task;
  #playing!: Playing;
  #givenBack!: GivenBack;
  #strip?: Strip;
  #round = '';
  #folded = false;

  protected override async open(): Promise<void> {
    this.back = this.#list;
    const { lesson, work } = (this.#session = await openSession(this));
    const task = (this.#task = lesson.tasks[this.#number - 1]);
    if (!task) throw notFound();
    this.#givenBack = new GivenBack(this, work);
    const { waiting } = this.#session;
    if (waiting) return void (this.#playing = { body: waiting });
    this.layout = 'fill';
    this.#strip = new Strip(this, lesson.tasks, work, this.#givenBack);
    this.#round = work.now.round;
    // A puzzle of one's own is dealt from the name.
    const needsName = modelOf(task).dealsOwn?.(task) && !work.now.name.trim();
    this.#playing = needsName
      ? { body: () => this.#askName() }
      : await viewOf(task).play(this, task, work);
  }

  protected heading(): string {
    return `${this.#number}/${this.#session.lesson.tasks.length} ${taskName(this, this.#task)}`;
  }

  protected override actions(): unknown {
    return [this.#strip?.render(), this.#onward()];
  }

  #onward(): unknown {
    const { lesson, work } = this.#session;
    const look = isFinished(standingOf(this.#task, work, this.#givenBack)) ? 'primary' : '';
    if (this.#number < lesson.tasks.length) {
      const next = hrefOf({ ...this.route, task: this.#number + 1 });
      return linkButton(next, this.#t('nextTask'), FORWARD, `flip ${look}`);
    }
    return isAlone(this.route)
      ? onwardLink(this, look)
      : linkButton(hrefOf(this.#list), this.#t('handIn'), CHECK, look);
  }

  protected body(): TemplateResult {
    const view = viewOf(this.#task);
    const failing = this.#session.system?.state === 'failing';
    const beside = view.beside && this.layout;
    return html` ${failing ? html`<p class="warning" role="status">${this.#t('system.failing')}</p>` : nothing}
      ${this.layout && !view.beside && view.done?.(this.#task) ? this.storageWarning() : nothing}
      <div
        class="workspace ${beside ? 'split' : ''}"
        @game-start=${this.#forward}
        @game-end=${this.#forward}
      >
        ${beside ? this.#column() : this.#guidance()} ${this.#playing.body()}
      </div>`;
  }

  protected override takeFocus(): boolean {
    this.#playing.focus?.();
    return !!this.#playing.focus;
  }

  protected override updated(): void {
    this.#strip?.updated(this.#task);
    // Another tab has started the lesson afresh, so this board is the last pupil's.
    if (this.#round && this.#round !== this.#session.work.now.round)
      location.replace(hrefOf(this.#list));
  }

  #guidance(): unknown {
    const { picture } = this.#task;
    const passMark = viewOf(this.#task).passMark?.(this, this.#task);
    const words = this.#task.prompt?.trim() ?? '';
    const prompt = [words, passMark].filter(Boolean).join(isFormatted(words) ? '\n\n' : ' · ');
    const spoken = [
      plainText(prompt, this.#task.plain),
      ...(viewOf(this.#task).spoken?.(this.#task) ?? []),
    ];
    return [
      this.#givenBack.beside(this.#task, this.#playing),
      this.#task.optional ? html`<p class="extra">${this.#t('optional')}</p>` : nothing,
      prompt || picture
        ? html`<div class="prompt" tabindex="0" role="region" aria-label=${this.#t('prompt')}>
            ${promptOf({ ...this.#task, prompt })} ${readAloud(spoken.join('\n'), this.locale)}
          </div>`
        : nothing,
      this.#playing.aside?.(),
    ];
  }

  /** Beside an editor. On a narrow screen it is above it, and folds away. */
  #column(): TemplateResult {
    const toggle = (): void => {
      this.#folded = !this.#folded;
      this.requestUpdate();
    };
    return html`<div class="column">
      <button type="button" class="fold" aria-expanded=${!this.#folded} @click=${toggle}>
        <span>${this.#t('whatToDo')}</span>${icon(this.#folded ? DOWN : UP)}
      </button>
      <div class="guidance" role="group" tabindex="0" aria-label=${this.#t('whatToDo')}>
        ${this.#guidance()}
      </div>
    </div>`;
  }

  #forward({ type, target, detail }: CustomEvent): void {
    tellParent(this, type, (target as Element).localName, { ...detail, task: this.#number });
  }

  #askName(): TemplateResult {
    const t = this.#t;
    const { work } = this.#session;
    const { name } = work.now;
    const start = { label: t('start'), icon: PLAY, look: 'primary', run: () => this.reopen() };
    return html`<section class="sheet answer">
      <p>${t('nameFirst')}</p>
      ${textField(t('yourName'), name, LIMITS.name, (name) => work.rename(name))}
      <div class="row">${button({ ...start, disabled: !name.trim() })}</div>
    </section>`;
  }
}

define('recess-task-page', TaskPage);
