/** The tiles from which a project is begun. */
import { html, type TemplateResult, nothing } from 'lit';
import { GUIDES, type Guide } from '../../../coding/guides/guides.js';
import { programAfter } from '../../../coding/guides/steps.js';
import { thumbnailOf } from '../../../coding/media/thumbnails.js';
import type { Project } from '../../../coding/project/collections.js';
import { texts as guideTexts } from '../../../compiled/en/guides.js';
import { badge } from '../../../ui/badge.js';
import { CHECK, PLAY } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { STARTERS } from './starters.js';
import { makeWords } from './words.js';

interface Links {
  /** Those in which a guide may have been begun. */
  projects(): readonly { id: string; value: Project }[];
  /** Gives the new project's id. */
  add(project: Project): string;
  open(id: string): void;
}

export class Beginnings {
  readonly #links: Links;
  readonly #words;
  readonly #guideWords;

  constructor(page: Page, links: Links) {
    this.#links = links;
    this.#words = makeWords(page);
    this.#guideWords = page.translator(guideTexts);
  }

  /** The first guide, as the place to start. */
  first(): TemplateResult {
    return html`<div class="first">${this.#guideTile(GUIDES[0])}</div>`;
  }

  starters(): TemplateResult {
    return html`<h2>${this.#words('ownStart')}</h2>
      <div class="starters">${STARTERS.map((each) => this.#starterTile(each))}</div>`;
  }

  guides(): TemplateResult {
    return html`<h2>${this.#words('guides')}</h2>
      <div class="guides">${GUIDES.slice(1).map((guide) => this.#guideTile(guide))}</div>`;
  }

  #starterTile({ id, program, picture, accent }: (typeof STARTERS)[number]): TemplateResult {
    const { add, open } = this.#links;
    const create = (): void => open(add({ name: this.#words(`my.${id}`), program, files: {} }));
    return html`<button class="guide-tile" .style=${`--accent:${accent}`} @click=${create}>
      <img src=${picture} alt="" />
      <strong>${this.#words(`new.${id}`)}</strong>
    </button>`;
  }

  #guideTile(guide: Guide): TemplateResult {
    const { id, steps, picture, accent } = guide;
    const begun = this.#links.projects().find(({ value }) => value.guide?.id === id);
    const passed = begun?.value.guide?.passed.length ?? 0;
    const done = this.#words('stepsDone', { n: passed, total: steps });
    return html`<button
      class="guide-tile"
      .style=${`--accent:${accent}`}
      @click=${() => this.#links.open(begun?.id ?? this.#begin(guide))}
    >
      <img src=${thumbnailOf(picture)} alt="" />
      <strong>${this.#guideWords(`${id}.title`)}</strong>
      <span class="soft">${this.#guideWords(`${id}.teaches`)}</span>
      ${begun ? badge(passed === steps ? CHECK : PLAY, done) : nothing}
    </button>`;
  }

  #begin({ id, lines }: Guide): string {
    return this.#links.add({
      name: this.#guideWords(`${id}.title`),
      program: programAfter(lines, 0),
      files: {},
      guide: { id, step: 1, passed: [] },
    });
  }
}
