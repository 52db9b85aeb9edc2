import { html, nothing, type TemplateResult } from 'lit';
import { ENDINGS } from '../../../core/endings.js';
import { Chooser, chooserStyles } from '../../../import/chooser.js';
import { choicesFrom, choicesText } from '../../../import/kept-choices.js';
import { UNUSED } from '../../../import/reading.js';
import { TABLE_FILES } from '../../../import/files.js';
import { openFile } from '../../../import/source-fields.js';
import { define } from '../../../shell/element/define.js';
import { newId } from '../../../storage/ids.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { CHECK, SWAP } from '../../../ui/icons.js';
import { decks } from '../../../words/collections.js';
import { listDecks } from '../../../words/deck-store.js';
import { tidy } from '../../../import/table.js';
import { DEFAULT_LANGUAGE, LIMITS } from '../../../words/deck.js';
import { ROLES, swappedRoles } from '../../../words/list-columns.js';
import { pager } from '../../../ui/pager.js';
import type { WordList } from '../../../words/read-list.js';
import type { StoredDeck } from '../../../words/stored-deck.js';
import { Page } from '../../frame/page.js';
import { hrefOf, type Route, type RouteTo } from '../../frame/routes.js';
import { chooserWords, hostOf } from '../../frame/table-parts.js';
import { handOver, onHandOver } from '../../launch/hand-over.js';
import { deckStyles, deckWords, languageField, NAME_LENGTH, nameField } from './fields.js';
import { IncomingList } from './incoming-list.js';
import { importForm, KeptForm } from './kept-form.js';
import { otherLanguage } from './languages.js';
import { extraText, previewTable } from './preview.js';
import { addCards } from './store.js';
import { Voice } from './voice.js';

/** In a route, the key of the deck that is yet to be made. */
export const NEW_DECK = 'new';
const PAGE = 10;

export const DECK_FILES = `${TABLE_FILES},${ENDINGS.deck}`;

export function importFile(file: File): void {
  handOver([file], { page: 'decks', key: NEW_DECK });
}

