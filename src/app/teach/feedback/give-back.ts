import { html, nothing, type TemplateResult } from 'lit';
import { accepted } from '../../../classroom/marks/owners.js';
import type { Recipient } from '../../../classroom/marks/recipients.js';
import { deviceKey, trusting } from '../../../classroom/marks/decisions.js';
import type { Entry } from '../../../classroom/marks/register.js';
import { canSeal, keyTag } from '../../../classroom/transport/envelopes.js';
import { button } from '../../../ui/button.js';
import { menuField, tickField } from '../../../ui/fields.js';
import { downloadOwn } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { timeOf, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { urlOf } from '../../frame/routes.js';
import { linkBox } from '../../play/share/link-box.js';
import type { Desk } from '../marking/desk.js';
import { markingWords } from '../marking/words.js';
import { openIn } from '../results/marks-in-words.js';
import { itemsOf } from '../results/owners.js';
import type { Table } from '../results/table.js';
import { codeForClass, codeForPupil, hasFeedback, type ClassCode } from './hand-outs.js';

/** The dialog that gives marks and comments back, to the class or to one pupil. */
export class GiveBack {
  readonly #page: Page;
  readonly #table: Table;
  readonly #desk: Desk;
  /** The id of the one pupil whom it is for. Empty for the class, and nothing before it is begun. */
  #chosen?: string;
  #made?: Partial<ClassCode>;
  /** They stay on show while the code is made again. */
  #recipients: Recipient[][] = [];
  #failure?: unknown;
  #turn = 0;

  constructor(table: Table, desk: Desk) {
    this.#page = table.page;
    this.#table = table;
    this.#desk = desk;
  }

  open(): void {
    const page = this.#page;
    const m = markingWords(page);
    const cells = this.#table.entries.flatMap(({ cells }) => cells);
    const n = cells.filter(({ superseded }) => superseded).length;
    const { unmarked, unchecked } = openIn(cells);
    const open = unmarked + unchecked;
    const ask = (): unknown => [
      html`<p>${m('unseenWork', { n })}</p>`,
      button({ label: m('giveAnyway'), run: () => this.#make('') }),
    ];
    if (!n) void this.#make('');
    page.dialogs.open(m('giveBack'), () => [
      open ? html`<p class="warning">${m('stillOpen', { n: open })}</p>` : nothing,
      this.#chosen === undefined ? ask() : this.#offer(this.#chosen),
    ]);
  }

  async #make(chosen: string): Promise<void> {
    const [table, desk, turn] = [this.#table, this.#desk, ++this.#turn];
    const entry = table.entries.find(({ id }) => id === chosen);
    const make = async (): Promise<Partial<ClassCode>> => {
      if (entry) return { code: await codeForPupil(table, desk, entry) };
      return canSeal() ? codeForClass(table, desk) : {};
    };
    [this.#chosen, this.#made, this.#failure] = [chosen, undefined, undefined];
    this.#page.requestUpdate();
    const [outcome] = await Promise.allSettled([make()]);
    if (turn !== this.#turn) return;
    if (outcome.status === 'fulfilled') this.#made = outcome.value;
    else this.#failure = outcome.reason;
    this.#recipients = this.#made?.recipients ?? this.#recipients;
    this.#page.requestUpdate();
  }

  #offer(chosen: string): TemplateResult {
    const page = this.#page;
    const [t, m] = [wordsOf(page), markingWords(page)];
    const entries = this.#table.entries.filter((entry) => hasFeedback(entry, this.#desk));
    const items = itemsOf(entries);
    const name = items.find(([id]) => id === chosen)?.[1];
    const about = name ? m('forPupilText') : m(canSeal() ? 'forClassText' : 'cannotSeal');
    const { code } = this.#made ?? {};
    return html`${menuField(m('giveTo'), [['', m('wholeClass')], ...items], chosen, (id) => this.#make(id))}
      <p>${about}</p>
      ${chosen || !this.#recipients.length ? nothing : this.#doubts(new Map(items))}
      ${page.problem(this.#failure)}
      ${this.#made || this.#failure ? nothing : html`<p role="status">${t('working')}</p>`}
      ${code ? this.#link(code, name) : nothing}`;
  }

  #link(key: string, name?: string): unknown {
    const page = this.#page;
    const t = wordsOf(page);
    const link = urlOf({ page: 'feedback', key });
    const title = [this.#table.lesson.title || t('untitled'), markingWords(page)('feedback'), name]
      .filter(Boolean)
      .join(' - ');
    const run = (): void => downloadOwn(title, 'feedback', `${title}\n\n${link}\n`);
    return [button({ label: t('saveFile'), icon: DOWNLOAD, run }), linkBox(page, link)];
  }

  /** Whom the class's code does not reach, or not for certain. `names` are by an entry's id. */
  #doubts(names: ReadonlyMap<string, string>): TemplateResult {
    const page = this.#page;
    const m = markingWords(page);
    const rows = this.#table.entries
      .map((entry, row) => ({ entry, devices: this.#recipients[row] }))
      .filter(({ entry }) => names.has(entry.id));
    const unreached = rows.filter(({ entry, devices }) => !this.#reaches(entry, devices));
    const list = new Intl.ListFormat(page.language).format(
      unreached.map(({ entry }) => names.get(entry.id) ?? ''),
    );
    const ticks = rows.flatMap(({ entry, devices }) =>
      devices.filter(({ alone }) => !alone).map((each) => this.#tick(each, names.get(entry.id))),
    );
    return html`${list ? html`<p class="problem">${m('needOwnLink', { names: list })}</p>` : nothing}
    ${ticks.length ? [html`<p class="warning">${m('severalDevices')}</p>`, ticks] : nothing}`;
  }

  /** The latest code tells which device they use now. */
  #reaches(entry: Entry, devices: readonly Recipient[]): boolean {
    return devices.length > 0 && devices[0].script === accepted(entry)[0];
  }

  #tick({ publicKey, script }: Recipient, name = ''): TemplateResult {
    const page = this.#page;
    const device = deviceKey(script.sender, publicKey);
    const about = { name, tag: keyTag(publicKey), time: timeOf(page, script.made) };
    const trust = (isTheirs: boolean): void => {
      this.#desk.decide(trusting(device, isTheirs));
      void this.#make('');
    };
    const label = markingWords(page)('deviceIs', about);
    return tickField(label, this.#desk.decisions.trusted?.[device], trust);
  }
}
