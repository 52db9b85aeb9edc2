/** The fields for words that take Markdown, and for a task's picture. */
import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { button } from '../../../ui/button.js';
import { textField } from '../../../ui/fields.js';
import { fileButton, onFileDrop } from '../../../ui/files.js';
import { TRASH } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { pictureWithin } from '../decks/picture.js';
import { isFormatted } from '../tasks/markdown.js';
import type { Editing } from '../tasks/task-form.js';
import { typedText } from '../tasks/typed-text.js';

/** Characters. Twenty such pictures still make a link that browsers open. */
const PICTURE_LENGTH = 40_000;
const MOST_ROWS = 12;

/** With a reminder of the signs and, once any is used, the words as pupils will see them. */
export function markdownField(
  page: Page,
  label: string,
  text: string,
  plain: boolean | undefined,
  set: (text: string) => void,
): TemplateResult {
  const t = wordsOf(page);
  const rows = Math.min(MOST_ROWS, text.split('\n').length + 1);
  const preview = html`<div class="as-shown" role="group" aria-label=${t('preview')}>
    ${typedText(text)}
  </div>`;
  return html`${textField(label, text, LIMITS.instructions, set, rows)}
    <p class="soft signs">${t('markdownSigns')}</p>
    ${!plain && isFormatted(text) ? preview : nothing}`;
}

/** A task's prompt and picture. A picture can be chosen, or dropped or pasted onto them. */
export class PromptFields {
  readonly #page: Page;
  readonly #editing: Editing<Task>;
  #failure?: unknown;

  constructor(page: Page, editing: Editing<Task>) {
    this.#page = page;
    this.#editing = editing;
  }

  obstacle(): string | undefined {
    const { picture } = this.#editing.task;
    return picture && !picture.text.trim() ? wordsOf(this.#page)('needDescription') : undefined;
  }

  render(): TemplateResult {
    const page = this.#page;
    const { task, change } = this.#editing;
    const drop = onFileDrop(this.#take);
    return html`<div class="prompt-fields" @dragover=${drop} @drop=${drop} @paste=${this.#paste}>
      ${markdownField(page, wordsOf(page)('prompt'), task.prompt ?? '', task.plain, (prompt) => change({ prompt, plain: undefined }))}
      ${this.#picture()} ${page.problem(this.#failure)}
    </div>`;
  }

  #picture(): TemplateResult {
    const t = wordsOf(this.#page);
    const { task, change } = this.#editing;
    const { picture } = task;
    if (!picture) {
      return html`<div class="row">
        ${fileButton(t('addPicture'), 'image/*', this.#take)}
        <span class="soft">${t('dropPicture')}</span>
      </div>`;
    }
    const describe = (text: string): void => change({ picture: { ...picture, text } });
    const remove = (): void => {
      change({ picture: undefined });
      this.#page.notify(t('pictureRemoved'), () => change({ picture }));
    };
    return html`<div class="row">
        <img src=${picture.data} alt=${picture.text} />
        ${button({ label: t('removePicture'), icon: TRASH, look: 'bare', run: remove })}
      </div>
      ${textField(t('describePicture'), picture.text, LIMITS.answer, describe)}`;
  }

  /** A word processor copies a picture of the words along with them, and the words are what is meant. */
  readonly #paste = (event: ClipboardEvent): void => {
    const files = [...(event.clipboardData?.files ?? [])];
    const words = event.clipboardData?.getData('text/plain').trim();
    if (!files.length || (words && words !== files[0].name)) return;
    event.preventDefault();
    void this.#take(files);
  };

  readonly #take = async ([file]: File[]): Promise<void> => {
    try {
      const data = await pictureWithin(file, PICTURE_LENGTH);
      this.#failure = undefined;
      this.#editing.change({ picture: { data, text: '' } });
    } catch (error) {
      this.#failure = error;
      this.#page.requestUpdate();
    }
  };
}
