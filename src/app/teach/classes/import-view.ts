/** What an import did to a class, and the table that it read. */
import { html, nothing, type TemplateResult } from 'lit';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import type { ClassList } from '../../../classroom/pupils/class-list.js';
import { NAME_ROLES } from '../../../classroom/pupils/list/full-name.js';
import type { Changes } from '../../../classroom/pupils/roll.js';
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
const isolated = (name: string): string => `\u2068${name}\u2069`;

export const inWords = (page: Page, names: readonly string[]): string =>
  new Intl.ListFormat(page.language).format(names.map(isolated));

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
          ${button({ label: page.t('undo'), icon: UNDO, disabled: !changes, run: undo })}
          ${button({ label: wordsOf(page)('done'), icon: CHECK, look: 'primary', run: close })}
        </div>
      </div>
      ${page.problem(failure)}
      <p role="status"><strong>${counts && t('changes', counts)}</strong></p>
      ${changes ? [this.#news(changes), this.#questions(changes)] : nothing}
      ${incoming.reading ? html`<p class="soft">${t('onlyNames')}</p>` : nothing}
      ${this.#chooser.render()}
    </section>`;
  }

  #questions({ doubts }: Changes): unknown {
    const t = this.#t;
    return doubts.map(({ pupil, before }) => {
      const asked = t('isSame', { name: isolated(pupil.name), before: isolated(before.name) });
      return html`<div class="row warning" role="group" aria-label=${asked}>
        <span class="grow">${asked}</span>
        ${button({ label: t('same'), run: () => this.list.join(pupil, before) })}
      </div>`;
    });
  }

  /** A first list has only new pupils, and the box shows them. */
  #news({ added, gone, renamed }: Changes): unknown {
    if (!this.list.before.pupils.length) return nothing;
    const t = this.#t;
    const line = (key: 'added' | 'gone' | 'renamed', names: string[]): TemplateResult =>
      html`<p>${t(key, { names: inWords(this.#page, names) || '–' })}</p>`;
    const [left, came] = [gone, added].map((pupils) => pupils.map(({ name }) => name));
    const called = renamed.map(({ pupil, before }) =>
      t('wasCalled', { name: isolated(pupil.name), before: isolated(before) }),
    );
    return html`<div class="remarks news" tabindex="0">
      ${line('added', came)} ${line('gone', left)}
      ${called.length ? line('renamed', called) : nothing}
    </div>`;
  }
}
