import { html, LitElement, nothing, type CSSResult, type TemplateResult } from 'lit';
import { texts, type Text as AppText } from '../../compiled/en/app.js';
import { Refusal, refusals } from '../../core/refusal.js';
import type { Params, Phrase, Texts, Translate } from '../../core/text.js';
import type { Wording } from '../../shell/language/read-aloud.js';
import type { Collection } from '../../storage/collection.js';
import { health, StorageUnavailable } from '../../storage/health.js';
import { LiveQuery, LiveRow } from '../../storage/live.js';
import { Dialogs } from '../../ui/dialogs.js';
import { BACK, icon } from '../../ui/icons.js';
import { cardOf, placeOf } from './catalogue.js';
import { doorOf } from './doors.js';
import type { Preferences } from './preferences.js';
import type { Roster } from './roster.js';
import { hrefOf, type Route } from './routes.js';
import type { Translator } from './translator.js';

/** A button on a notice. The notice outlasts its page, so `run` gets the one that is on show. */
export interface Offer {
  label: string;
  run(page: Page): unknown;
}

/** What a page may use of the app around it. */
export interface App {
  readonly words: Translator;
  readonly preferences: Preferences;
  readonly roster: Roster;
  /** The app's own part of the header: what stands before a page's buttons, and what after. */
  headerParts(): { before: unknown; after: unknown };
  notify(text: string, action?: (() => unknown) | Offer): void;
  reopen(): void;
}

/** For `open` to throw when the route names nothing. */
export const notFound = (): Refusal => refusals(texts)('notFound');

/**
 * One screen of the app, made anew for each visit. It has no shadow root, so that find, print and
 * the tags on it work as in any page; its `styles` are the document's only while it is on show.
 */
export abstract class Page<R extends Route = Route> extends LitElement {
  /** `fill` gives the body the window, with no scrolling; `bare` hides the header too. */
  layout?: 'wide' | 'fill' | 'bare';
  /** Where the header's back arrow goes. Null for no arrow. */
  back: Route | null;
  /** The tag whose scenery lies behind the page. */
  place?: string;
  /** From `onFileDrop`, for a page that takes a file wherever it is dropped. */
  readonly drop?: (event: DragEvent) => void;
  readonly route: R;
  readonly dialogs = new Dialogs(this);
  /** The words that every page has. */
  readonly t: Translate<AppText>;
  readonly #app: App;
  readonly #toClose: { close(): void }[] = [];
  /** Why the page could not be opened. */
  #refusal?: Error;

  constructor(app: App, route: R) {
    super();
    this.#app = app;
    this.route = route;
    this.back = { page: 'home', door: doorOf(route) };
    this.t = this.translator(texts);
  }

  get language(): string {
    return this.#app.words.language.code;
  }

  /** The chosen language could not be fetched, so `language` is another. */
  get languageIsMissing(): boolean {
    return this.#app.words.standsIn;
  }

  /** For `readAloud`. */
  get locale(): Wording {
    return { lang: this.language, text: (phrase) => this.text(phrase) };
  }

  get preferences(): Preferences {
    return this.#app.preferences;
  }

  get roster(): Roster {
    return this.#app.roster;
  }

  /** A file's words, always in the current language. */
  translator<D>(file: Texts<D>): Translate<D> {
    const { words } = this.#app;
    words.include(file);
    return (key: string, params?: Params) => words.text({ key, params }, file);
  }

  /** Resolves when the words of every `translator` so far have arrived. */
  textsFetched(): Promise<void> {
    return this.#app.words.fetch();
  }

  /** A phrase of the app's own texts, such as a time with its unit. */
  text(phrase: Phrase): string {
    return this.#app.words.text(phrase, texts);
  }

  /** What went wrong, in the current language where it can be. */
  explain(error: unknown): string {
    if (error instanceof StorageUnavailable) return this.t('storage.failing');
    if (!(error instanceof Refusal) || !error.texts) return (error as Error).message;
    this.#app.words.include(error.texts);
    return this.#app.words.text(error.phrase, error.texts);
  }

  /** As `explain`, once the error's words have arrived. */
  async explained(error: unknown): Promise<string> {
    // The first request for a file's words only starts fetching them.
    this.explain(error);
    await this.textsFetched();
    return this.explain(error);
  }

  /** Renders the page again, and brings its problem into the window if it has one. */
  async showProblem(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('main > .problem')?.scrollIntoView({ block: 'center' });
  }

  /** Nothing without an error. */
  problem(error: unknown): unknown {
    return error ? html`<p class="problem" role="alert">${this.explain(error)}</p>` : nothing;
  }

