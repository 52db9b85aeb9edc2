import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { TaskFeedback } from '../../../classroom/pupils/feedback.js';
import { lineNow, type Remark } from '../../../classroom/marks/remarks.js';
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import type { Attempt } from '../../../classroom/tasks/shapes.js';
import { mainOf } from '../../../coding/project/project-data.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { isEqual } from '../../../storage/three-way.js';
import { button } from '../../../ui/button.js';
import { OPEN } from '../../../ui/icons.js';
import { addLateStyles } from '../../frame/late-styles.js';
import type { Page } from '../../frame/page.js';
import type { Playing } from '../tasks/task-view.js';
import { viewOf } from '../tasks/views.js';
import css from './feedback.css?inline';
import { Inbox } from './inbox.js';
import { pointsFor } from './points.js';
import { feedbackWords } from './receive.js';

const STYLES = unsafeCSS(css);

function programAt(studio: PythonStudio, file: string): string {
  if (file === mainOf(studio)) return studio.program;
  return (JSON.parse(studio.files || '{}') as Record<string, string>)[file] ?? '';
}

/** What the teacher has given back, as a pupil's pages show it. */
export class GivenBack {
  readonly #page: Page;
  readonly #work: PupilWork;
  /** By a task's id, for work that is more in a code than it is in storage. */
  readonly #wholes = new Map<string, { stored: Attempt; whole?: Attempt }>();
  #watched?: PythonStudio;
  #placed: unknown;

  constructor(page: Page, work: PupilWork) {
    this.#page = page;
    this.#work = work;
    feedbackWords(page);
  }

  /** Above the lesson's tasks. */
  overview(): unknown {
    const page = this.#page;
    const f = feedbackWords(page);
    const { feedback } = this.#work.now;
    if (page.route.page === 'lesson' && page.route.mode === 'preview') return nothing;
    const run = (): void => new Inbox(page, this.#work).open();
    const look = this.#work.now.handedIn && !feedback ? '' : 'quiet';
    const inbox = button({ label: f('openFeedback'), icon: OPEN, look, run });
    if (!feedback) return html`<div class="row">${inbox}</div>`;
    addLateStyles(page, STYLES);
    const { percent: n, open } = feedback;
    return html`<div class="row given-back">
      <div class="grow">
        <h2>${n === undefined ? f('fromTeacher') : f(open ? 'markSoFar' : 'yourMark', { n })}</h2>
        <p>${f('tryAgain')}</p>
      </div>
      ${inbox}
    </div>`;
  }

  /** In a task's row. */
  line(task: Task): unknown {
    const told = this.#on(task);
    if (!told) return nothing;
    const n = told.remarks?.length;
    return html`<div class="given-back">
      ${this.#verdict(task, told)}
      ${n ? html`<p>${feedbackWords(this.#page)('remarkCount', { n })}</p>` : nothing}
    </div>`;
  }

  /** With a task's instructions. */
  beside(task: Task, { studio }: Playing): unknown {
    const told = this.#on(task);
    if (!told) return nothing;
    addLateStyles(this.#page, STYLES);
    const { remarks = [] } = told;
    const lineOf = (remark: Remark): number | undefined =>
      studio && lineNow(remark, programAt(studio, remark.file));
    if (studio && remarks.length) this.#place(studio, remarks, lineOf);
    const label = feedbackWords(this.#page)('fromTeacher');
    return html`<div class="given-back at-task" tabindex="0" role="region" aria-label=${label}>
      <span class="soft">${label}</span>
      ${this.#verdict(task, told)} ${remarks.map((each) => this.#remark(each, lineOf(each)))}
    </div>`;
  }

  /** The part of the points that the teacher gave to the work as it now is. */
  shareOf(task: Task): number | undefined {
    return this.#hasChanged(task) === false ? this.#on(task)?.share : undefined;
  }

  /** Nothing for a task that was not handed in, unless the teacher has said something of it. */
  #on({ id }: Task): TaskFeedback | undefined {
    const told = this.#work.now.feedback?.tasks[id];
    return told?.work || told?.text || told?.share !== undefined ? told : undefined;
  }

  /** Nothing while that is not known. */
  #hasChanged(task: Task): boolean | undefined {
    const [{ attempt }, { whole }, told] = [this.#work.on(task), viewOf(task), this.#on(task)];
    if (!told) return undefined;
    if (!attempt || !told.work) return !!attempt !== !!told.work;
    if (!whole) return !this.#work.isGivenBack(task, attempt);
    const known = this.#wholes.get(task.id);
    if (known && isEqual(known.stored, attempt))
      return known.whole && !this.#work.isGivenBack(task, known.whole);
    const entry: { stored: Attempt; whole?: Attempt } = { stored: attempt };
    this.#wholes.set(task.id, entry);
    whole(attempt).then(
      (found) => ((entry.whole = found), this.#page.requestUpdate()),
      () => undefined,
    );
    return undefined;
  }

  #verdict(task: Task, told: TaskFeedback): TemplateResult {
    const f = feedbackWords(this.#page);
    const { share, best, points: total, checks, text, earlier } = told;
    const outOf = (part: number): { n: string; total: number } => ({
      n: pointsFor(part, total).toLocaleString(this.#page.language),
      total,
    });
    const notes = [
      checks && f('checks', { n: checks.passed, total: checks.total }),
      best !== undefined && f('best', outOf(best)),
      this.#hasChanged(task) && f('changedSince'),
    ];
    const unmarked = f(told.work ? 'notMarked' : 'notHandedIn');
    return html`<strong>${share === undefined ? unmarked : f('points', outOf(share))}</strong>
      ${notes.filter(Boolean).map((note) => html`<span class="soft">${note}</span>`)}
      ${earlier ? html`<span class="soft">${f('earlier')}</span>` : nothing}
      ${text ? html`<p class="typed" dir="auto">${text}</p>` : nothing}`;
  }

  /** It quotes its line, which may be gone from the program by now. */
  #remark({ code, text }: Remark, n?: number): TemplateResult {
    return html`<div class="on-line">
      ${n ? html`<span class="soft">${feedbackWords(this.#page)('line', { n })}</span>` : nothing}
      <code dir="ltr">${code}</code>
      <p class="typed" dir="auto">${text}</p>
    </div>`;
  }

  #place(
    studio: PythonStudio,
    remarks: readonly Remark[],
    lineOf: (remark: Remark) => number | undefined,
  ): void {
    if (this.#watched !== studio) {
      [this.#watched, this.#placed] = [studio, undefined];
      // The program is there once the editor is ready, and any of these may have changed it.
      void studio.ready.then(this.#page.refresh);
      for (const type of ['input', 'keyup', 'click', 'paste', 'cut', 'drop'])
        studio.addEventListener(type, () => requestAnimationFrame(this.#page.refresh));
    }
    const placed = remarks.flatMap((remark) => {
      const line = lineOf(remark);
      return line ? { file: remark.file, line, text: remark.text } : [];
    });
    const state = [placed, remarks.map(({ file }) => programAt(studio, file))];
    if (isEqual(state, this.#placed)) return;
    this.#placed = state;
    // The editor moves them with an edit, even one that pastes over their lines, so they are set anew.
    studio.showRemarks(placed);
  }
}
