import { nothing } from 'lit';
import { projectWithoutMetadata } from '../../../coding/media/metadata.js';
import { projects, type Project } from '../../../coding/project/collections.js';
import {
  attributesFor,
  PROJECT_TAGS,
  type ProjectTag,
} from '../../../coding/project/project-data.js';
import { dataOf, listProjects } from '../../../coding/project/projects.js';
import type { Row } from '../../../storage/collection.js';
import type { LiveQuery } from '../../../storage/live.js';
import { menuField, type MenuItem } from '../../../ui/fields.js';
import { makeWords, nameOr } from '../../code/make/words.js';
import type { Page } from '../../frame/page.js';
import type { Picker } from '../picker.js';
import { sourcesOn } from '../../code/make/shared-game.js';

/** The builder's menus for one of the player's own Python projects, playing or editable. */
export class ProjectChoice {
  readonly #page: Page;
  readonly #picker: Picker;
  readonly #own: LiveQuery<Row<Project>[]>;
  #chosen = '';
  #tag: ProjectTag = 'python-game';

  constructor(page: Page, picker: Picker) {
    this.#page = page;
    this.#picker = picker;
    this.#own = page.liveQuery([projects.kind], listProjects);
    makeWords(page);
    picker.shown = (element) => {
      if (element.localName !== 'python-studio') return;
      // What is typed in an editable preview becomes the starter.
      const adopt = (): void => {
        if (element === picker.element) picker.adopt(attributesFor(sourcesOn(element as never)));
      };
      for (const type of ['focusout', 'pointerleave']) element.addEventListener(type, adopt);
    };
  }

  render(): unknown {
    const t = makeWords(this.#page);
    const rows = this.#own.value ?? [];
    if (!rows.length) return nothing;
    // Choosing another game leaves the project behind.
    const chosen = this.#picker.attributes.program ? this.#chosen : '';
    const names = rows.map(({ id, value }): MenuItem => [id, nameOr(this.#page, value.name)]);
    const uses = PROJECT_TAGS.map((tag): MenuItem<ProjectTag> => [tag, t(`as.${tag}`)]);
    return [
      menuField(t('embedProject'), [['', '–'], ...names], chosen, (id) =>
        this.#show(id, this.#tag),
      ),
      chosen ? menuField(t('embedAs'), uses, this.#tag, (tag) => this.#show(chosen, tag)) : nothing,
    ];
  }

  async #show(id: string, tag: ProjectTag): Promise<void> {
    const project = this.#own.value?.find((row) => row.id === id)?.value;
    [this.#chosen, this.#tag] = [id, tag];
    try {
      const attributes = project
        ? attributesFor(projectWithoutMetadata(await dataOf(project)))
        : {};
      if (id === this.#chosen && tag === this.#tag) await this.#picker.choose(tag, attributes);
    } catch (error) {
      this.#page.notify(this.#page.explain(error));
    }
  }
}
