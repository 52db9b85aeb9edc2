import { html, nothing, type TemplateResult } from 'lit';
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import type { HandIn } from '../../../classroom/pupils/hand-in.js';
import { workKey, type Task } from '../../../classroom/tasks/kinds.js';
import { pack } from '../../../classroom/transport/codec.js';
import { owesCode, tasksForCode } from '../../../classroom/transport/scorm/report.js';
import type { Lms } from '../../../classroom/transport/scorm/lms.js';
import { button } from '../../../ui/button.js';
import { field, textField } from '../../../ui/fields.js';
import { downloadOwn } from '../../../ui/files.js';
import { CHECK, DOWNLOAD, RESTART } from '../../../ui/icons.js';
import { confirmRemoval, copyBox, wordsOf } from '../../frame/page-parts.js';
import { viewOf } from '../tasks/views.js';
import { tellParent, type PupilPage, type LessonSession } from './session.js';

/** A spreadsheet's cell holds no more, so a longer code would not survive a form. */
const LONGEST_TO_COPY = 32_000;

/** The end of a lesson's page, where the pupil gets their code. */
export class HandInSheet {
  readonly #page: PupilPage;
  readonly #session: LessonSession;
  #failure?: unknown;
  #busy = false;

  constructor(page: PupilPage, session: LessonSession) {
    this.#page = page;
    this.#session = session;
  }

  render(): TemplateResult {
    const { system } = this.#session;
    return html`<section class="sheet">
      ${system ? this.#underSystem(system) : this.#byCode()}
    </section>`;
  }

  #byCode(): TemplateResult {
    const t = wordsOf(this.#page);
    const { work } = this.#session;
    const { name } = work.now;
    const afresh = (): void =>
      confirmRemoval(this.#page, t('afresh'), t('afreshAsk'), () =>
        this.#attempt(() => work.startAfresh()),
      );
    const nameField = work.nameIsFixed
      ? [
          field(t('yourName'), html`<input dir="auto" readonly .value=${name} />`, 'tall'),
          html`<p class="soft">${t('nameFixed')}</p>`,
        ]
      : textField(t('yourName'), name, LIMITS.name, (name) => work.rename(name));
    return html`<h2>${t('handIn')}</h2>
      ${nameField} ${this.#page.problem(this.#failure)}
      <div class="row">
        ${this.#codeButton(true)} ${button({ label: t('afresh'), icon: RESTART, run: afresh })}
      </div>`;
  }

  #underSystem({ readOnly, state }: Lms): unknown {
    const t = wordsOf(this.#page);
    const { now } = this.#session.work;
    if (readOnly) return html`<p>${t('reviewOnly')}</p>`;
    const tasks = tasksForCode(now);
    const owed = owesCode(now);
    return html`<p role="status" class=${state === 'failing' ? 'flagged' : ''}>
        ${t(`system.${state}`, { name: now.name })}
      </p>
      ${
        tasks.length
          ? html`<p class=${owed ? 'problem' : 'soft'}>
                ${t('codeNeeded', { tasks: this.#numbers(tasks) })}
              </p>
              ${this.#page.problem(this.#failure)}
              <div class="row">${this.#codeButton(owed)}</div>`
          : nothing
      }`;
  }

  #codeButton(primary: boolean): TemplateResult {
    const run = (): Promise<void> => this.#attempt(() => this.#giveCode());
    const look = primary ? 'primary' : '';
    return button({
      label: wordsOf(this.#page)('getCode'),
      icon: CHECK,
      look,
      disabled: this.#busy,
      run,
    });
  }

  #numbers(tasks: readonly Task[]): string {
    const all = this.#session.lesson.tasks.map(({ id }) => id);
    const numbers = tasks.map(({ id }) => String(all.indexOf(id) + 1));
    return new Intl.ListFormat(this.#page.language).format(numbers);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    [this.#failure, this.#busy] = [undefined, true];
    this.#page.requestUpdate();
    await work().catch((error: unknown) => (this.#failure = error));
    this.#busy = false;
    this.#page.requestUpdate();
  }

  async #giveCode(): Promise<void> {
    const { work, system } = this.#session;
    if (!work.now.name.trim()) throw refuseLesson('needName');
    for (const task of this.#session.lesson.tasks) {
      await viewOf(task).settle?.(this.#page, task, work);
    }
    const handIn = await work.handIn(async (task, attempt) => {
      const { whole } = viewOf(task);
      return whole ? whole(attempt) : attempt;
    });
    const code = await pack('H', handIn);
    tellParent(this.#page, 'lesson-end', 'lesson', { name: handIn.name, code });
    work.change(() => ({ handedIn: handIn.made }));
    if (system) work.markSent(handIn);
    this.#showCode(handIn, code);
  }

  #showCode({ name, attempts }: HandIn, code: string): void {
    const page = this.#page;
    const t = wordsOf(page);
    const { title, tasks } = this.#session.lesson;
    const missing = tasks.filter((task) => !task.optional && !attempts[workKey(task)]);
    const long = code.length > LONGEST_TO_COPY;
    const save = (): void =>
      downloadOwn(`${name} - ${title}`, 'work', `${name}\n${title}\n\n${code}\n`);
    page.dialogs.open(t('handIn'), () => [
      missing.length
        ? html`<p class="problem">
            ${t('notInCode', { n: missing.length, tasks: this.#numbers(missing) })}
          </p>`
        : nothing,
      long ? html`<p>${t('sendFile')}</p>` : copyBox(page, t('yourCode'), code, 5),
      button({ label: t('saveFile'), icon: DOWNLOAD, look: long ? 'primary' : '', run: save }),
    ]);
  }
}
