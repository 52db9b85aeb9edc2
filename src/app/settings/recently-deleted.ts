/** The bin, as each page shows its part of it. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { listBin, NoRoomInBin, restore } from '../../storage/bin.js';
import { BIN, BIN_DAYS, deleteForGood } from '../../storage/emptying.js';
import type { LiveQuery } from '../../storage/live.js';
import type { BinEntry } from '../../storage/schema.js';
import { button } from '../../ui/button.js';
import { TRASH, UNDO } from '../../ui/icons.js';
import { confirmRemoval, wordsOf } from '../frame/page-parts.js';
import type { Page } from '../frame/page.js';
import { importOptions } from './importing.js';

/** A failure is announced, since the page may have been left by then. */
export async function bringBack(page: Page, entry: string): Promise<void> {
  try {
    const conflicts = await restore(entry, await importOptions(page));
    const [kept] = conflicts.filter(({ copies }) => copies);
    if (kept) page.notify(wordsOf(page)('backBeside', { name: kept.name }));
  } catch (error) {
    page.notify(page.explain(error));
  }
}

/** Gives the bin's entry, if there is one. Where the bin has no room, it offers to delete for good. */
export async function binned(
  page: Page,
  deletion: Promise<string | undefined>,
): Promise<string | undefined> {
  try {
    return await deletion;
  } catch (error) {
    if (!(error instanceof NoRoomInBin)) throw error;
    askForGood(page, wordsOf(page)('noRoomInBin'), error.thing, error.deleteForGood);
    return undefined;
  }
}

export async function offerUndo(
  page: Page,
  notice: string,
  deletion: Promise<string | undefined>,
): Promise<void> {
  const entry = await binned(page, deletion);
  if (entry) page.notify(notice, () => bringBack(page, entry));
}

function askForGood(
  page: Page,
  reason: string,
  name: string,
  remove: () => Promise<unknown>,
): void {
  const t = wordsOf(page);
  const question = `${reason} ${t('deleteForGoodAsk', { name: name || t('noName') })}`.trim();
  confirmRemoval(page, t('deleteForGood'), question, () =>
    remove().catch((error: unknown) => page.notify(page.explain(error))),
  );
}

export class RecentlyDeleted {
  readonly #page: Page;
  readonly #entries: LiveQuery<BinEntry[]>;
  #open = false;

  /** Without `kinds`, it shows everything. */
  constructor(page: Page, kinds?: readonly BinEntry['what'][]) {
    const read = async (): Promise<BinEntry[]> =>
      (await listBin()).filter(({ what }) => kinds?.includes(what) ?? true);
    this.#page = page;
    this.#entries = page.liveQuery([BIN], read);
  }

  /** Nothing while it is empty. */
  render(): unknown {
    const t = wordsOf(this.#page);
    const entries = this.#entries.value ?? [];
    if (!entries.length) return nothing;
    const toggled = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.#page.requestUpdate();
    };
    const list = (): TemplateResult =>
      html`<ul class="tasks">
          ${repeat(
            entries,
            ({ id }) => id,
            (entry) => this.#row(entry),
          )}
        </ul>
        <p class="soft">${t('binText', { days: BIN_DAYS })}</p>`;
    return html`<details class="sheet bin" ?open=${this.#open} @toggle=${toggled}>
      <summary>${t('recentlyDeleted', { n: entries.length })}</summary>
      ${this.#open ? list() : nothing}
    </details>`;
  }

  #row(entry: BinEntry): TemplateResult {
    const page = this.#page;
    const t = wordsOf(page);
    const name = entry.name || t('noName');
    const date = new Date(entry.deleted).toLocaleDateString(page.language, { dateStyle: 'medium' });
    const erase = (): void => askForGood(page, '', name, () => deleteForGood([entry.id]));
    return html`<li class="task">
      <div>
        <strong><bdi>${name}</bdi></strong>
        <span class="soft">${t(`bin.${entry.what}`)} · ${date}</span>
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${button({ label: t('bringBack'), icon: UNDO, look: 'flip', run: () => bringBack(page, entry.id) })}
        ${button({ label: t('deleteForGood'), icon: TRASH, look: 'bare danger', run: erase })}
      </div>
    </li>`;
  }
}