  /** Shows and announces a short confirmation, perhaps with an offer. A function is its Undo. */
  notify(text: string, action?: (() => unknown) | Offer): void {
    this.#app.notify(text, action);
  }

  /** Opens the address's page afresh. */
  reopen(): void {
    this.#app.reopen();
  }

  /** Renders the page again. For passing on as a listener. */
  readonly refresh = (): void => this.requestUpdate();

  /** Closes `thing` when the page is left. */
  keep<T extends { close(): void }>(thing: T): T {
    this.#toClose.push(thing);
    return thing;
  }

  /** A read that the page follows for as long as it is open. */
  liveQuery<T>(kinds: readonly string[], read: () => Promise<T>): LiveQuery<T> {
    return this.keep(new LiveQuery(kinds, read, this.refresh));
  }

  liveRow<T>(collection: Collection<T>, id: string): LiveRow<T> {
    return this.keep(new LiveRow(collection, id, this.refresh));
  }

  /** For the app: gets the page ready to be shown. Bad input becomes its message. */
  async prepare(): Promise<void> {
    try {
      await this.open();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof StorageUnavailable)) throw error;
      Object.assign(this, { layout: undefined, place: undefined });
      this.#refusal = error;
    }
  }

  /** For the app: the page is on show. `first` if no other was before it. */
  arrive(first: boolean): void {
    if ((this.#refusal || !this.takeFocus()) && !first) this.querySelector('h1')?.focus();
  }

  /** For the app: the page is done with, whether or not it was shown. */
  leave(): void {
    for (const thing of this.#toClose.splice(0)) thing.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.drop) this.classList.add('takes-drops');
    this.addEventListener('dragover', this.#dropOnPage);
    this.addEventListener('drop', this.#dropOnPage);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, ...this.#sheets];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const own = this.#sheets;
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => !own.includes(each));
  }

  /** Hook: reads what the first render needs. The last page stays on show meanwhile. */
  protected open(): Promise<void> | void {}

  protected abstract heading(): string;

  protected abstract body(): unknown;

  /** Hook: buttons for the header. */
  protected actions(): unknown {
    return nothing;
  }

  /** Hook: moves the focus once the page is shown. True if so, else the heading gets it. */
  protected takeFocus(): boolean {
    return false;
  }

  /** Pages that fill the window place it themselves, or leave it to their tag. */
  protected storageWarning(): unknown {
    const state = health();
    if (state === 'ok') return nothing;
    return html`<p class="warning" role="status">${this.t(`storage.${state}`)}</p>`;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { layout, place } = this;
    const refusal = this.#refusal;
    const scenery = placeOf(place);
    const heading = refusal ? 'Recess' : this.heading();
    const { before, after } = this.#app.headerParts();
    document.title = heading === 'Recess' ? heading : `${heading} · Recess`;
    return html`<div
      class="app ${layout ?? ''} ${scenery ? 'placed' : ''}"
      .style=${place ? `--accent:${cardOf(place)?.accent}` : ''}
    >
      ${scenery ? html`<img class="scenery" src=${scenery} alt="" fetchpriority="low" />` : nothing}
      <header class="bar" @mousedown=${this.#keepFocus}>
        ${this.#backArrow()}
        <h1 tabindex="-1"><bdi>${heading}</bdi></h1>
        ${before} ${refusal ? nothing : this.actions()} ${after}
      </header>
      <main>
        ${layout === 'fill' || layout === 'bare' ? nothing : this.storageWarning()}
        ${refusal ? this.problem(refusal) : this.body()}
      </main>
      ${this.dialogs.render(this.t('close'))}
    </div>`;
  }

  #dropOnPage(event: DragEvent): void {
    if (!this.dialogs.isOpen) this.drop?.(event);
  }

  get #sheets(): CSSStyleSheet[] {
    const { elementStyles } = this.constructor as typeof LitElement;
    return elementStyles.map((styles) => (styles as CSSResult).styleSheet as CSSStyleSheet);
  }

  #backArrow(): TemplateResult {
    if (!this.back) return html`<img src="icon.svg" alt="" width="40" height="40" />`;
    return html`<a class="btn bare quiet flip" href=${hrefOf(this.back)}>
      ${icon(BACK)}<span>${this.t('back')}</span>
    </a>`;
  }

  /** A game's page: the header's buttons leave the keyboard with the game. */
  #keepFocus(event: MouseEvent): void {
    if (this.layout !== 'fill' || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    this.querySelector<HTMLElement>('.guest')?.focus({ preventScroll: true });
  }
}
