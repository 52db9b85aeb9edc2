/** Saying whose each code is: the class, the questions about doubtful names, and moving a code. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../../classroom/lesson/lesson.js';
import { ClassIndex, type Script } from '../../../classroom/marks/owners.js';
import type { Entry } from '../../../classroom/marks/register.js';
import { moveCode, nameSender } from '../../../classroom/marks/results-store.js';
import { classes, shownClasses } from '../../../classroom/pupils/collections.js';
import type { Pupil } from '../../../classroom/pupils/roll.js';
import type { SchoolClass } from '../../../classroom/pupils/school-class.js';
import type { Row } from '../../../storage/collection.js';
import type { LiveQuery, LiveRow } from '../../../storage/live.js';
import { button } from '../../../ui/button.js';
import { menuField, type MenuItem } from '../../../ui/fields.js';
import { NEW, TRASH } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import { timeOf, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { hrefOf } from '../../frame/routes.js';

/** Names that are there twice are numbered, so that a menu can tell them apart. */
export function itemsOf(people: readonly Pupil[]): MenuItem[] {
  const uses = new Map<string, number>();
  return people.map(({ id, name }) => {
    const n = uses.set(name, (uses.get(name) ?? 0) + 1).get(name);
    return [id, n === 1 ? name : `${name} (${n})`];
  });
}

export class Owners {
  readonly #page: Page;
  readonly #lesson: string;
  readonly #all: LiveQuery<Row<SchoolClass>[]>;
  readonly #shown: LiveRow<string>;

  constructor(page: Page, { id }: Lesson) {
    this.#page = page;
    this.#lesson = id;
    this.#all = page.liveQuery([classes.kind], () => classes.list());
    this.#shown = page.liveRow(shownClasses, id);
  }

  get opened(): Promise<unknown> {
    return Promise.all([this.#all.opened, this.#shown.opened]);
  }

  /** The class that the results are set against. */
  get chosen(): Row<SchoolClass> | undefined {
    return this.#all.value?.find(({ id }) => id === this.#shown.current);
  }

  classMenu(): TemplateResult {
    const t = wordsOf(this.#page);
    const key = this.chosen?.id;
    const items = itemsOf(
      (this.#all.value ?? []).map(({ id, value }) => ({ id, name: value.name || t('newClass') })),
    );
    const choose = (id: string): void => void this.#shown.update(() => id || null);
    return html`<div class="row">
      ${items.length ? menuField(t('class'), [['', '–'], ...items], key ?? '', choose) : nothing}
      ${linkButton(hrefOf({ page: 'class', key }), t(key ? 'allLessons' : 'newClass'), key ? undefined : NEW)}
    </div>`;
  }

  questions(entries: readonly Entry[], { pupils }: ClassIndex): unknown {
    const t = wordsOf(this.#page);
    const names = new Map(itemsOf(pupils));
    const question = ({ id, name, maybe = [], scripts }: Entry): TemplateResult => {
      const say = (pupil: string): void => {
        const classId = this.chosen?.id as string;
        nameSender(classId, id, pupil);
        const notice = pupil
          ? t('matched', { name, pupil: names.get(pupil) ?? '' })
          : t('notInClass');
        this.#page.notify(notice, () => nameSender(classId, id, undefined));
      };
      return html`<div class="task" role="group" aria-label=${t('whoIs', { name })}>
        <div>
          <strong>${t('whoIs', { name })}</strong>
          <span class="soft">${timeOf(this.#page, scripts[0].made)}</span>
        </div>
        ${maybe.map((pupil) => button({ label: names.get(pupil.id) ?? '', look: 'primary', run: () => say(pupil.id) }))}
        ${menuField(t('somebodyElse'), [['', '–'], ...names], '', say)}
        ${button({ label: t('notInClass'), run: () => say('') })}
      </div>`;
    };
    return entries.filter(({ maybe }) => maybe).map(question);
  }

  /** One pupil's codes, each of which can be given to another or deleted. */
  showCodes(entry: Entry, entries: readonly Entry[], remove: (script: Script) => unknown): void {
    const page = this.#page;
    const t = wordsOf(page);
    const items = itemsOf(entries.filter((each) => each.name || each === entry));
    const row = (script: Script): TemplateResult => {
      const move = (owner: string): void => {
        page.dialogs.close();
        this.#move(script, entries, entry, owner);
      };
      const run = (): unknown => (page.dialogs.close(), remove(script));
      return html`<li class="task">
        <div>
          <strong><bdi>${script.name || '?'}</bdi></strong>
          <span class="soft">${timeOf(page, script.made)}</span>
          ${script.flag ? html`<span class="flagged">${page.explain(script.flag)}</span>` : nothing}
        </div>
        ${button({ label: t('remove'), icon: TRASH, look: 'bare danger', run })}
        ${menuField(t('belongsTo'), [...items, [`${script.code}~`, t('ownRow')]], entry.id, move)}
      </li>`;
    };
    page.dialogs.open(
      t('codesOf', { name: entry.name || '?' }),
      () =>
        html`<p class="soft">${t('whichCounts')}</p>
          <ul class="tasks codes">
            ${entry.scripts.map(row)}
          </ul>`,
    );
  }

  #move(script: Script, entries: readonly Entry[], from: Entry, to: string): void {
    const { code, sender } = script;
    const { chosen } = this;
    const target = entries.find(({ id }) => id === to);
    const hasOtherCodes = (entry: Entry): boolean =>
      entry.scripts.some((each) => each !== script && each.sender === sender);
    // Once all of a sender's codes are with one pupil, so are those of other lessons.
    const remembers =
      chosen && target?.onList && entries.filter(hasOtherCodes).every((each) => each === target);
    moveCode(this.#lesson, code, to);
    if (remembers) nameSender(chosen.id, sender, to);
    this.#page.notify(wordsOf(this.#page)('codeMoved'), () => {
      moveCode(this.#lesson, code, from.id);
      if (remembers) nameSender(chosen.id, sender, chosen.value.senders[sender]);
    });
  }
}
