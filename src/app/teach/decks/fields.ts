/** What the deck pages share: their words, styles and a few fields. */
import { html, unsafeCSS, type TemplateResult } from 'lit';
import type { Translate } from '../../../core/text.js';
import { Memo } from '../../../shell/canvas/memo.js';
import { menuField, textField, type MenuItem } from '../../../ui/fields.js';
import { pageStyles } from '../../frame/page-styles.js';
import type { Page } from '../../frame/page.js';
import styles from './decks.css?inline';
import type { Text as EditorText } from '../../../compiled/en/decks.js';
import { texts } from '../../../compiled/en/decks.js';
import { refuseDeck } from './errors.js';
import { allLanguages } from './languages.js';
import type { Voice } from './voice.js';

export const NAME_LENGTH = 100;

export const deckStyles = [pageStyles, unsafeCSS(styles)];

export const deckWords = (page: Page): Translate<EditorText> => page.translator(texts);

/** In place of what storage has not yet given. */
export function notYetRead(page: Page, { unavailable }: { unavailable: boolean }): unknown {
  if (unavailable) return page.problem(refuseDeck('notRead'));
  return html`<p class="soft" role="status">${deckWords(page)('reading')}</p>`;
}

const languageChoices = new Memo<MenuItem[]>();

/** The menu of languages, and whether this device can speak the chosen one. */
export function languageField(
  page: Page,
  voice: Voice,
  language: string,
  pick: (language: string) => unknown,
): TemplateResult {
  const t = deckWords(page);
  const choices = languageChoices.get([page.language, language], () =>
    allLanguages(page, language),
  );
  return html`${menuField(t('language'), choices, language, pick)}
    <p class="soft">${t(voice.speaks(language) ? 'hasVoice' : 'noVoice')}</p>`;
}

export function nameField(
  page: Page,
  name: string,
  rename: (name: string) => unknown,
  leave?: () => void,
): TemplateResult {
  const t = deckWords(page);
  return textField(t('name'), name, NAME_LENGTH, rename, 0, {
    placeholder: t('untitled'),
    onBlur: leave,
  });
}
