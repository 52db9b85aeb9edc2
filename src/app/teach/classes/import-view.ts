/** What an import did to a class, and the table that it read. */
import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { asOnePupil, type ClassList } from '../../../classroom/pupils/class-list.js';
import type { Changes, Link } from '../../../classroom/pupils/changes.js';
import { NAME_ROLES } from '../../../classroom/pupils/list/full-name.js';
import { texts, type Text } from '../../../compiled/en/classes.js';
import type { Translate } from '../../../core/text.js';
import { Chooser } from '../../../import/chooser.js';
import { button } from '../../../ui/button.js';
import { CHECK, UNDO } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { chooserWords } from '../../frame/table-parts.js';
import type { ListImport } from './list-import.js';

export const classWords = (page: Page): Translate<Text> => page.translator(texts);

/** Each keeps its own direction in a sentence. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const inWords = (page: Page, names: readonly string[]): string =>
  new Intl.ListFormat(page.language).format(names.map(isolated));

/** More come as these are answered. */
const MOST_QUESTIONS = 4;

export class ImportView {
  readonly list: ListImport;
  readonly #page: Page;
  readonly #t: Translate<Text>;
  readonly #chooser: Chooser<ClassList>;

  constructor(page: Page, list: ListImport) {
    const t = (this.#t = classWords(page));
    this.#page = page;
    this.list = list;
    this.#chooser = new Chooser(list.incoming, {
      t: chooserWords(page),
      roles: () => NAME_ROLES.map((role) => [role, t(`role.${role}`)]),
      skipped: (reason, lines) => t(`skipped.${reason}`, { max: LIMITS.name, lines }),
    });
  }

  render(undo: () => void, close: () => void): TemplateResult {
    const [page, t] = [this.#page, this.#t];
    const { changes, failure, incoming } = this.list;
    const counts = changes && {
      added: changes.added.length,
      kept: changes.kept,
      gone: changes.gone.length,
    };
    return html`<section class="sheet class-import">
      <div class="row">
        <h2 class="grow"><bdi>${incoming.file?.name ?? t('pasted')}</bdi></h2>
        <div class="row">
          ${button({ label: page.t('undo'), icon: UNDO, disabled: this.list.after === this.list.before, run: undo })}
          ${button({ label: wordsOf(page)('done'), icon: CHECK, look: 'primary', run: close })}
        </div>
      </div>
      ${page.problem(failure)}
      <p role="status"><strong>${counts && t('changes', counts)}</strong></p>
      ${changes ? [this.#news(changes), this.#onePupil(), this.#questions(changes), this.#renamed(changes)] : nothing}
      ${incoming.reading ? html`<p class="soft">${t('onlyNames')}</p>` : nothing}
      ${this.#chooser.render()}
    </section>`;
  }

  #answer(link: Link, isSame: boolean): TemplateResult {
    const label = this.#t(isSame ? 'same' : 'another');
    // The next question takes this one's place, and must not be answered by a double click.
    const once = (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation();
    return html`<span @click=${{ handleEvent: once, capture: true }}>
      ${button({ label, run: () => this.list.answer(link, isSame) })}
    </span>`;
  }

  #questions({ doubts }: Changes): unknown {
    return doubts.slice(0, MOST_QUESTIONS).map((link) => {
      const [name, before] = [link.pupil, link.before].map(({ name }) => isolated(name));
      const asked = this.#t('isSame', { name, before });
      return html`<div class="row warning" role="group" aria-label=${asked}>
        <span class="grow">${asked}</span>
        ${this.#answer(link, true)} ${this.#answer(link, false)}
      </div>`;
    });
  }

  #renamed({ renamed }: Changes): unknown {
    if (!renamed.length) return nothing;
    const t = this.#t;
    const row = (link: Link): TemplateResult => {
      const [name, before] = [link.pupil, link.before].map(({ name }) => isolated(name));
      const called = t('wasCalled', { name, before });
      return html`<div class="row" role="group" aria-label=${called}>
        <span class="grow">${called}</span>${this.#answer(link, false)}
      </div>`;
    };
    return html`<h3>${t('renamed', { n: renamed.length })}</h3>
      <div class="pupil-rows">${renamed.map(row)}</div>`;
  }

  #onePupil(): unknown {
    const { incoming } = this.list;
    const text = incoming.sheet?.text ?? incoming.typed;
    const one = incoming.result?.names.length === 2 && asOnePupil(text);
    if (!one) return nothing;
    const label = this.#t('onePupil', { name: isolated(one.name) });
    return html`<div class="row">
      ${button({ label, run: () => incoming.choose(one.choices) })}
    </div>`;
  }

  /** A first list has only new pupils, and the box shows them. */
  #news({ added, gone }: Changes): unknown {
    if (!this.list.before.pupils.length) return nothing;
    const line = (key: 'added' | 'gone', pupils: Changes['added']): TemplateResult => {
      const names = inWords(
        this.#page,
        pupils.map(({ name }) => name),
      );
      return html`<p tabindex="0">${this.#t(key, { names: names || '–' })}</p>`;
    };
    return html`<div class="remarks news">${line('added', added)} ${line('gone', gone)}</div>`;
  }
}
