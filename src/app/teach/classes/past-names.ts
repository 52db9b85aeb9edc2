/** All that a class keeps beside its list: who has left, and what its pupils were called before. */
import { html, nothing, type TemplateResult } from 'lit';
import { canBeParted, joined, parted, type Pupil } from '../../../classroom/pupils/roll.js';
import {
  settled,
  withoutEarlierNames,
  withoutFormer,
  type SchoolClass,
} from '../../../classroom/pupils/school-class.js';
import { mergeParts } from '../../../storage/three-way.js';
import { button } from '../../../ui/button.js';
import { menuField, type MenuItem } from '../../../ui/fields.js';
import { TRASH } from '../../../ui/icons.js';
import type { Page } from '../../frame/page.js';
import { classWords, inWords, isolated } from './import-view.js';

type Change = (now: SchoolClass) => Partial<SchoolClass>;

export class PastNames {
  readonly #page: Page;
  readonly #change: (change: Change) => void;
  /** The ids of one who has left, and of the pupil on the list whom they are said to be. */
  #pair = { left: '', present: '' };

  constructor(page: Page, change: (change: Change) => void) {
    this.#page = page;
    this.#change = change;
  }

  render(now: SchoolClass): unknown {
    const t = classWords(this.#page);
    const renamed = now.pupils.filter(({ earlier }) => earlier?.length);
    if (!now.former.length && !renamed.length) return nothing;
    const titles = [
      now.former.length && t('former', { n: now.former.length }),
      renamed.length && t('renamed', { n: renamed.length }),
    ];
    return html`<details class="past-names">
      <summary>${titles.filter(Boolean).join(' · ')}</summary>
      <div>
        ${now.former.length ? this.#former(now) : nothing}
        ${renamed.length ? this.#renamed(now, renamed) : nothing}
      </div>
    </details>`;
  }

  /** Undoing leaves what was changed in the meantime. */
  #undoable(now: SchoolClass, change: Change, notice: string): void {
    const applied = (row: SchoolClass): SchoolClass => ({ ...row, ...change(row) });
    const before = settled(now);
    const after = applied(before);
    this.#change((row) => applied(settled(row)));
    this.#page.notify(notice, () => this.#change((row) => mergeParts(after, before, row).value));
  }

  #forget(now: SchoolClass, label: string, change: Change): TemplateResult {
    const run = (): void => this.#undoable(now, change, classWords(this.#page)('forgotten'));
    return html`<div class="row">${button({ label, icon: TRASH, run })}</div>`;
  }

  #called({ name, earlier }: Pupil): string {
    if (!earlier?.length) return name;
    const before = inWords(this.#page, earlier);
    return classWords(this.#page)('wasCalled', { name: isolated(name), before });
  }

  #former(now: SchoolClass): TemplateResult {
    const t = classWords(this.#page);
    const [left, present] = [
      now.former.find(({ id }) => id === this.#pair.left),
      now.pupils.find(({ id }) => id === this.#pair.present),
    ];
    const menu = (side: 'left' | 'present', pupils: Pupil[], chosen?: Pupil): TemplateResult => {
      const items = pupils.map(({ id, name }): MenuItem => [id, name]);
      return menuField(t(`join.${side}`), [['', '–'], ...items], chosen?.id ?? '', (id) => {
        this.#pair[side] = id;
        this.#page.requestUpdate();
      });
    };
    const join = (): void => {
      if (!left || !present) return;
      const notice = this.#called({ ...present, earlier: [left.name] });
      this.#undoable(now, (row) => joined(row, left.id, present.id), notice);
    };
    return html`<p>
        ${inWords(
          this.#page,
          now.former.map((pupil) => this.#called(pupil)),
        )}
      </p>
      <p class="soft">${t('formerText')}</p>
      ${this.#forget(now, t('forget'), withoutFormer)} ${menu('left', now.former, left)}
      ${menu('present', now.pupils, present)}
      <div class="row">
        ${button({ label: t('join'), disabled: !left || !present, run: join })}
      </div>`;
  }

  #renamed(now: SchoolClass, pupils: Pupil[]): TemplateResult {
    const t = classWords(this.#page);
    const row = (pupil: Pupil): TemplateResult => {
      const notice = t('gone', { names: isolated(pupil.earlier?.[0] ?? '') });
      const run = (): void => this.#undoable(now, (row) => parted(row, pupil.id), notice);
      return html`<div class="row" role="group" aria-label=${this.#called(pupil)}>
        <span class="grow">${this.#called(pupil)}</span>
        ${canBeParted(pupil) ? button({ label: t('another'), run }) : nothing}
      </div>`;
    };
    return html`${now.former.length ? html`<strong>${t('renamed', { n: pupils.length })}</strong>` : nothing}
      <div class="pupil-rows">${pupils.map(row)}</div>
      <p class="soft">${t('earlierText')}</p>
      ${this.#forget(now, t('forgetEarlier'), withoutEarlierNames)}`;
  }
}
