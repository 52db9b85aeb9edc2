import { html, nothing, type TemplateResult } from 'lit';
import { percentOf } from '../../../classroom/lesson/lesson.js';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import { modelOf, type Task } from '../../../classroom/tasks/kinds.js';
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
import { starsWon } from '../tasks/stars.js';
import { spokenText } from '../tasks/typed-text.js';
import { taskRow, taskStyles, viewOf } from '../tasks/views.js';
import { isAlone, onwardLink } from './alone.js';
import { HandInSheet } from './hand-in.js';
import { openSession, type LessonSession } from './session.js';
import { isFinished, standingOf, type Standing } from './standing.js';
import { Strip, stripStyles } from './strip.js';

/** What only storage can tell of a task. */
type Beneath = 'begun' | 'gone' | undefined;

/** A lesson's tasks, as a pupil sees them. */
export class LessonPage extends Page<RouteTo<'lesson'>> {
  static override styles = [pageStyles, taskStyles, stripStyles];
  readonly #t = wordsOf(this);
  #session!: LessonSession;
  #handIn!: HandInSheet;
  #givenBack!: GivenBack;
  #strip!: Strip;
  #round?: string;
  #beneath!: LiveQuery<Beneath[]>;

  protected override async open(): Promise<void> {
    const session = (this.#session = await openSession(this));
    const read = (): Promise<Beneath[]> =>
      Promise.all(session.lesson.tasks.map((task) => this.#lookUp(task)));
    this.back = session.back;
    this.#givenBack = new GivenBack(this, session.work);
    this.#strip = new Strip(this, session.lesson.tasks, session.work, this.#givenBack);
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
    // At home it counts as the course's page does.
    const counted = standings.filter(
      (_, at) => !(isAlone(this.route) && lesson.tasks[at].optional),
    );
    const n = counted.filter((each) => each !== 'gone' && isFinished(each)).length;
    const total = counted.length;
    const finished = standings.every(
      (each, index) => lesson.tasks[index].optional || (each !== 'gone' && isFinished(each)),
    );
    return html`${this.#strip.render()}
      <section class="sheet">
        ${spokenText(this, lesson.instructions, lesson.plain)}
        ${this.#awaitsNoTeacher ? nothing : this.#givenBack.overview()}
        <label>
          <strong>${this.#t('progress', { n, total })}</strong>
          <progress max=${total} value=${n}></progress>
        </label>
        <ol class="tasks">
          ${lesson.tasks.map((task, index) => this.#row(task, index, standings[index]))}
        </ol>
      </section>
      ${this.#ending(finished)}`;
  }

  get #awaitsNoTeacher(): boolean {
    return isAlone(this.route) && !this.#session.work.now.feedback;
  }

  async #lookUp(task: Task): Promise<Beneath> {
    const attempt = await this.#session.work.attemptAt(task);
    if (!attempt && (await viewOf(task).isBegun?.(task, this.#session.work))) return 'begun';
    return attempt && ((await viewOf(task).isGone?.(attempt)) ? 'gone' : 'begun');
  }

  #standing(task: Task, index: number): Standing | 'gone' {
    const standing = standingOf(task, this.#session.work, this.#givenBack);
    const beneath = this.#beneath.value?.[index];
    return standing === 'new' || beneath === 'gone' ? (beneath ?? 'new') : standing;
  }

  #row(task: Task, index: number, standing: Standing | 'gone'): TemplateResult {
    const t = this.#t;
    const href = hrefOf({ ...this.route, task: index + 1 });
    const proceed = (label: string): TemplateResult => linkButton(href, label, PLAY, 'primary');
    const row = (actions: unknown): TemplateResult =>
      taskRow(this, task, index, actions, [
        this.#result(task, standing === 'mark.passed'),
        this.#givenBack.line(task),
      ]);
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

  /** What the pupil's own device has found, where they may know it. */
  #result(task: Task, passed: boolean): unknown {
    const { attempt, tried } = this.#session.work.on(task);
    if (!attempt || viewOf(task).done?.(task)) return nothing;
    const { number, share, stars, shortened } = attempt;
    const won = passed && stars ? starsWon(this, stars) : nothing;
    if (shortened) return won;
    const result = viewOf(task).summary(this, task, attempt);
    const isOneOfSeveral = number && modelOf(task).counts(task) === 'best' && !isAlone(this.route);
    const words = isOneOfSeveral
      ? this.#t('goesIn', { n: number, total: tried.length, result })
      : share !== undefined && result;
    return html`<span class="how-it-went">${won} ${words || nothing}</span>`;
  }

  #ending(finished: boolean): unknown {
    if (this.route.mode === 'preview') return this.#previewNote();
    if (!isAlone(this.route)) return this.#handIn.render();
    return html`<div class="row centred">${onwardLink(this, finished ? 'primary' : '')}</div>
      <details>
        <summary>${this.#t('forTeacher')}</summary>
        ${this.#handIn.render()} ${this.#awaitsNoTeacher ? this.#givenBack.overview() : nothing}
      </details>`;
  }

  #previewNote(): TemplateResult {
    const { lesson, work } = this.#session;
    const n = percentOf(lesson.tasks, (task) => shareIn(work.on(task).attempt));
    return html`<p class="sheet">${this.#t('previewText', { n })}</p>`;
  }
}

define('recess-lesson-page', LessonPage);