/** Type, paste or open a word list, and see its cards before any is stored. */
export class DeckImportPage extends Page<RouteTo<'decks'>> {
  static override styles = [...deckStyles, chooserStyles];
  override layout = 'wide' as const;
  /** The deck that the cards are added to. Without one, they make a new deck. */
  readonly #into = this.route.key === NEW_DECK ? undefined : this.route.key;
  override back: Route = { page: 'decks', key: this.#into };
  readonly #id = this.#into ?? newId();
  readonly #words = deckWords(this);
  readonly #voice = this.keep(new Voice(this.refresh));
  readonly #incoming = new IncomingList(hostOf(this, () => this.#followReading()));
  readonly #chooserWords = chooserWords(this);
  readonly #chooser = new Chooser(this.#incoming, {
    t: this.#chooserWords,
    roles: () =>
      ROLES.flatMap((role) => (role === UNUSED ? [] : [[role, this.#words(`role.${role}`)]])),
    skipped: (fault, lines) => this.#words(`remark.${fault}`, { lines }),
  });
  readonly #form = this.keep(
    new KeptForm<'list' | 'choices' | 'name'>(importForm(this.#into), () => this.#followForm()),
  );
  readonly #stored = this.liveQuery([decks.kind], listDecks);
  /** Typed for the open file, or just before it. The form's own name is for the typed list. */
  #nameForFile?: string;
  #shownPage = 0;
  #saving = false;
  #failure?: unknown;

  protected override async open(): Promise<void> {
    onHandOver(this, ([file]) => this.#openFile(file));
    await Promise.all([this.#form.opened, this.#stored.opened]);
  }

  protected heading(): string {
    return this.#into ? (this.#target?.name ?? this.#words('addList')) : this.#words('newDeck');
  }

  protected body(): TemplateResult {
    const t = this.#words;
    const take = ([file]: File[]): void => this.#openFile(file);
    const drop = onFileDrop(take);
    return html`<div class="importer" @dragover=${drop} @drop=${drop}>
      <section class="sheet">
        ${this.#source()}
        <div class="row">
          ${fileButton(t('openFile'), DECK_FILES, take)}
          <span class="soft">${t('fileKinds')}</span>
        </div>
        ${this.#chooser.render()}
      </section>
      <section class="sheet preview">${this.#preview()}</section>
      <section class="sheet">
        ${this.#into ? nothing : this.#deckFields()} ${this.problem(this.#failure)}
        ${this.#saveButton()}
      </section>
    </div>`;
  }

  get #target(): StoredDeck | undefined {
    return this.#stored.value?.find(({ id }) => id === this.#into)?.value;
  }

  get #deckName(): string {
    const { file } = this.#incoming;
    if (!file) return this.#form.get('name') ?? '';
    return this.#nameForFile ?? file.name.replace(/\.[\w-]+$/, '').slice(0, NAME_LENGTH);
  }

  get #deckLanguage(): string {
    const { word, meaning } = this.#incoming.languages;
    // A teacher's next deck is most likely in the language of the last one.
    const usual = this.#stored.value?.[0]?.value.language ?? DEFAULT_LANGUAGE;
    const guess = meaning === usual ? otherLanguage(this, usual) : usual;
    return this.#target?.language ?? word ?? guess;
  }

  #source(): TemplateResult {
    const t = this.#words;
    const { file, typed } = this.#incoming;
    if (file) return openFile(file, this.#chooserWords, () => this.#openFile(undefined));
    // One letter too many is kept, so that the list is refused and not silently cut.
    const type = (text: string): void => this.#incoming.type(text.slice(0, LIMITS.bytes + 1));
    const options = { verbatim: true, placeholder: t('example') };
    return textField(t('typeHere'), typed, Infinity, type, 6, options);
  }

  #preview(): TemplateResult {
    const t = this.#words;
    const { cards, roles, failure } = this.#incoming;
    const list = this.#incoming.result;
    const swap = (): unknown => this.#incoming.choose({ roles: swappedRoles(roles) });
    return html`<div class="row spread">
        <h2 aria-live="polite">
          ${t('preview')}${list ? ` · ${t('cardCount', { n: cards.length })}` : ''}
        </h2>
        ${list ? button({ label: t('swap'), icon: SWAP, run: swap }) : nothing}
      </div>
      ${this.problem(failure)}
      ${list ? this.#cardPages(list) : html`<p class="soft">${t('previewEmpty')}</p>`}`;
  }

  #cardPages(list: WordList): TemplateResult {
    const pages = Math.ceil(list.cards.length / PAGE);
    const shown = Math.min(this.#shownPage, pages - 1);
    const cards = list.cards.slice(shown * PAGE, (shown + 1) * PAGE);
    const turnTo = (page: number): void => {
      this.#shownPage = page;
      this.requestUpdate();
    };
    return html`${extraText(this, list)} ${previewTable(this, cards, this.#deckLanguage)}
      <div class="row centred">${pager(this.#words, shown, pages, turnTo)}</div>`;
  }

  #deckFields(): unknown {
    return [
      nameField(this, this.#deckName, (name) => this.#setName(name)),
      languageField(this, this.#voice, this.#deckLanguage, (code) =>
        this.#incoming.setLanguage(code),
      ),
    ];
  }

  #saveButton(): TemplateResult {
    return button({
      label: this.#words(this.#into ? 'addThese' : 'saveDeck'),
      icon: CHECK,
      look: 'primary',
      disabled: !this.#incoming.cards.length || this.#saving,
      run: () => this.#save(),
    });
  }

  /** What was typed before a reload, or in another tab, comes with what was chosen for it. */
  #followForm(): void {
    const typed = this.#form.get('list');
    if (typed !== undefined && typed !== this.#incoming.typed) {
      this.#incoming.type(typed, choicesFrom(this.#form.get('choices'), ROLES));
    }
    this.requestUpdate();
  }

  #followReading(): void {
    const { typed: list, typedChoices } = this.#incoming;
    const [form, choices] = [this.#form, choicesText(typedChoices)];
    const isKept =
      list === (form.get('list') ?? '') && choices === (form.get('choices') ?? choicesText({}));
    if (!isKept) form.setAll({ list, choices });
    this.#showFailure(undefined);
  }

  #setName(name: string): void {
    const { file, typed } = this.#incoming;
    if (file || !typed) this.#nameForFile = name;
    if (!file) this.#form.set('name', name);
    this.requestUpdate();
  }

  #openFile(file: File | undefined): void {
    const incoming = this.#incoming;
    if (incoming.file || incoming.typed) {
      this.#nameForFile = undefined;
      incoming.forgetLanguages();
    }
    this.#shownPage = 0;
    void incoming.open(file);
  }

  #showFailure(error: unknown): void {
    this.#failure = error;
    this.requestUpdate();
  }

  #emptyDeck(): Omit<StoredDeck, 'cards'> {
    const { meaning } = this.#incoming.languages;
    return {
      name: tidy(this.#deckName) || this.#words('untitled'),
      language: this.#deckLanguage,
      ...(meaning && { meaningLanguage: meaning }),
    };
  }

  async #save(): Promise<void> {
    const incoming = this.#incoming;
    this.#saving = true;
    this.requestUpdate();
    try {
      await addCards(this.#id, incoming.cards, this.#into ? undefined : this.#emptyDeck());
      // Typed text that a file was opened over has not been used yet.
      if (!incoming.file || !incoming.typed) this.#form.clear();
      location.replace(hrefOf({ page: 'decks', key: this.#id }));
    } catch (error) {
      this.#saving = false;
      this.#showFailure(error);
    }
  }
}

define('recess-deck-import-page', DeckImportPage);
