import { html, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/doors.js';
import type { LiveRow } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { field, menuOptions, valueOf } from '../../../ui/fields.js';
import { BOOK, CHECK, SHARE } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { hrefOf } from '../../frame/routes.js';
import { giveReadyLesson } from '../lessons/give-ready.js';
import { courseWords, readyList, type Listed } from '../lessons/ready.js';
import { chosenLessons } from './collections.js';

const step = (text: string, action: unknown): TemplateResult =>
  html`<li><span>${text}</span>${action}</li>`;

/** The steps of a first lesson, each with its button for the ready lesson that is chosen. */
export class Monday {
  /** Stored, so that the teacher who comes back for the results finds the same lesson. */
  readonly chosen: LiveRow<string>;
  readonly #page: Page;
  readonly #t;
  readonly #common;
  #failure?: unknown;

  constructor(page: Page) {
    this.#page = page;
    this.#t = page.translator(texts);
    this.#common = wordsOf(page);
    this.chosen = page.liveRow(chosenLessons, 'monday');
    courseWords(page);
  }

  render(): TemplateResult {
    const [t, common] = [this.#t, this.#common];
    const all = readyList(this.#page).flatMap(({ lessons }) => lessons);
    const lesson = all.find(({ name }) => name === this.chosen.current) ?? all[0];
    const key = lesson.name;
    const give = {
      label: common('give'),
      icon: SHARE,
      look: 'primary',
      run: () => this.#give(key),
    };
    return html`<section class="sheet">
      <h2>${t('monday')}</h2>
      <ol class="steps">
        <li>${this.#menu(lesson)}</li>
        ${step(t('monday.notes'), linkButton(hrefOf({ page: 'course', key }), common('notes'), BOOK))}
        ${step(t('monday.give'), button(give))}
        ${step(
          t('monday.results', { getCode: common('getCode') }),
          linkButton(hrefOf({ page: 'results', key }), common('results'), CHECK),
        )}
      </ol>
      ${this.#page.problem(this.#failure)}
    </section>`;
  }

  #menu({ name: chosen, about }: Listed): TemplateResult {
    const choose = (event: Event): void => {
      const name = valueOf(event);
      void this.chosen.update(() => name);
    };
    const groups = readyList(this.#page).map(({ heading, lessons }) => {
      const items = lessons.map(({ name, title }): [string, string] => [name, title]);
      return html`<optgroup label=${heading}>${menuOptions(items, chosen)}</optgroup>`;
    });
    const menu = html`<select @change=${choose}>
      ${groups}
    </select>`;
    return html`<div>
      ${field(this.#t('monday.choose'), menu)}
      <p class="soft">${about}</p>
    </div>`;
  }

  async #give(name: string): Promise<void> {
    this.#failure = await giveReadyLesson(this.#page, name).catch((error: unknown) => error);
    this.#page.requestUpdate();
  }
}
