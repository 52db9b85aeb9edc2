/** The recipes and the reference, beside the editor. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { readAloud } from '../../../shell/language/read-aloud.js';
import { button, type Action } from '../../../ui/button.js';
import { menuField, valueOf } from '../../../ui/fields.js';
import { BACK, BOOK, CHECK, CLOSE, NEW, PLAY } from '../../../ui/icons.js';
import { limit, liveText } from '../../../ui/limit.js';
import { highlighted } from '../../editor/highlight.js';
import { referenceFor } from '../../libraries/reference.js';
import { thumbnailOf } from '../../media/thumbnails.js';
import type { Sources } from '../../project/project-data.js';
import { offeredFor, type Kind, type RecipeId } from '../../recipes/recipes.js';
import type { Office } from '../files-sheet.js';
import type { Half } from '../run-bar.js';
import { Kitchen } from './kitchen.js';
import { best } from './search.js';

const LONGEST_QUERY = 100;
const PICTURES: Record<RecipeId, string> = {
  move: 'alien',
  jump: 'frog',
  collide: 'monster',
  ask: 'robot',
  score: 'coin',
  timer: 'bomb',
  title: 'flag',
  levels: 'door',
  map: 'wall',
  music: 'bird',
};

export interface BookLinks {
  /** Runs something other than the pupil's program. */
  tryOut(sources: Sources): void;
  /** Brings one half of a narrow tag into view. */
  show(half: Half): void;
}

/** Each new page takes the keyboard, since the button that led to it is gone. */
const takeFocus = (page?: Element): void =>
  queueMicrotask(() => (page as HTMLElement | undefined)?.focus({ preventScroll: true }));

export class Book {
  /** While a recipe is `tried`, only a strip is left beneath it. */
  state: 'closed' | 'open' | 'tried' = 'closed';
  /** Somebody has turned a page, so the keyboard may follow. */
  #inUse = false;
  readonly #office: Office;
  readonly #links: BookLinks;
  readonly #kitchen: Kitchen;
  #query = '';
  #page?: RecipeId;
  /** What became of the last recipe that was added. */
  #news = '';

  constructor(office: Office, links: BookLinks) {
    this.#office = office;
    this.#links = links;
    this.#kitchen = new Kitchen(office);
  }

