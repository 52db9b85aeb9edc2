import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../shell/element/define.js';
import { button } from '../../ui/button.js';
import { OPEN } from '../../ui/icons.js';
import { wordsOf } from '../frame/page-parts.js';
import { pageStyles } from '../frame/page-styles.js';
import { Page } from '../frame/page.js';
import type { RouteTo } from '../frame/routes.js';
import { markingWords } from '../teach/marking/words.js';
import { handOver } from './hand-over.js';
import { sortFiles, type Batch, type Kind, type Sorted } from './sorting.js';
import { changes, hasOpenedAny, stopWaiting, waitingFiles } from './waiting.js';

const LABELS = {
  program: 'bin.project',
  game: 'bin.project',
  deck: 'bin.deck',
  lesson: 'bin.lesson',
  work: 'bin.results',
  teacher: 'teacherFile',
  player: 'bin.player',
  backup: 'backup',
} as const satisfies Record<Exclude<Kind, 'feedback'>, string>;

/** Their pages merge them into what is stored at once, so a stray double click must not get there. */
const ASKED_FIRST: readonly Kind[] = ['work', 'teacher', 'player', 'backup'];

/** Where files from the device's Files app land. Each goes on to the page that takes it when dropped. */
export class OpenPage extends Page<RouteTo<'open'>> {
  static override styles = [pageStyles];
  readonly #t = wordsOf(this);
  readonly #marking = markingWords(this);
  #sorted?: Sorted;
  #sortings = 0;
  #leaving = false;

  protected override firstUpdated(): void {
    const sort = (): void => void this.#sort();
    changes.addEventListener('change', sort);
    this.keep({ close: () => changes.removeEventListener('change', sort) });
    sort();
  }

  protected heading(): string {
    return this.#t('openFiles');
  }

  protected body(): TemplateResult {
    const t = this.#t;
    if (!this.#sorted) return html`<p role="status">${t('working')}</p>`;
    const { batches, refused } = this.#sorted;
    if (!batches.length && !refused.length) return html`<p class="sheet">${t('launch.none')}</p>`;
    const asks = batches.some(({ kind }) => ASKED_FIRST.includes(kind));
    return html`<section class="sheet">
      ${asks ? html`<p>${t('launch.adds')}</p>` : nothing}
      <ul class="tasks" ?hidden=${!batches.length}>
        ${batches.map((batch) => this.#row(batch))}
      </ul>
      ${refused.map(({ name, failure }) => html`<p class="problem" role="alert"><bdi>${name}</bdi>: ${this.explain(failure)}</p>`)}
    </section>`;
  }

  #row(batch: Batch): TemplateResult {
    const t = this.#t;
    const { kind, files } = batch;
    const names = files.map(({ name }) => name).join(', ');
    const label = t(ASKED_FIRST.includes(kind) ? 'import' : 'open');
    return html`<li class="task">
      <div>
        <strong>${kind === 'feedback' ? this.#marking(kind) : t(LABELS[kind])}</strong>
        <span class="soft"><bdi>${names}</bdi></span>
      </div>
      <div class="row" role="group" aria-label=${names}>
        ${button({ label, icon: OPEN, look: 'primary', run: () => this.#open(batch) })}
      </div>
    </li>`;
  }

  async #sort(): Promise<void> {
    const turn = ++this.#sortings;
    const waiting = await waitingFiles();
    const sorted = await sortFiles(waiting);
    if (!this.isConnected || turn !== this.#sortings) return;
    const [first] = sorted.batches;
    const isAlone = first?.files.length === waiting.length && !hasOpenedAny();
    if (isAlone && !ASKED_FIRST.includes(first.kind)) return this.#open(first);
    this.#sorted = sorted;
    this.requestUpdate();
  }

  async #open({ handles, files, route }: Batch): Promise<void> {
    if (this.#leaving) return;
    this.#leaving = true;
    const areMore = await stopWaiting(handles);
    handOver(files, route, areMore ? this.route : undefined);
  }
}

define('recess-open-page', OpenPage);
