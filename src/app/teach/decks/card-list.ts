import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { searchKey } from '../../../core/search-key.js';
import { button } from '../../../ui/button.js';
import { valueOf } from '../../../ui/fields.js';
import { icon, NEW, UNDO } from '../../../ui/icons.js';
import { tidy } from '../../../import/table.js';
import { LIMITS } from '../../../words/deck.js';
import { pager } from '../../../ui/pager.js';
import type { StoredCard, StoredDeck } from '../../../words/stored-deck.js';
import type { Page } from '../../frame/page.js';
import { limit, liveText } from '../../../ui/limit.js';
import { CardRows } from './card-rows.js';
import { focusRow, gapRow, Gaps, isGap } from './deleted.js';
import { deckWords } from './fields.js';
import { KeptForm, newCardForm } from './kept-form.js';
import type { OpenDeck, UndoStep } from './open-deck.js';
import { RowKeys } from './row-keys.js';
import type { Voice } from './voice.js';

/** As many as the game's table has, so that a page here is a page there. */
const PAGE = 16;

type Side = 'word' | 'meaning';

/** Kept, since every key typed searches up to 5,000 cards. An edit makes a new card object. */
const searchKeys = new WeakMap<StoredCard, string>();

function keyOf(card: StoredCard): string {
  const key = searchKeys.get(card) ?? searchKey(`${card.word}\n${card.meaning}`);
  searchKeys.set(card, key);
  return key;
}

/** A deck's cards, a page at a time, with the search above them and the new card below. */
export class CardList {
  readonly #page: Page;
  readonly #deck: OpenDeck;
  readonly #rows: CardRows;
  readonly #newCard: KeptForm<Side>;
  readonly #gaps = new Gaps();
  readonly #rowKeys = new RowKeys();
  #shownPage = 0;
  /** The cards that matched when the query was typed. Editing one does not make it vanish. */
  #search?: { query: string; found: Set<string> };
  #failure?: unknown;

  constructor(page: Page, deck: OpenDeck, voice: Voice) {
    this.#page = page;
    this.#deck = deck;
    this.#rows = page.keep(new CardRows(page, deck, voice));
    this.#newCard = page.keep(new KeptForm(newCardForm(deck.row.id), page.refresh));
  }

  get opened(): Promise<unknown> {
    return this.#newCard.opened;
  }

  /** Makes a change to the deck. If it is refused, the reason shows under the list. */
  async attempt(change: () => unknown): Promise<void> {
    this.#failure = undefined;
    this.#page.requestUpdate();
    try {
      await change();
    } catch (error) {
      this.#failure = error;
      this.#page.requestUpdate();
    }
  }

  render(deck: StoredDeck): TemplateResult {
    const t = deckWords(this.#page);
    const found = deck.cards.filter((card) => this.#search?.found.has(card.id) ?? true);
    const listed = this.#gaps.among(found);
    const pages = Math.ceil(listed.length / PAGE);
    this.#shownPage = Math.max(0, Math.min(this.#shownPage, pages - 1));
    const first = this.#shownPage * PAGE;
    const shown = listed.slice(first, first + PAGE);
    const keys = this.#rowKeys.for(shown.map(({ id }) => id));
    const undo = { label: t('undo'), icon: UNDO, repeats: true, disabled: !this.#deck.canUndo };
    return html`<div class="row spread">
        <h2 aria-live="polite">${t('cardCount', { n: found.length })}</h2>
        ${this.#search || listed.length > PAGE ? this.#searchField(deck) : nothing}
        ${button({ ...undo, look: 'bare flip', run: () => this.#undo() })}
      </div>
      <ul class="tasks">
        ${repeat(
          shown,
          (_, n) => keys[n],
          (row, n) =>
            isGap(row)
              ? gapRow(this.#page, row)
              : this.#rows.render(deck, row, () => this.#remove(row, first + n)),
        )}
      </ul>
      <div class="row centred">
        ${pager(t, this.#shownPage, pages, (page) => this.#turnTo(page))}
      </div>
      <form class="row adder" @submit=${(event: SubmitEvent) => this.#add(event)}>
        ${this.#newText('word', t('newWord'))} ${this.#newText('meaning', t('newMeaning'))}
        <button class="btn">${icon(NEW)}<span>${t('addCard')}</span></button>
      </form>
      ${this.#page.problem(this.#failure)}`;
  }

  #searchField(deck: StoredDeck): TemplateResult {
    const label = deckWords(this.#page)('search');
    return html`<input
      type="search"
      dir="auto"
      aria-label=${label}
      placeholder=${label}
      .value=${live(this.#search?.query ?? '')}
      @input=${(event: Event) => this.#find(deck, valueOf(event))}
    />`;
  }

  #newText(side: Side, label: string): TemplateResult {
    return html`<input
      dir="auto"
      autocapitalize="off"
      ${limit(LIMITS.letters)}
      aria-label=${label}
      placeholder=${label}
      .value=${liveText(this.#newCard.get(side) ?? '')}
      @input=${(event: Event) => this.#newCard.set(side, valueOf(event))}
    />`;
  }

  #turnTo(page: number): void {
    this.#rows.stopRecording();
    this.#gaps.clear();
    this.#rowKeys.turn();
    this.#shownPage = page;
    this.#page.requestUpdate();
  }

  #find({ cards }: StoredDeck, query: string): void {
    const wanted = searchKey(tidy(query));
    const found = cards.filter((card) => keyOf(card).includes(wanted));
    this.#search = query ? { query, found: new Set(found.map((card) => card.id)) } : undefined;
    this.#turnTo(0);
  }

  #add(event: SubmitEvent): void {
    const form = this.#newCard;
    event.preventDefault();
    void this.attempt(() => {
      this.#deck.add({ word: form.get('word') ?? '', meaning: form.get('meaning') ?? '' });
      form.clear();
      (event.target as HTMLFormElement).querySelector('input')?.focus();
      this.#search = undefined;
      this.#turnTo(Infinity);
    });
  }

  #remove(card: StoredCard, place: number): void {
    void this.attempt(() => {
      const step = this.#deck.remove(card.id);
      const undo = (): Promise<void> => this.#undo(step).then(() => focusRow(place % PAGE));
      this.#gaps.add({ id: card.id, name: card.word, place, undo });
      focusRow(place % PAGE);
    });
  }

  #undo(step?: UndoStep): Promise<void> {
    return this.attempt(() => this.#deck.undo(step));
  }
}
