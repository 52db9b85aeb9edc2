import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { languages } from '../../shell/language/languages.js';
import { wordsOf } from '../frame/page-parts.js';
import { valueOf } from '../../ui/fields.js';
import type { PageFunction } from '../frame/view.js';
import { THEMES } from '../frame/collections.js';
import { backupSection } from './backup.js';

const settings: PageFunction = (page) => {
  const t = wordsOf(page);
  const { preferences } = page;
  const backup = backupSection(page);
  let credits = '';
  const showCredits = async (): Promise<void> => {
    credits = await fetch('notices.txt').then(
      (response) => response.text(),
      () => page.t('notLoaded'),
    );
    page.requestUpdate();
  };
  const option = (value: string, label: string, chosen: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const body = (): TemplateResult => {
    const { lang, theme, muted } = preferences.values;
    return html`<section class="sheet">
        <label class="field">
          <span>${t('language')}</span>
          <select @change=${(event: Event) => preferences.set({ lang: valueOf(event) })}>
            ${option('auto', t('theme.auto'), lang)}
            ${languages().map(({ code, name }) => option(code, name, lang))}
          </select>
        </label>
        <label class="field">
          <span>${t('theme')}</span>
          <select @change=${(event: Event) => preferences.set({ theme: valueOf(event) as 'auto' })}>
            ${THEMES.map((name) => option(name, t(`theme.${name}`), theme))}
          </select>
        </label>
        <label class="field">
          <span>${t('sound')}</span>
          <input
            type="checkbox"
            .checked=${live(!muted)}
            @change=${() => preferences.set({ muted: !muted })}
          />
        </label>
      </section>
      ${backup()}
      <section class="sheet">
        <h2>${t('about')}</h2>
        <p>${t('aboutText')}</p>
        <details @toggle=${showCredits}>
          <summary>${t('credits')}</summary>
          <pre lang="en" dir="ltr">${credits}</pre>
        </details>
      </section>`;
  };
  return { title: () => page.t('settings'), body };
};

export default settings;
