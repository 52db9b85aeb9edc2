import { html, nothing, type TemplateResult } from 'lit';
import { percentOf } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { shareIn } from '../../../classroom/tasks/shapes.js';
import { projects } from '../../../coding/project/collections.js';
import { define } from '../../../shell/element/define.js';
import type { LiveQuery } from '../../../storage/live.js';
import { PLAY } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { GivenBack } from '../feedback/for-pupil.js';
import { typedText } from '../tasks/typed-text.js';
import { taskRow, taskStyles, viewOf } from '../tasks/views.js';
import { HandInSheet } from './hand-in.js';
import { openSession, type LessonSession } from './session.js';

/** What only storage can tell of a task. */
type Beneath = 'begun' | 'gone' | undefined;
type Standing =
  'new' | 'begun' | 'gone' | 'notPassedYet' | 'mark.passed' | 'answered' | 'watched' | 'chosen';

const UNFINISHED: Standing[] = ['new', 'begun', 'gone', 'notPassedYet'];

/** A lesson's tasks, as a pupil sees them. */
export class LessonPage extends Page<RouteTo<'lesson'>> {
  static override styles = [pageStyles, taskStyles];
  readonly #t = wordsOf(this);
  #session!: LessonSession;
  #handIn!: HandInSheet;
  #givenBack!: GivenBack;
  #round?: string;
  #beneath!: LiveQuery<Beneath[]>;

  protected override async open(): Promise<void> {
    const session = (this.#session = await openSession(this));
    const read = (): Promise<Beneath[]> =>
      Promise.all(session.lesson.tasks.map((task) => this.#lookUp(task)));
    this.back = session.back;
    this.#givenBack = new GivenBack(this, session.work);
    this.#handIn = new HandInSheet(this, session);
    this.#beneath = await this.liveQuery([pupilWork.kind, projects.kind, 'save'], read).opened;
  }

  protected heading(): string {
    return this.#session.lesson.title || this.#t('untitled');
  }

  protected override updated(): void {
    const { round } = this.#session?.work.now ?? {};
    // The games under way were the last pupil's.
    if (this.#round && this.#round !== round) void this.#beneath.refresh();
    this.#round = round;
  }

  protected body(): unknown {
    const { lesson, waiting } = this.#session;
    if (waiting) return waiting();
    const standings = lesson.tasks.map((task, index) => this.#standing(task, index));
    const [n, total] = [
      standings.filter((each) => !UNFINISHED.includes(each)).length,
      standings.length,
    ];
    return html`<section class="sheet">
        ${typedText(lesson.instructions)} ${this.#givenBack.overview()}
        <label>
          <strong>${this.#t('progress', { n, total })}</strong>
          <progress max=${total} value=${n}></progress>
        </label>
        <ol class="tasks">
          ${lesson.tasks.map((task, index) => this.#row(task, index, standings[index]))}
        </ol>
      </section>
      ${this.route.mode === 'preview' ? this.#previewNote() : this.#handIn.render()}`;
  }

  async #lookUp(task: Task): Promise<Beneath> {
    const attempt = await this.#session.work.attemptAt(task);
    if (!attempt && (await viewOf(task).isBegun?.(task, this.#session.work))) return 'begun';
    return attempt && ((await viewOf(task).isGone?.(attempt)) ? 'gone' : 'begun');
  }

  /** A game or a program shows at once whether it passes. Whether an answer is right is not told. */
  #standing(task: Task, index: number): Standing {
    const { attempt } = this.#session.work.on(task);
    const [beneath, done] = [this.#beneath.value?.[index], viewOf(task).done?.(task)];
    if (!attempt || beneath === 'gone') return beneath ?? 'new';
    if (done) return attempt.solved ? done : 'begun';
    return (attempt.passed ?? attempt.solved) ? 'mark.passed' : 'notPassedYet';
  }

  #row(task: Task, index: number, standing: Standing): TemplateResult {
    const t = this.#t;
    const href = hrefOf({ ...this.route, task: index + 1 });
    const proceed = (label: string): TemplateResult => linkButton(href, label, PLAY, 'primary');
    const row = (actions: unknown): TemplateResult =>
      taskRow(this, task, index, actions, [this.#goingIn(task), this.#givenBack.line(task)]);
    switch (standing) {
      case 'new':
        return row(proceed(t('start')));
      case 'begun':
        return row(proceed(this.t('resume')));
      case 'gone':
        return taskRow(
          this,
          task,
          index,
          proceed(t('open')),
          html`<span class="flagged">${t('workGone')}</span>`,
        );
      case 'notPassedYet':
        return row([html`<strong>${t(standing)}</strong>`, proceed(this.t('retry'))]);
      default:
        return row([
          html`<span class="solved">✓ ${t(standing)}</span>`,
          linkButton(href, t('open')),
        ]);
    }
  }

  #goingIn(task: Task): unknown {
    const { attempt, tried } = this.#session.work.on(task);
    if (!attempt?.number || attempt.shortened) return nothing;
    const result = viewOf(task).summary(this, task, attempt);
    return html`<span
      >${this.#t('goesIn', { n: attempt.number, total: tried.length, result })}</span
    >`;
  }

  #previewNote(): TemplateResult {
    const { lesson, work } = this.#session;
    const n = percentOf(lesson.tasks, (task) => shareIn(work.on(task).attempt));
    return html`<p class="sheet">${this.#t('previewText', { n })}</p>`;
  }
}

define('recess-lesson-page', LessonPage);
