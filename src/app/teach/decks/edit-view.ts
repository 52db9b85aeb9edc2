import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../../ui/button.js';
import { icon, NEW, OPEN, SHARE, SWAP, UNDO } from '../../../ui/icons.js';
import { listDecks } from '../../../words/deck-store.js';
import { LIMITS, tidy } from '../../../words/deck.js';
import { pager } from '../../../words/pager.js';
import type { StoredCard, StoredDeck } from '../../../words/stored-deck.js';
import { valueOf } from '../../../ui/fields.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import type { View } from '../../frame/view.js';
import { CardRows } from './card-rows.js';
import { focusRow, gapRow, Gaps, isGap } from './deleted.js';
import { refuseDeck } from './errors.js';
import { deckProblem, deckWords, languageField, nameField, notYetRead } from './fields.js';
import { exportButton, offerEmbed, playButton } from './give.js';
import { KeptForm, newCardForm } from './kept-form.js';
import { languageName, otherLanguage } from './languages.js';
import { OpenDeck } from './open-deck.js';
import { Typing } from './typing.js';
import { Voice } from './voice.js';

/** As many as the game's table has, so that a page here is a page there. */
const PAGE = 16;

export async function editView(page: Page, id: string): Promise<View> {
  const t = deckWords(page);
  const refresh = (): void => page.requestUpdate();
  const open = new OpenDeck(id, refresh);
  const newCard = new KeptForm<'word' | 'meaning'>(newCardForm(id), refresh);
  const voice = new Voice(refresh);
  const rows = new CardRows(page, open, voice);
  const gaps = new Gaps();
  const naming = new Typing();
  let shownPage = 0;
  /** The cards that matched when the query was typed. Editing one does not make it vanish. */
  let search: { query: string; found: Set<string> } | undefined;
  let failure: unknown;
  // Listing is what splits off the media of a deck that still holds them.
  listDecks().catch(() => undefined);
  await Promise.all([open.row.opened, newCard.opened]);

  const show = (nextPage: number): void => {
    rows.stopRecording();
    gaps.clear();
    shownPage = nextPage;
    refresh();
  };

  const find = ({ cards }: StoredDeck, query: string): void => {
    const wanted = tidy(query).toLowerCase();
    const found = cards.filter((card) =>
      `${card.word}\n${card.meaning}`.toLowerCase().includes(wanted),
    );
    search = query ? { query, found: new Set(found.map((card) => card.id)) } : undefined;
    show(0);
  };

  const attempt = (work: () => void): void => {
    failure = undefined;
    try {
      work();
    } catch (error) {
      failure = error;
    }
    refresh();
  };

  const addCard = (event: SubmitEvent): void => {
    event.preventDefault();
    attempt(() => {
      open.add({ word: newCard.get('word') ?? '', meaning: newCard.get('meaning') ?? '' });
      newCard.clear();
      (event.target as HTMLFormElement).querySelector('input')?.focus();
      search = undefined;
      show(Infinity);
    });
  };

  const remove = (card: StoredCard, place: number): void =>
    attempt(() => {
      const step = open.remove(card.id);
      const undo = (): void => {
        void open.undo(step);
        focusRow(place % PAGE);
      };
      gaps.add({ id: card.id, name: card.word, place, undo });
      focusRow(place % PAGE);
    });

  const newText = (side: 'word' | 'meaning', label: string): TemplateResult =>
    html`<input
      dir="auto"
      autocapitalize="off"
      maxlength=${LIMITS.letters}
      aria-label=${label}
      placeholder=${label}
      .value=${live(newCard.get(side) ?? '')}
      @input=${(event: Event) => newCard.set(side, valueOf(event))}
    />`;

  const cardList = (deck: StoredDeck): TemplateResult => {
    const found = deck.cards.filter((card) => search?.found.has(card.id) ?? true);
    const listed = gaps.among(found);
    const pages = Math.ceil(listed.length / PAGE);
    shownPage = Math.max(0, Math.min(shownPage, pages - 1));
    const first = shownPage * PAGE;
    const searchField = html`<input
      type="search"
      dir="auto"
      aria-label=${t('search')}
      placeholder=${t('search')}
      .value=${live(search?.query ?? '')}
      @input=${(event: Event) => find(deck, valueOf(event))}
    />`;
    const undo = { label: t('undo'), icon: UNDO, disabled: !open.canUndo };
    return html`<div class="row spread">
        <h2 aria-live="polite">${t('cardCount', { n: found.length })}</h2>
        ${search || listed.length > PAGE ? searchField : nothing}
        ${button({ ...undo, look: 'bare flip', run: () => open.undo() })}
      </div>
      <ul class="tasks">
        ${repeat(
          listed.slice(first, first + PAGE),
          (row) => row.id,
          (row, n) =>
            isGap(row) ? gapRow(page, row) : rows.render(deck, row, () => remove(row, first + n)),
        )}
      </ul>
      <div class="row centred">${pager(t, shownPage, pages, show)}</div>
      <form class="row adder" @submit=${addCard}>
        ${newText('word', t('newWord'))} ${newText('meaning', t('newMeaning'))}
        <button class="btn">${icon(NEW)}<span>${t('addCard')}</span></button>
      </form>
      ${deckProblem(page, failure)}`;
  };

  const editor = (deck: StoredDeck): TemplateResult => {
    const { name, language, meaningLanguage = otherLanguage(page, language) } = deck;
    const swap = (): void =>
      attempt(() => {
        open.swap(meaningLanguage);
        page.notify(t('swappedTo', { language: languageName(page, meaningLanguage) }));
      });
    const rename = (typed: string): void => {
      const [visit] = naming.input('name', name, typed);
      attempt(() => open.rename(tidy(typed) || t('untitled'), visit));
    };
    const named = (): void => attempt(() => naming.leave());
    return html`<div class="editor">
      <section class="sheet">
        ${nameField(page, naming.shown('name', name), rename, named)}
        ${languageField(page, voice, language, (code) => attempt(() => open.setLanguage(code)))}
        <div class="actions">
          ${button({ label: t('swap'), icon: SWAP, run: swap })}
          ${linkButton(`#/decks/${id}/add`, t('addList'), OPEN)} ${exportButton(page, deck)}
          ${button({ label: t('onPage'), icon: SHARE, run: () => offerEmbed(page, deck) })}
        </div>
        ${
          open.unsaved
            ? deckProblem(page, refuseDeck('notStored'))
            : html`<p class="soft">${t('autosaved')}</p>`
        }
      </section>
      <section class="sheet">${cardList(deck)}</section>
    </div>`;
  };

  return {
    layout: 'wide',
    back: '#/decks',
    title: () => open.row.value?.name ?? page.t('decks'),
    actions: () => (open.row.value ? playButton(page, id) : nothing),
    body() {
      const deck = open.row.value;
      if (deck === undefined) return notYetRead(page, open.row);
      return deck ? editor(deck) : deckProblem(page, refuseDeck('noSuchDeck'));
    },
    leave() {
      rows.close();
      voice.close();
      newCard.close();
      open.row.close();
    },
  };
}
