import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { texts, type Text } from '../../compiled/en/app.js';
import { texts as cardTexts } from '../../compiled/en/cards.js';
import type { Params, Translate } from '../../core/text.js';
import { health, unlessSlow, watchHealth } from '../../storage/health.js';
import { button } from '../../ui/button.js';
import { dismissRefusal, speakFor } from '../../ui/callout.js';
import { RESTART, UNDO } from '../../ui/icons.js';
import { catchStrayDrops } from '../../ui/stray-drops.js';
import { guardTaps } from '../../ui/tap-guard.js';
import { applyTokens } from '../../ui/tokens.js';
import { avatar } from './avatar.js';
import { NotLoadedPage } from './dead-ends.js';
import { offline } from './offline.js';
import { PACKAGED_LESSON } from './packaged.js';
import type { App, Offer, Page } from './page.js';
import { createPage } from './pages.js';
import { Preferences } from './preferences.js';
import { pythonDownload } from './python-download.js';
import { Roster } from './roster.js';
import { hrefOf, parseRoute, type Route } from './routes.js';
import { Translator } from './translator.js';
import { recoverUnsaved, startSafekeeping } from './safekeeping.js';

const ACCENT = '#ffc53d';
/** The first screen waits this long for stored settings, so that it does not flash. */
const SETTINGS_WAIT_MS = 400;
const NOTICE_MS = { plain: 4000, undoable: 15_000, perLetter: 50 };

/** A SCORM package opens on its lesson. */
function addressedRoute(): Route {
  const route = parseRoute(location.hash);
  const opening = PACKAGED_LESSON && route.page === 'home';
  return opening ? { page: 'lesson', mode: 'link', key: 'here' } : route;
}

/** Shows the page that the address names, and holds what outlasts it: language, theme and player. */
export class RecessApp extends LitElement implements App {
  readonly words = new Translator(() => this.#showLanguage());
  readonly preferences = new Preferences(() => this.#applyPreferences());
  readonly roster = new Roster(() => this.#rosterChanged());
  readonly #t: Translate<Text> = (key: string, params?: Params) =>
    this.words.text({ key, params }, texts);
  readonly #systemDark = matchMedia('(prefers-color-scheme: dark)');
  #page?: Page;
  #visit = 0;
  /** The page on show is the question of who is playing, in place of the address's own. */
  #asking = false;
  #notice?: { text: string; action?: (() => unknown) | Offer };
  #noticeTimer = 0;

  async start(): Promise<void> {
    offline.addEventListener('change', () => this.#offlineChanged());
    this.#systemDark.addEventListener('change', () => this.#applyPreferences());
    pythonDownload.addEventListener('change', () => this.#changed());
    watchHealth(() => this.#changed());
    startSafekeeping();
    guardTaps(this);
    speakFor(this, (phrase) => this.words.text(phrase, texts));
    catchStrayDrops(this);
    this.words.include(texts);
    // The school's system says who is playing.
    if (PACKAGED_LESSON) await import('../../classroom/transport/scorm/lms.js');
    await unlessSlow(Promise.all([this.preferences.loaded, this.roster.loaded]), SETTINGS_WAIT_MS);
    await unlessSlow(recoverUnsaved());
    this.#applyPreferences();
    // Only now, so that no page opens without the work that has just been recovered.
    addEventListener('hashchange', () => (offline.outdated ? location.reload() : this.#navigate()));
    await this.#navigate();
    if (!this.#isGuest) await offline.start();
  }

  headerParts(): { before: unknown; after: unknown } {
    const update = { label: this.#t('update'), icon: RESTART, run: () => offline.update() };
    const wanted = this.#page?.route.page === 'home' || this.roster.shared;
    return {
      before: offline.updateWaiting ? button({ ...update, look: 'primary' }) : nothing,
      after: wanted && !this.#asking && !this.#isGuest ? this.#playerChip() : nothing,
    };
  }

  notify(text: string, action?: (() => unknown) | Offer): void {
    const ms = action ? NOTICE_MS.undoable : NOTICE_MS.plain + text.length * NOTICE_MS.perLetter;
    this.#notice = { text, action };
    clearTimeout(this.#noticeTimer);
    if (text) this.#noticeTimer = window.setTimeout(() => this.notify(''), ms);
    this.requestUpdate();
  }

  reopen(): void {
    void this.#navigate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    const state = health();
    if (this.#page) {
      return html`${this.#page}
        <p class="notice" role="status">${this.#renderNotice()}</p>`;
    }
    if (state === 'ok') return nothing;
    return html`<p class="warning" role="status">${this.#t(`storage.${state}`)}</p>`;
  }

  #changed(): void {
    this.requestUpdate();
    this.#page?.requestUpdate();
  }

  #playerChip(): TemplateResult {
    const { name = '', avatar: face = 0 } = this.roster.current ?? {};
    const label = [name, this.#t('players')].filter(Boolean).join(' – ');
    const href = hrefOf({ page: 'players' });
    return html`<a class="btn player" href=${href} aria-label=${label} title=${label}>
      ${avatar(face)}${name ? html`<bdi>${name}</bdi>` : nothing}
    </a>`;
  }

  /** In another site's frame, the app asks nothing and downloads nothing more. */
  get #isGuest(): boolean {
    const route = addressedRoute();
    const framed = route.page === 'frame' || (route.page === 'lesson' && route.mode === 'frame');
    return framed || !!PACKAGED_LESSON;
  }

  get #mustAsk(): boolean {
    return this.roster.mustAsk && !this.#isGuest;
  }

  #rosterChanged(): void {
    if (this.#visit && this.#mustAsk !== this.#asking) this.reopen();
    this.#changed();
  }

  #renderNotice(): unknown {
    const { text, action } = this.#notice ?? {};
    if (!text) return nothing;
    if (!action) return html`<span>${text}</span>`;
    const isUndo = typeof action === 'function';
    const run = (): void => {
      this.notify('');
      if (isUndo) action();
      else if (this.#page) action.run(this.#page);
    };
    const look = isUndo ? { label: this.#t('undo'), icon: UNDO, look: 'flip' } : action;
    return html`<span>${text}</span>${button({ ...look, run })}`;
  }

  #offlineChanged(): void {
    if (offline.state === 'ready') void pythonDownload.startUnasked();
    this.#changed();
  }

  #showLanguage(): void {
    const { code, direction } = this.words.language;
    Object.assign(document.documentElement, { lang: code, dir: direction });
    this.#changed();
  }

  #applyPreferences(): void {
    const { lang, theme } = this.preferences.values;
    const root = document.documentElement;
    void this.words.switchTo(lang);
    applyTokens(root, theme === 'auto' ? this.#systemDark.matches : theme === 'dark', ACCENT);
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
    this.#changed();
  }

  async #preparedPage(route: Route): Promise<Page> {
    let page: Page | undefined;
    try {
      page = await createPage(this, route);
      await page.prepare();
      return page;
    } catch (error) {
      console.error(error);
      page?.leave();
      return new NotLoadedPage(this, route);
    }
  }

  async #navigate(): Promise<void> {
    const visit = ++this.#visit;
    this.#asking = this.#mustAsk;
    const page = await this.#preparedPage(this.#asking ? { page: 'players' } : addressedRoute());
    await this.words.fetch(cardTexts);
    if (visit !== this.#visit) return page.leave();
    this.#page?.leave();
    this.#page = page;
    dismissRefusal();
    this.requestUpdate();
    await this.updateComplete;
    await page.updateComplete;
    scrollTo(0, 0);
    if (page === this.#page) page.arrive(visit === 1);
  }
}
