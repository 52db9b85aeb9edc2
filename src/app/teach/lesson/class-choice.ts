import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { NEW } from '../../../ui/icons.js';
import type { Row } from '../../../storage/collection.js';
import { LiveQuery, LiveRow } from '../../../storage/live.js';
import { classes, shownClasses, type SchoolClass } from '../classes/collections.js';
import { nameKey } from '../classes/names.js';
import { pupilsOf, type Entry } from '../classes/register.js';
import { wordsOf } from '../../frame/page-parts.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import { menuField } from '../../../ui/fields.js';

/** The class that a lesson's results are set against, and the questions about doubtful names. */
export class ClassChoice {
  readonly #page: Page;
  readonly #all: LiveQuery<Row<SchoolClass>[]>;
  readonly #shown: LiveRow<string>;

  constructor(page: Page, lessonId: string, changed: () => void) {
    this.#page = page;
    this.#all = new LiveQuery([classes.kind], () => classes.list(), changed);
    this.#shown = new LiveRow(shownClasses, lessonId, changed);
  }

  get chosen(): Row<SchoolClass> | undefined {
    return this.#all.value?.find(({ id }) => id === this.#shown.current);
  }

  menu(): TemplateResult {
    const t = wordsOf(this.#page);
    const items = (this.#all.value ?? []).map(
      ({ id, value }) => [id, value.name || t('newClass')] as const,
    );
    const choose = (id: string): void => void this.#shown.update(() => id || null);
    return html`<div class="row">
      ${items.length ? menuField(t('class'), [['', '–'], ...items], this.chosen?.id ?? '', choose) : nothing}
      ${this.chosen ? linkButton(`#/class/${this.chosen.id}`, t('allLessons')) : linkButton('#/class', t('newClass'), NEW)}
    </div>`;
  }

  questions(entries: readonly Entry[]): unknown {
    const t = wordsOf(this.#page);
    const question = ({ name, maybe = [] }: Entry): TemplateResult => {
      const everybody = ['', ...pupilsOf(this.chosen?.value)].map(
        (pupil) => [pupil, pupil || '–'] as const,
      );
      return html`<div class="task" role="group" aria-label=${t('whoIs', { name })}>
        <strong>${t('whoIs', { name })}</strong>
        ${maybe.map((pupil) => button({ label: pupil, look: 'primary', run: () => this.#say(name, pupil) }))}
        ${menuField(t('somebodyElse'), everybody, '', (pupil) => this.#say(name, pupil))}
        ${button({ label: t('notInClass'), run: () => this.#say(name, '') })}
      </div>`;
    };
    return entries.filter(({ maybe }) => maybe).map(question);
  }

  close(): void {
    this.#all.close();
    this.#shown.close();
  }

  #say(name: string, pupil: string): void {
    const id = this.chosen?.id as string;
    const change = (answer: [string, string][]): unknown =>
      classes
        .update(id, (row) => {
          const others = Object.entries(row?.meant ?? {}).filter(([key]) => key !== nameKey(name));
          return row && { ...row, meant: Object.fromEntries([...others, ...answer]) };
        })
        .catch(() => undefined);
    change([[nameKey(name), pupil]]);
    const t = wordsOf(this.#page);
    this.#page.notify(pupil ? t('matched', { name, pupil }) : t('notInClass'), () => change([]));
  }
}
