import { html, nothing, render, unsafeCSS } from 'lit';
import { pictures } from '../../../coding/project/collections.js';
import { isProgram, refuse } from '../../../coding/project/files.js';
import { OpenProject } from '../../../coding/project/open-project.js';
import { allFiles, LONGEST_NAME } from '../../../coding/project/project-data.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { PENCIL, SHARE } from '../../../ui/icons.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type RouteTo } from '../../frame/routes.js';
import { createTag, type HostedTag } from '../../frame/tags.js';
import { exampleAt } from './examples.js';
import { GuideCard } from './guide-card.js';
import { handOut } from './hand-out.js';
import { keepPythonReady } from './python.js';
import styles from './studio.css?inline';
import { makeWords, nameOr } from './words.js';
import { newArrivals } from '../../../coding/project/projects.js';

const PICTURE_MS = 5000;
/** Found in a program that may change its files. */
const WRITES =
  /\b(open|write_text|write_bytes|shelve|sqlite3|dbm|shutil|logging|unlink|touch|rename|truncate|os\.(remove|replace))\b/;

/** One of the player's projects in `<python-studio>`. */
export class StudioPage extends Page<RouteTo<'make'>> {
  static override styles = [pageStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'fill';
  override back = { page: 'make' } as const;
  readonly #words = makeWords(this);
  #guest!: HostedTag<PythonStudio>;
  #project!: OpenProject;
  #guide!: GuideCard;
  #hasRun = false;
  #picture?: string;

  protected override async open(): Promise<void> {
    keepPythonReady(this);
    this.#guest = await createTag(this, 'python-studio', {});
    const studio = this.#guest.element;
    const project = new OpenProject(await this.#projectId(), () => {
      this.requestUpdate();
      studio.requestUpdate();
    });
    this.#project = studio.project = project;
    this.#guide = this.keep(new GuideCard(this, project, studio));
    const timer = setInterval(() => this.#keepPicture(), PICTURE_MS);
    this.keep({ close: () => clearInterval(timer) });
    await this.keep(project.row).opened;
  }

  /** An example's address becomes that of the copy, so that a reload finds the player's changes. */
  override arrive(first: boolean): void {
    super.arrive(first);
    if (this.#project && exampleAt(this.route.key)) {
      replaceAddress({ page: 'make', key: this.#project.row.id });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keepPicture();
  }

  protected heading(): string {
    return nameOr(this, this.#project.current?.name ?? '');
  }

  protected override actions(): unknown {
    if (!this.#project.current) return nothing;
    const share = (): Promise<void> =>
      this.#project.whole().then(
        (data) => handOut(this, data),
        (error: unknown) => this.notify(this.explain(error)),
      );
    return [
      button({
        label: this.#words('rename'),
        icon: PENCIL,
        look: 'quiet',
        run: () => this.#rename(),
      }),
      button({ label: this.t('share'), icon: SHARE, look: 'quiet', run: share }),
    ];
  }

  protected body(): unknown {
    const { current, row } = this.#project;
    if (!current)
      return row.value === null ? this.problem(refuse('noProject')) : this.storageWarning();
    render(html`${this.#guide.render(current)}`, this.#guest.element);
    return this.#guest.show();
  }

  protected override updated(): void {
    if (this.#hasRun || !this.#guest?.element.isConnected) return;
    this.#hasRun = true;
    this.#runIfHarmless().catch(() => undefined);
  }

  async #projectId(): Promise<string> {
    const { key = '' } = this.route;
    const example = exampleAt(key);
    return example ? (await import('./example-copy.js')).copyOfExample(this, example) : key;
  }

  /** Merely looking at a project must not change the files that earlier runs have left in it. */
  async #runIfHarmless(): Promise<void> {
    const files = Object.entries(allFiles(await this.#project.whole()));
    const writes = files.some(([path, text]) => isProgram(path) && WRITES.test(text));
    if (newArrivals.delete(this.#project.row.id) || !writes) await this.#guest.element.runAside();
  }

  #keepPicture(): void {
    const picture = this.#project?.current && this.#guest.element.picture();
    if (!picture || picture === this.#picture) return;
    pictures.put(this.#project.row.id, (this.#picture = picture)).catch(() => undefined);
  }

  #rename(): void {
    const t = this.#words;
    const set = (name: string): void => this.#project.update(() => ({ name }));
    const options = { autofocus: true, onEnter: this.dialogs.close };
    this.dialogs.open(t('rename'), () =>
      textField(t('name'), this.#project.current?.name ?? '', LONGEST_NAME, set, 0, options),
    );
  }
}

define('recess-studio-page', StudioPage);
