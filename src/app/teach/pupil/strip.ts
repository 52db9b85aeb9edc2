/** What a teacher can read from across the room: which tasks are passed, and who is stuck. */
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { pupilWork } from '../../../classroom/pupils/collections.js';
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { projects } from '../../../coding/project/collections.js';
import type { LiveQuery } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { FLAG } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import { hrefOf } from '../../frame/routes.js';
import type { GivenBack } from '../feedback/for-pupil.js';
import { viewOf } from '../tasks/views.js';
import { isAlone } from './alone.js';
import type { PupilPage } from './session.js';
import { standingOf, type Standing } from './standing.js';
import css from './strip.css?inline';

export const stripStyles = unsafeCSS(css);

/** By standing: its shape, and its words. */
const LOOKS = {
  new: ['open', 'mark.missing'],
  begun: ['open', 'mark.missing'],
  notPassedYet: ['trying', 'notPassedYet'],
  'mark.passed': ['passed', 'mark.passed'],
  watched: ['passed', 'watched'],
  answered: ['given', 'answered'],
  chosen: ['given', 'chosen'],
} as const satisfies Record<Standing, unknown>;

export class Strip {
  readonly #page: PupilPage;
  readonly #tasks: readonly Task[];
  readonly #work: PupilWork;
  readonly #givenBack: GivenBack;
  /** The tasks whose work has been deleted since. */
  readonly #gone: LiveQuery<Task[]>;
  /** Whether the task on show was passed, at the last update. */
  #passed?: boolean;

  constructor(page: PupilPage, tasks: readonly Task[], work: PupilWork, givenBack: GivenBack) {
    this.#page = page;
    this.#tasks = tasks;
    this.#work = work;
    this.#givenBack = givenBack;
    this.#gone = page.liveQuery([pupilWork.kind, projects.kind], () => this.#findGone());
  }

  render(): TemplateResult {
    const t = wordsOf(this.#page);
    const stuck = this.#work.now.stuck && !isAlone(this.#page.route);
    const run = (): void => this.#work.change(() => ({ stuck: !stuck }));
    const ask = { label: t('stuck'), icon: FLAG, look: 'ask', pressed: !!stuck, run };
    return html`<div class="strip ${stuck ? 'stuck' : ''} ${this.#tasks.length > 10 ? 'long' : ''}">
      <strong class="plea">${stuck ? t('helpPlease') : nothing}</strong>
      <nav aria-label=${t('yourTasks')}>
        ${this.#tasks.map((task, n) => this.#link(task, n + 1))}
      </nav>
      ${isAlone(this.#page.route) ? nothing : button(ask)}
    </div>`;
  }

  /** For a task's page, after each update. Whoever has just passed needs no help. */
  updated(task: Task): void {
    const passed = this.#look(task)[0] === 'passed';
    const before = this.#passed;
    this.#passed = passed;
    if (passed && before === false && this.#work.now.stuck)
      this.#work.change(() => ({ stuck: false }));
    if (before !== undefined) return;
    this.#page
      .querySelector('.strip [aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  async #findGone(): Promise<Task[]> {
    const gone: Task[] = [];
    for (const task of this.#tasks) {
      const { attempt } = this.#work.on(task);
      if (attempt && (await viewOf(task).isGone?.(attempt))) gone.push(task);
    }
    return gone;
  }

  #look(task: Task): (typeof LOOKS)[Standing] {
    if (this.#gone.value?.includes(task)) return LOOKS.new;
    return LOOKS[standingOf(task, this.#work, this.#givenBack)];
  }

  #link(task: Task, n: number): TemplateResult {
    const { route } = this.#page;
    const t = wordsOf(this.#page);
    const [shape, words] = this.#look(task);
    const label = t('taskStanding', { n, standing: t(words) });
    return html`<a
      class=${shape}
      href=${hrefOf({ ...route, task: n })}
      title=${label}
      aria-label=${label}
      aria-current=${route.task === n ? 'page' : nothing}
      ><b>${n}</b></a
    >`;
  }
}
