import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../../shell/element/define.js';
import type { Row } from '../../../storage/collection.js';
import { button } from '../../../ui/button.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { NEW, PENCIL, TRASH } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { decks } from '../../../words/collections.js';
import { listDecks } from '../../../words/deck-store.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { wordsOf } from '../../frame/page-parts.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { focusRow, gapRow, Gaps, isGap } from './deleted.js';
import { deckStyles, deckWords, notYetRead } from './fields.js';
import { exportButton, playButton } from './give.js';
import { DECK_FILES, importFile, NEW_DECK } from './import-page.js';
import { languageName } from './languages.js';
import { deleteDeck } from './store.js';
import { binned, bringBack, RecentlyDeleted } from '../../settings/recently-deleted.js';

export class DeckListPage extends Page<RouteTo<'decks'>> {
  static override styles = deckStyles;
  readonly #words = deckWords(this);
  readonly #common = wordsOf(this);
  readonly #stored = this.liveQuery([decks.kind], listDecks);
  readonly #gaps = new Gaps();
  readonly #deleting = new Set<string>();
  readonly #deleted = new RecentlyDeleted(this, ['deck']);
  #failure?: unknown;
  readonly #take = ([file]: File[]): void => importFile(file);
  override readonly drop = onFileDrop(this.#take);

  protected override async open(): Promise<void> {
    await this.#stored.opened;
  }

  protected heading(): string {
    return this.t('decks');
  }

  protected body(): TemplateResult {
    const t = this.#words;
    return html`<section class="sheet">
        <p>${t('intro')}</p>
        <div class="row">
          ${linkButton(hrefOf({ page: 'decks', key: NEW_DECK }), t('newDeck'), NEW, 'primary')}
          ${fileButton(t('openFile'), DECK_FILES, this.#take)}
          <span class="soft">${t('fileKinds')}</span>
        </div>
      </section>
      ${this.problem(this.#failure)} ${this.#list()} ${this.#deleted.render()}`;
  }

  #list(): unknown {
    if (!this.#stored.value) return notYetRead(this, this.#stored);
    const rows = this.#gaps.among(this.#stored.value);
    if (!rows.length) return nothing;
    return html`<section class="sheet">
      <h2>${this.#words('myDecks')}</h2>
      <ul class="tasks">
        ${repeat(
          rows,
          ({ id }) => id,
          (row, place) => (isGap(row) ? gapRow(this, row) : this.#entry(row, place)),
        )}
      </ul>
    </section>`;
  }

  #entry(row: Row<StoredDeck>, place: number): TemplateResult {
    const { name, language, cards } = row.value;
    const count = this.#words('cardCount', { n: cards.length });
    const run = (): unknown => this.#remove(row, place);
    return html`<li class="task">
      <div>
        <strong><bdi>${name}</bdi></strong>
        <span class="soft">${languageName(this, language)} · ${count}</span>
      </div>
      <div class="row">
        ${playButton(this, row.id)}
        ${linkButton(hrefOf({ page: 'decks', key: row.id }), this.#common('edit'), PENCIL)}
        ${exportButton(this, row.value)}
        ${button({ label: this.#common('remove'), icon: TRASH, look: 'bare danger', run })}
      </div>
    </li>`;
  }

  async #remove({ id, value }: Row<StoredDeck>, place: number): Promise<void> {
    if (this.#deleting.has(id)) return;
    this.#deleting.add(id);
    await this.#attempt(place, async () => {
      const entry = await binned(this, deleteDeck(id, value.name));
      if (!entry) return;
      const restore = (): Promise<void> => bringBack(this, entry);
      this.#gaps.add({ id, name: value.name, place, undo: () => this.#attempt(0, restore) });
    });
    this.#deleting.delete(id);
  }

  /** Afterwards the keyboard is at `place` in the list. */
  async #attempt(place: number, work: () => Promise<void>): Promise<void> {
    this.#failure = await work().catch((error: unknown) => error);
    await this.#stored.refresh();
    focusRow(place);
  }
}

define('recess-deck-list-page', DeckListPage);
