import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../../shell/element/define.js';
import { button } from '../../../ui/button.js';
import { OPEN, SHARE, SWAP } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { listDecks } from '../../../words/deck-store.js';
import { tidy } from '../../../import/table.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type RouteTo } from '../../frame/routes.js';
import { CardList } from './card-list.js';
import { refuseDeck } from './errors.js';
import { deckStyles, deckWords, languageField, nameField, notYetRead } from './fields.js';
import { exportButton, offerEmbed, playButton, saveButton } from './give.js';
import { languageName, otherLanguage } from './languages.js';
import { OpenDeck } from './open-deck.js';
import { Typing } from './typing.js';
import { Voice } from './voice.js';

export class DeckEditPage extends Page<RouteTo<'decks'>> {
  static override styles = deckStyles;
  override layout: Page['layout'] = 'wide';
  override back = { page: 'decks' } as const;
  readonly #words = deckWords(this);
  readonly #deck = new OpenDeck(this.route.key ?? '', this.refresh);
  readonly #row = this.keep(this.#deck.row);
  readonly #voice = this.keep(new Voice(this.refresh));
  readonly #cards = new CardList(this, this.#deck, this.#voice);
  readonly #naming = new Typing();

  protected override async open(): Promise<void> {
    // Listing is what splits off the media of a deck that still holds them.
    listDecks().catch(() => undefined);
    await Promise.all([this.#row.opened, this.#cards.opened]);
  }

  protected heading(): string {
    return this.#row.value?.name ?? this.t('decks');
  }

  protected override actions(): unknown {
    return this.#row.value ? playButton(this, this.#row.id) : nothing;
  }

  protected body(): unknown {
    const deck = this.#row.value;
    if (deck === undefined) return notYetRead(this, this.#row);
    if (!deck) return this.problem(refuseDeck('noSuchDeck'));
    return html`<div class="editor">
      <section class="sheet">
        ${this.#fields(deck)} ${this.#tools(deck)} ${this.#savedState()}
      </section>
      <section class="sheet">${this.#cards.render(deck)}</section>
    </div>`;
  }

  #fields({ name, language }: StoredDeck): unknown {
    const named = (): unknown => this.#cards.attempt(() => this.#naming.leave());
    const setLanguage = (code: string): unknown =>
      this.#cards.attempt(() => this.#deck.setLanguage(code));
    return [
      nameField(
        this,
        this.#naming.shown('name', name),
        (typed) => this.#rename(name, typed),
        named,
      ),
      languageField(this, this.#voice, language, setLanguage),
    ];
  }

  #tools(deck: StoredDeck): TemplateResult {
    const t = this.#words;
    return html`<div class="actions">
      ${button({ label: t('swap'), icon: SWAP, run: () => this.#swap(deck) })}
      ${linkButton(hrefOf({ ...this.route, adding: true }), t('addList'), OPEN)}
      ${saveButton(this, deck)} ${exportButton(this, deck)}
      ${button({ label: t('onPage'), icon: SHARE, run: () => offerEmbed(this, deck) })}
    </div>`;
  }

  #savedState(): unknown {
    if (this.#deck.unsaved) return this.problem(refuseDeck('notStored'));
    return html`<p class="soft">${this.#words('autosaved')}</p>`;
  }

  #rename(stored: string, typed: string): void {
    const [visit] = this.#naming.input('name', stored, typed);
    void this.#cards.attempt(() =>
      this.#deck.rename(tidy(typed) || this.#words('untitled'), visit),
    );
  }

  #swap({ language, meaningLanguage = otherLanguage(this, language) }: StoredDeck): void {
    void this.#cards.attempt(() => {
      this.#deck.swap(meaningLanguage);
      this.notify(this.#words('swappedTo', { language: languageName(this, meaningLanguage) }));
    });
  }
}

define('recess-deck-edit-page', DeckEditPage);
