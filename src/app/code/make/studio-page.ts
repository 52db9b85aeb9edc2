import { nothing, unsafeCSS } from 'lit';
import { refuse } from '../../../coding/project/files.js';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { SHARE } from '../../../ui/icons.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import { replaceAddress, type RouteTo } from '../../frame/routes.js';
import { exampleAt } from './examples.js';
import { handOut } from './hand-out.js';
import { ProjectStudio } from './project-studio.js';
import { keepPythonReady } from './python.js';
import styles from './studio.css?inline';
import { nameOr } from './words.js';

/** One of the player's projects in `<python-studio>`. */
export class StudioPage extends Page<RouteTo<'make'>> {
  static override styles = [pageStyles, unsafeCSS(styles)];
  override layout: Page['layout'] = 'fill';
  override back = { page: 'make' } as const;
  #studio!: ProjectStudio;

  protected override async open(): Promise<void> {
    keepPythonReady(this);
    this.#studio = await ProjectStudio.open(this, await this.#projectId());
  }

  /** An example's address becomes that of the copy, so that a reload finds the player's changes. */
  override arrive(first: boolean): void {
    super.arrive(first);
    if (this.#studio && exampleAt(this.route.key)) {
      replaceAddress({ page: 'make', key: this.#studio.id });
    }
  }

  protected heading(): string {
    return nameOr(this, this.#studio.project.current?.name ?? '');
  }

  protected override actions(): unknown {
    const { project } = this.#studio;
    if (!project.current) return nothing;
    const share = (): Promise<void> =>
      project.whole().then(
        (data) => handOut(this, data),
        (error: unknown) => this.notify(this.explain(error)),
      );
    return [
      button({ ...this.#studio.renaming(), look: 'quiet' }),
      button({ label: this.t('share'), icon: SHARE, look: 'quiet', run: share }),
    ];
  }

  protected body(): unknown {
    if (this.#studio.isDeleted) return this.problem(refuse('noProject'));
    return this.#studio.show() ?? this.storageWarning();
  }

  async #projectId(): Promise<string> {
    const { key = '' } = this.route;
    const example = exampleAt(key);
    return example ? (await import('./example-copy.js')).copyOfExample(this, example) : key;
  }
}

define('recess-studio-page', StudioPage);
