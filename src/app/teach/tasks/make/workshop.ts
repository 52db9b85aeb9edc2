/** Making a game inside its task: beginning or choosing a project, and then its editor. */
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import type { MakeTask } from '../../../../classroom/tasks/make/model.js';
import { NO_MOVES } from '../../../../classroom/tasks/shapes.js';
import { projects, type Project } from '../../../../coding/project/collections.js';
import {
  addProject,
  dataOf,
  listProjects,
  projectFromData,
} from '../../../../coding/project/projects.js';
import type { PythonStudio } from '../../../../coding/tags/python-studio/index.js';
import type { Row } from '../../../../storage/collection.js';
import { newId } from '../../../../storage/ids.js';
import type { LiveQuery } from '../../../../storage/live.js';
import { badgeStyles } from '../../../../ui/badge.js';
import { button } from '../../../../ui/button.js';
import { menuField } from '../../../../ui/fields.js';
import { BACK, NEW } from '../../../../ui/icons.js';
import { Beginnings } from '../../../code/make/beginnings.js';
import listStyles from '../../../code/make/list.css?inline';
import { ProjectOpener } from '../../../code/make/opener.js';
import { ProjectStudio } from '../../../code/make/project-studio.js';
import { keepPythonReady } from '../../../code/make/python.js';
import { ScratchProject, scratchProjects } from '../../../code/make/scratch-project.js';
import studioStyles from '../../../code/make/studio.css?inline';
import { nameOr } from '../../../code/make/words.js';
import { addLateStyles } from '../../../frame/late-styles.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import type { Playing } from '../task-view.js';

const STYLES = unsafeCSS([badgeStyles, listStyles, studioStyles].join(''));

type Listed = Pick<Row<Project>, 'id' | 'value'>;

function addScratch(project: Project, id = newId()): string {
  scratchProjects.set(id, new ScratchProject(id, project));
  return id;
}

export class Workshop implements Playing {
  readonly #page: Page;
  readonly #task: MakeTask;
  readonly #work: PupilWork;
  /** Off in a preview, and when looking back at a lesson in a school's system. */
  readonly #keeps: boolean;
  readonly #stored: LiveQuery<Row<Project>[]>;
  readonly #beginnings: Beginnings;
  readonly #opener: ProjectOpener;
  #studio?: ProjectStudio;
  /** The project that is in the editor, or on its way there. */
  #wanted = '';
  /** The pupil is looking for a new start. Their game counts until they take one. */
  #browsing = false;
  #failure?: unknown;

  private constructor(page: Page, task: MakeTask, work: PupilWork) {
    const open = (id: string): void => this.#choose(id);
    this.#page = page;
    this.#task = task;
    this.#work = work;
    this.#keeps = work.claimSlot(task) !== 'off';
    this.#stored = page.liveQuery([projects.kind], listProjects);
    this.#beginnings = new Beginnings(page, {
      projects: () => (this.#keeps ? this.#own() : []),
      add: this.#keeps ? addProject : addScratch,
      open,
    });
    this.#opener = new ProjectOpener(page, async (data) => open(await projectFromData(data)), open);
  }

  static async open(page: Page, task: MakeTask, work: PupilWork): Promise<Workshop> {
    const workshop = new Workshop(page, task, work);
    keepPythonReady(page);
    await Promise.all([workshop.#stored.opened, workshop.#follow()]);
    return workshop;
  }

  get studio(): PythonStudio | undefined {
    return this.#studio?.element;
  }

  body(): unknown {
    addLateStyles(this.#page, STYLES);
    void this.#follow();
    const gone = this.#studio?.isDeleted;
    if (!this.#wanted || gone || this.#browsing || this.#failure) return this.#chooser();
    return this.#studio?.show() ?? html`<p class="guest">${wordsOf(this.#page)('working')}</p>`;
  }

  aside(): TemplateResult {
    const t = wordsOf(this.#page);
    const items = this.#own().map(({ id, value }) => [id, nameOr(this.#page, value.name)] as const);
    const chosen = items.some(([id]) => id === this.#chosen) ? this.#chosen : '';
    const browse = (): void => {
      this.#browsing = !this.#browsing;
      this.#page.requestUpdate();
    };
    const turn = this.#browsing
      ? { label: t('backToGame'), icon: BACK, look: 'flip' }
      : { label: t('startAnother'), icon: NEW };
    const actions = this.#studio?.project.current && [
      this.#studio.renaming(),
      { ...turn, run: browse },
    ];
    return html`<div class="own-game">
      ${menuField(t('whichProject'), [['', '–'], ...items], chosen, (id) => this.#choose(id))}
      <div class="row">${actions?.map(button)}</div>
      <p class="soft">${t('makeGoesIn')}</p>
    </div>`;
  }

  get #chosen(): string {
    return this.#work.on(this.#task).attempt?.answer ?? '';
  }

  /** What was made before the lesson was started afresh is the last pupil's. */
  #own(): Listed[] {
    const { since = 0 } = this.#work.now;
    const scratch = this.#keeps ? [] : [...scratchProjects.values()];
    const stored = (this.#stored.value ?? []).filter(
      (row) => !scratch.some(({ id }) => id === row.id),
    );
    return [
      ...scratch.map(({ id, current }) => ({ id, value: current })),
      ...stored.filter(({ id, updated }) => id === this.#chosen || updated > since),
    ];
  }

  #chooser(): TemplateResult {
    const t = wordsOf(this.#page);
    const opener = this.#keeps ? this.#opener : undefined;
    return html`<div class="guest make beginning" @dragover=${opener?.drop} @drop=${opener?.drop}>
      ${this.#studio?.isDeleted ? html`<p class="problem" role="alert">${t('workGone')}</p>` : nothing}
      ${this.#page.problem(this.#failure)}
      <h2>${t('makeText')}</h2>
      ${this.#beginnings.first()} ${this.#beginnings.starters()} ${this.#beginnings.guides()}
      <div class="row">${opener?.button()}</div>
      ${opener?.status()}
    </div>`;
  }

  #choose(answer: string): void {
    [this.#browsing, this.#failure] = [false, undefined];
    if (answer !== this.#chosen) {
      const attempt = { ...NO_MOVES, answer, solved: true, passed: null };
      this.#work.set(this.#task, answer ? attempt : undefined);
    }
    this.#page.requestUpdate();
  }

  /** Opens the project that the work names, whichever tab has chosen it. */
  async #follow(): Promise<void> {
    const id = this.#chosen;
    if (id === this.#wanted) return;
    this.#studio?.close();
    [this.#wanted, this.#studio] = [id, undefined];
    if (!id) return;
    try {
      await this.#copyIfKept(id);
      const scratch = this.#keeps ? undefined : scratchProjects.get(id);
      const studio = await ProjectStudio.open(this.#page, id, scratch);
      if (id !== this.#wanted || this.#studio) return studio.close();
      this.#studio = studio;
    } catch (error) {
      this.#failure = error;
    }
    this.#page.requestUpdate();
  }

  /** Where nothing is kept, a stored project must stay as it is, so a copy stands in for it. */
  async #copyIfKept(id: string): Promise<void> {
    const project = this.#keeps || scratchProjects.has(id) ? null : await projects.get(id);
    if (project) addScratch({ ...(await dataOf(project)), guide: project.guide }, id);
  }
}
