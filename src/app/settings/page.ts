import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../shell/element/define.js';
import { languages } from '../../shell/language/languages.js';
import { button } from '../../ui/button.js';
import { menuField, tickField, type MenuItem } from '../../ui/fields.js';
import { RESTART } from '../../ui/icons.js';
import { THEMES } from '../frame/collections.js';
import { wordsOf } from '../frame/page-parts.js';
import { pageStyles } from '../frame/page-styles.js';
import { Page } from '../frame/page.js';
import type { RouteTo } from '../frame/routes.js';
import { backupSection } from './backup.js';
import { RecentlyDeleted } from './recently-deleted.js';

export class SettingsPage extends Page<RouteTo<'settings'>> {
  static override styles = [pageStyles];
  readonly #words = wordsOf(this);
  readonly #backup = backupSection(this);
  readonly #deleted = new RecentlyDeleted(this);
  #credits = '';

  protected heading(): string {
    return this.t('settings');
  }

  protected body(): unknown {
    return [this.#choices(), this.#backup(), this.#deleted.render(), this.#about()];
  }

  #choices(): TemplateResult {
    const t = this.#words;
    const { preferences } = this;
    const { lang, theme, muted } = preferences.values;
    const spoken = languages().map(({ code, name }): MenuItem => [code, name]);
    const themes = THEMES.map((name) => [name, t(`theme.${name}`)] as const);
    return html`<section class="sheet">
      ${menuField(t('language'), [['auto', t('theme.auto')], ...spoken], lang, (lang) => preferences.set({ lang }))}
      ${this.languageIsMissing ? this.#missingLanguage() : nothing}
      ${menuField(t('theme'), themes, theme, (theme) => preferences.set({ theme }))}
      ${tickField(t('sound'), !muted, (on) => preferences.set({ muted: !on }))}
    </section>`;
  }

  /** A browser asks for a script that failed only once the page is loaded again. */
  #missingLanguage(): TemplateResult {
    const retry = { label: this.t('retry'), icon: RESTART, run: () => location.reload() };
    return html`<p class="problem" role="alert">${this.#words('languageMissing')}</p>
      <div class="row">${button(retry)}</div>`;
  }

  #about(): TemplateResult {
    const t = this.#words;
    return html`<section class="sheet">
      <h2>${t('about')}</h2>
      <p>${t('aboutText')}</p>
      <details @toggle=${() => this.#fetchCredits()}>
        <summary>${t('credits')}</summary>
        <pre lang="en" dir="ltr">${this.#credits}</pre>
      </details>
    </section>`;
  }

  async #fetchCredits(): Promise<void> {
    this.#credits = await fetch('notices.txt').then(
      (response) => response.text(),
      () => this.t('notLoaded'),
    );
    this.requestUpdate();
  }
}

define('recess-settings-page', SettingsPage);
