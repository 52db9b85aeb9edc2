/** What the pages beyond the first screen share: their words and a few pieces. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Translate } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { field } from '../../ui/fields.js';
import { COPY, TRASH } from '../../ui/icons.js';
import { cardOf, pictureOf } from './catalogue.js';
import type { Page } from './page.js';
import type { Text as PageText } from '../../compiled/en/pages.js';
import { texts } from '../../compiled/en/pages.js';

export type T = Translate<PageText>;

export const wordsOf = (page: Page): T => page.translator(texts);

export function thumbnail(tag: string): TemplateResult {
  const style = `background:${cardOf(tag)?.accent}`;
  return html`<img class="thumb" src=${pictureOf(tag) ?? 'icon.svg'} alt="" .style=${style} />`;
}

/** Text to pass on, with a button that copies it. */
export function copyBox(page: Page, label: string, text: string, rows = 2): TemplateResult {
  const t = wordsOf(page);
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  // The box has a status of its own, because the app's notice would be behind a dialog.
  const status = createRef<HTMLElement>();
  const copy = async (): Promise<void> => {
    const line = status.value as HTMLElement;
    try {
      await navigator.clipboard.writeText(text);
      line.textContent = t('copied');
    } catch {
      line.textContent = t('copyByHand');
    }
    // A press that ends an edit clears the line, and the button must stay under that press.
    const room = line.parentElement;
    room?.style.setProperty('min-height', `${room.getBoundingClientRect().height}px`);
  };
  const box = html`<textarea
    readonly
    dir="ltr"
    rows=${rows}
    .value=${text}
    @focus=${select}
  ></textarea>`;
  return html`<div class="copy">
    ${field(label, box, 'tall')} ${button({ label: t('copy'), icon: COPY, run: copy })}
    <div>${keyed(text, html`<p class="solved" role="status" ${ref(status)}></p>`)}</div>
  </div>`;
}

/** Asks before something that cannot be taken back. */
export function confirmRemoval(
  page: Page,
  label: string,
  question: string,
  remove: () => unknown,
): void {
  const { close } = page.dialogs;
  const run = (): unknown => (close(), remove());
  page.dialogs.open(
    label,
    () =>
      html`<p>${question}</p>
        <footer>
          ${button({ label: wordsOf(page)('cancel'), run: close })}
          ${button({ label, icon: TRASH, look: 'danger', run })}
        </footer>`,
  );
}

export function timeOf(page: Page, time: number): string {
  return new Date(time).toLocaleString(page.language, { dateStyle: 'medium', timeStyle: 'short' });
}
