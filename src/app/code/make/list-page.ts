import { html, unsafeCSS, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { pictures, projects, type Project } from '../../../coding/project/collections.js';
import {
  attributesFor,
  LONGEST_NAME,
  type ProjectData,
} from '../../../coding/project/project-data.js';
import { addProject, listProjects, deleteProject } from '../../../coding/project/projects.js';
import { define } from '../../../shell/element/define.js';
import type { Row } from '../../../storage/collection.js';
import { badgeStyles } from '../../../ui/badge.js';
import { button } from '../../../ui/button.js';
import { COPY, PENCIL, TRASH } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { gameName } from '../../frame/catalogue.js';
import { wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { goTo, hrefOf, type RouteTo } from '../../frame/routes.js';
import { createTag } from '../../frame/tags.js';
import { Beginnings } from './beginnings.js';
import { lookOfExample } from './example-looks.js';
import { exampleHref, EXAMPLES, type Example } from './examples.js';
import styles from './list.css?inline';
import { ProjectOpener } from './opener.js';
import { keepPythonReady } from './python.js';
import { SeeInside, sharedSlot } from './shared-game.js';
import { makeWords, nameOr } from './words.js';
import { offerUndo, RecentlyDeleted } from '../../settings/recently-deleted.js';
import { pictureOfKind } from './starters.js';

/** Each game is on this page once. The Code door has every example. */
const UNGUIDED = EXAMPLES.filter((example) => !('guided' in example));

const openProject = (key: string): void => goTo({ page: 'make', key });

/** The first guide, the starters, the player's own projects, the other guides and the examples. */
export class ProjectListPage extends Page<RouteTo<'make'>> {
  static override styles = [pageStyles, badgeStyles, unsafeCSS(styles)];
  readonly #words = makeWords(this);
  readonly #common = wordsOf(this);
  readonly #projects = this.liveQuery([projects.kind], listProjects);
  readonly #pictures = this.liveQuery([pictures.kind], () => pictures.list());
  readonly #deleted = new RecentlyDeleted(this, ['project']);
  readonly #opener = new ProjectOpener(this, (data) => this.#play(data), openProject);
  readonly #beginnings = new Beginnings(this, {
    projects: () => this.#projects.value ?? [],
    add: addProject,
    open: openProject,
  });
  #failure?: unknown;

  protected override async open(): Promise<void> {
    keepPythonReady(this);
    await this.#projects.opened;
  }

  protected heading(): string {
    return gameName(this, 'python-game');
  }

  protected body(): TemplateResult {
    const t = this.#words;
    const { drop } = this.#opener;
    return html`<div class="make" @dragover=${drop} @drop=${drop}>
      ${this.#beginnings.first()} ${this.#beginnings.starters()}
      <div class="row">${this.#opener.button()}</div>
      ${this.#opener.status()} ${this.problem(this.#failure)}
      <section class="sheet">
        <h2>${t('myProjects')}</h2>
        ${this.#projectList()}
      </section>
      ${this.#beginnings.guides()}
      <h2>${t('examples')}</h2>
      <div class="guides">${UNGUIDED.map((example) => this.#exampleTile(example))}</div>
      ${this.#deleted.render()}
    </div>`;
  }

  #exampleTile(example: Example): TemplateResult {
    const { id, library } = example;
    const { picture, accent } = lookOfExample(example);
    return html`<a class="guide-tile" .style=${`--accent:${accent}`} href=${exampleHref(example)}>
      <img src=${picture} alt="" />
      <strong>${this.#words(`example.${id}`)}</strong>
      <span class="soft">${this.#words('madeWith', { library })}</span>
    </a>`;
  }

  #projectList(): TemplateResult {
    const { value: rows, unavailable } = this.#projects;
    if (!rows) return html`<p>${this.t(unavailable ? 'storage.failing' : 'storage.slow')}</p>`;
    if (!rows.length) return html`<p class="soft">${this.#words('noProjects')}</p>`;
    return html`<ul class="tasks">
      ${repeat(
        rows,
        ({ id }) => id,
        (row) => this.#projectRow(row),
      )}
    </ul>`;
  }

  #projectRow(row: Row<Project>): TemplateResult {
    const name = nameOr(this, row.value.name);
    const date = new Date(row.updated).toLocaleDateString(this.language, { dateStyle: 'medium' });
    const picture = this.#pictures.value?.find(({ id }) => id === row.id)?.value;
    const copy = (): void => {
      const id = addProject({
        ...row.value,
        // A guide has one project, which its tile opens.
        guide: undefined,
        name: this.#words('copyOf', { name }).slice(0, LONGEST_NAME),
      });
      if (picture) pictures.put(id, picture).catch(() => undefined);
    };
    const remove = (): Promise<void> => this.#attempt(() => this.#remove(row));
    return html`<li class="task">
      <img class="thumb" src=${picture ?? pictureOfKind(row.value.program)} alt="" />
      <div>
        <strong><bdi>${name}</bdi></strong>
        <span class="soft">${date}</span>
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${linkButton(hrefOf({ page: 'make', key: row.id }), this.#common('open'), PENCIL)}
        ${button({ label: this.#words('duplicate'), icon: COPY, look: 'bare', run: copy })}
        ${button({ label: this.#common('remove'), icon: TRASH, look: 'bare danger', run: remove })}
      </div>
    </li>`;
  }

  async #remove(row: Row<Project>): Promise<void> {
    const name = nameOr(this, row.value.name);
    await offerUndo(this, this.#common('removed', { name }), deleteProject(row.id, name));
  }

  async #play(data: ProjectData): Promise<void> {
    const attributes = { ...attributesFor(data), save: sharedSlot(data.program) };
    const { element, show } = await createTag(this, 'python-game', attributes);
    const seeInside = new SeeInside(this, () => data);
    element.classList.add('replayed');
    this.dialogs.open(nameOr(this, data.name), () => [
      show(),
      this.problem(seeInside.failure),
      seeInside.button(),
    ]);
    void element.ready.then(() => element.focus());
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.#failure = await work().catch((error: unknown) => error);
    this.requestUpdate();
  }
}

define('recess-project-list-page', ProjectListPage);