  tool(): Action {
    const run = (): void => {
      this.#turnTo(undefined);
      this.#links.show('result');
    };
    return { label: this.#office.t('recipes'), icon: BOOK, look: 'quiet shrinks', run };
  }

  render(): unknown {
    const id = this.#page;
    if (this.state === 'closed') return nothing;
    const isOffered = id && offeredFor(this.#kitchen.kind).includes(id);
    const page = !isOffered ? this.#contents() : this.#recipe(id);
    const escape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && this.#close();
    return keyed(
      id,
      html`<section
        class="book ${this.state}"
        tabindex="-1"
        aria-label=${this.#office.t('recipes')}
        @keydown=${escape}
        ${ref(this.#inUse ? takeFocus : undefined)}
      >
        ${page}
      </section>`,
    );
  }

  #turnTo(page: RecipeId | undefined, news = ''): void {
    [this.state, this.#page, this.#news] = ['open', page, news];
    this.#inUse = true;
    this.#office.changed();
  }

  #close(): void {
    this.state = 'closed';
    this.#links.show('code');
  }

  #closeButton(): TemplateResult {
    const label = this.#office.t('closeRecipes');
    return button({ label, icon: CLOSE, look: 'bare quiet', run: () => this.#close() });
  }

  #contents(): TemplateResult {
    const { t, locale, changed } = this.#office;
    const kitchen = this.#kitchen;
    const search = (event: Event): void => {
      this.#query = valueOf(event);
      changed();
    };
    const recipes = best(offeredFor(kitchen.kind), this.#query, (id) => [
      `${t(`recipe.${id}`)} ${t(`recipe.${id}.words`)} ${id}`,
      kitchen.about(id),
    ]);
    const topics = this.#topics();
    return html`<header>
        <input
          type="search"
          dir="auto"
          aria-label=${t('findRecipe')}
          placeholder=${t('findRecipe')}
          ${limit(LONGEST_QUERY)}
          .value=${liveText(this.#query)}
          @input=${search}
        />
        ${this.#closeButton()}
      </header>
      <div class="leaves">
        <div class="news" role="status">
          ${
            this.#news
              ? html`<p>${this.#news}</p>
                  ${readAloud(this.#news, locale)}`
              : nothing
          }
          ${recipes.length || topics.length ? nothing : html`<p>${t('nothingFound')}</p>`}
        </div>
        <div class="cards">${recipes.map((id) => this.#card(id))}</div>
        ${this.#kindMenu()}
        ${topics.length ? html`<p class="soft">${t('referenceText')}</p>` : nothing} ${topics}
      </div>`;
  }

  #kindMenu(): unknown {
    const { t, desk, changed } = this.#office;
    if (desk.library) return nothing;
    const kinds = [
      ['pgzero', 'Pygame Zero'],
      ['turtle', 'turtle'],
      ['pygame', 'pygame'],
      ['arcade', 'Arcade'],
      ['console', t('wordsOnly')],
    ] as const;
    return menuField<Kind>(t('recipesFor'), kinds, this.#kitchen.kind, (kind) => {
      this.#kitchen.chosen = kind;
      changed();
    });
  }

  #card(id: RecipeId): TemplateResult {
    return html`<button type="button" class="btn" @click=${() => this.#turnTo(id)}>
      <img src=${thumbnailOf(PICTURES[id])} alt="" /><span>${this.#office.t(`recipe.${id}`)}</span>
    </button>`;
  }

  #topics(): TemplateResult[] {
    const { t } = this.#office;
    const { kind } = this.#kitchen;
    const entry = (usual: string): TemplateResult => {
      const line = this.#kitchen.lineFor(usual);
      const type = (): void => {
        this.#links.show('code');
        void this.#kitchen.type(line);
      };
      return html`<button type="button" class="btn quiet" dir="ltr" lang="en" @click=${type}>
        ${line}
      </button>`;
    };
    return referenceFor(kind === 'console' ? undefined : kind).flatMap(([topic, lines]) => {
      const about = `${t(`topic.${topic}`)} ${t(`topic.${topic}.words`)}`;
      const inCode = best(lines, this.#query, (line) => [line, '']);
      const found = inCode.length ? inCode : best(lines, this.#query, () => [about, '']);
      return found.length
        ? html`<h3>${t(`topic.${topic}`)}</h3>
            <div class="lines">${found.map(entry)}</div>`
        : [];
    });
  }

  #recipe(id: RecipeId): TemplateResult {
    const { t, locale } = this.#office;
    const kitchen = this.#kitchen;
    const [title, about] = [t(`recipe.${id}`), kitchen.about(id)];
    const tried = this.state === 'tried';
    const back = { label: t(tried ? 'backToRecipe' : 'allRecipes'), icon: BACK };
    const tryOut = (): void => {
      this.state = 'tried';
      this.#links.tryOut(kitchen.sourcesOf(id));
    };
    const add = async (): Promise<void> => {
      const news = await kitchen.add(id);
      this.#query = '';
      if (news) this.#turnTo(undefined, news);
      this.#links.show('code');
    };
    const adding = kitchen.has(id)
      ? { label: t('hasRecipe'), icon: CHECK, disabled: true, run: add }
      : { label: t('addRecipe'), icon: NEW, look: 'primary', run: add };
    return html`<header>
        ${button({ ...back, look: 'bare quiet flip', run: () => this.#turnTo(tried ? id : undefined) })}
        <h2>${tried ? t('tryingRecipe', { name: title }) : title}</h2>
        ${tried ? button(adding) : this.#closeButton()}
      </header>
      ${
        tried
          ? nothing
          : html`<div class="leaves">
              <div class="news">
                <p>${about}</p>
                ${readAloud(`${title}. ${about}`, locale)}
              </div>
              <div class="row">
                ${button({ label: t('tryRecipe'), icon: PLAY, run: tryOut })} ${button(adding)}
              </div>
              <pre dir="ltr" tabindex="0" role="group" aria-label=${title}>
${highlighted(kitchen.byItself(id))}</pre>
            </div>`
      }`;
  }
}
