/** A project in `<python-studio>`, with its guide: on its own page, or inside a lesson's task. */
import { html, render } from 'lit';
import { pictures } from '../../../coding/project/collections.js';
import { isProgram } from '../../../coding/project/files.js';
import { OpenProject } from '../../../coding/project/open-project.js';
import { allFiles, LONGEST_NAME } from '../../../coding/project/project-data.js';
import { newArrivals } from '../../../coding/project/projects.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import type { Action } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { PENCIL } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import type { EditedProject } from './edited-project.js';
import { GuideCard } from './guide-card.js';
import type { ScratchProject } from './scratch-project.js';
import { makeWords } from './words.js';

const PICTURE_MS = 5000;
/** Found in a program that may change its files. */
const WRITES =
  /\b(open|write_text|write_bytes|shelve|sqlite3|dbm|shutil|logging|unlink|touch|rename|truncate|os\.(remove|replace))\b/;

export class ProjectStudio {
  readonly id: string;
  readonly project: EditedProject;
  readonly #page: Page;
  readonly #words: ReturnType<typeof makeWords>;
  readonly #guest: HostedTag<PythonStudio>;
  readonly #guide: GuideCard;
  /** Nothing for a scratch project. */
  readonly #row?: OpenProject['row'];
  readonly #timer = setInterval(() => this.#keepPicture(), PICTURE_MS);
  #hasRun = false;
  #picture?: string;

  private constructor(
    page: Page,
    id: string,
    guest: HostedTag<PythonStudio>,
    scratch?: ScratchProject,
  ) {
    const changed = (): void => {
      page.requestUpdate();
      guest.element.requestUpdate();
    };
    const project = scratch?.watched(changed) ?? new OpenProject(id, changed);
    this.id = id;
    this.project = guest.element.project = project;
    this.#page = page;
    this.#words = makeWords(page);
    this.#guest = guest;
    this.#row = project instanceof OpenProject ? project.row : undefined;
    this.#guide = new GuideCard(page, project, guest.element);
  }

  /** It is closed with the page, if not before. With a `scratch` project, nothing is stored. */
  static async open(page: Page, id: string, scratch?: ScratchProject): Promise<ProjectStudio> {
    const guest = await createTag(page, 'python-studio', scratch ? { save: 'off' } : {});
    const studio = page.keep(new ProjectStudio(page, id, guest, scratch));
    await studio.#row?.opened;
    return studio;
  }

  get element(): PythonStudio {
    return this.#guest.element;
  }

  get isDeleted(): boolean {
    return this.#row?.value === null;
  }

  /** For the page's body. Nothing until the project is known. */
  show(): PythonStudio | undefined {
    const { current } = this.project;
    if (!current) return undefined;
    render(html`${this.#guide.render(current)}`, this.element);
    if (!this.#hasRun) this.#runIfHarmless().catch(() => undefined);
    this.#hasRun = true;
    return this.#guest.show();
  }

  renaming(): Action {
    const { dialogs } = this.#page;
    const t = this.#words;
    const set = (name: string): void => this.project.update(() => ({ name }));
    const options = { autofocus: true, onEnter: dialogs.close };
    const run = (): void =>
      dialogs.open(t('rename'), () =>
        textField(t('name'), this.project.current?.name ?? '', LONGEST_NAME, set, 0, options),
      );
    return { label: t('rename'), icon: PENCIL, run };
  }

  close(): void {
    clearInterval(this.#timer);
    this.#keepPicture();
    this.#guide.close();
    this.#row?.close();
  }

  /** Merely looking at a project must not change the files that earlier runs have left in it. */
  async #runIfHarmless(): Promise<void> {
    await this.#page.updateComplete;
    const files = Object.entries(allFiles(await this.project.whole()));
    const writes = files.some(([path, text]) => isProgram(path) && WRITES.test(text));
    if (!this.element.isConnected) return;
    if (newArrivals.delete(this.id) || !writes) await this.element.runAside();
  }

  #keepPicture(): void {
    const picture = this.#row?.current && this.element.picture();
    if (!picture || picture === this.#picture) return;
    pictures.put(this.id, (this.#picture = picture)).catch(() => undefined);
  }
}
