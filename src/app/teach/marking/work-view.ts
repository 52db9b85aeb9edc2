import { html, nothing, type TemplateResult } from 'lit';
import { handInOf } from '../../../classroom/marks/markbook-store.js';
import type { MarkScheme } from '../../../classroom/marks/paper.js';
import type { Cell, Try } from '../../../classroom/marks/register.js';
import { workKey } from '../../../classroom/tasks/kinds.js';
import type { Attempt } from '../../../classroom/tasks/shapes.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { summaryOf } from '../results/table.js';
import { viewOf } from '../tasks/views.js';
import { differencesView } from './changes.js';
import type { Desk } from './desk.js';
import { Listing } from './listing.js';
import { commentText, markingWords, pointsNote, stateName } from './words.js';

async function attemptOf(scheme: MarkScheme, { script, key }: Try): Promise<Attempt | undefined> {
  return (await handInOf(scheme, script.code))?.attempts[key];
}

function programsIn({ task }: Try, attempt?: Attempt): Record<string, string> | undefined {
  const programs = task && attempt && viewOf(task).listing?.(task, attempt);
  return programs && Object.keys(programs).length ? programs : undefined;
}

/** One piece of work on show: its code, the work itself running, and how it differs from the last. */
export class WorkView {
  listing?: Listing;
  readonly #page: Page;
  readonly #desk: Desk;
  /** The work that it is compared with. It stays the same while this is marked. */
  readonly #earlier?: string;
  #changes?: unknown;
  #review?: () => unknown;
  #failure?: unknown;

  constructor(page: Page, desk: Desk, scheme: MarkScheme, { tries }: Cell, work?: Try) {
    this.#page = page;
    this.#desk = desk;
    if (!work) return;
    const before = tries.slice(tries.indexOf(work) + 1);
    const earlier = before.find(({ seen }) => seen) ?? before.at(0);
    this.#earlier = earlier?.work;
    void this.#load(scheme, work, earlier)
      .catch((error: unknown) => (this.#failure = error))
      .then(page.refresh);
  }

  render(cell: Cell, work?: Try): TemplateResult {
    const t = wordsOf(this.#page);
    const notes = [
      !work && t('noWork'),
      work && !work.task && t('unknownVersion'),
      work?.task && !work.checked && t('notChecked'),
      work?.task && work.key !== workKey(cell.task) && t('earlierVersion'),
      cell.superseded && work === cell.tries[0] && t('newWorkText'),
    ];
    const code = [this.#since(cell), work && this.listing?.render(work)];
    return html`${notes.filter(Boolean).map((note) => html`<p class="warning">${note}</p>`)}
      ${this.#page.problem(this.#failure)}
      <div class="work ${this.listing ? 'coded' : ''}">
        <div class="code">${code}</div>
        <div class="review" tabindex="-1">${this.#review?.()}</div>
      </div>`;
  }

  async #load(scheme: MarkScheme, work: Try, earlier?: Try): Promise<void> {
    const [page, { task, checked }] = [this.#page, work];
    const attempt = await attemptOf(scheme, work);
    if (!task || !attempt) return;
    const programs = programsIn(work, attempt);
    const before = programs && earlier && programsIn(earlier, await attemptOf(scheme, earlier));
    this.listing = programs && new Listing(page, this.#desk, programs);
    this.#changes = before && differencesView(page, before, programs);
    page.requestUpdate();
    const { review } = viewOf(task);
    this.#review = review
      ? await review(page, task, { ...checked, ...attempt }, scheme.lesson.id)
      : () => html`<p class="sheet">${summaryOf(page, work)}</p>`;
  }

  #since({ task, tries }: Cell): unknown {
    const page = this.#page;
    const earlier = tries.find(({ work }) => work === this.#earlier);
    if (!earlier) return nothing;
    const comment = commentText(page, this.#desk.comments.on(earlier.givenKeys));
    const n = tries.length - tries.indexOf(earlier);
    return html`<details class="since" open>
      <summary>${markingWords(page)('changes', { n })}</summary>
      <p>
        <strong>${stateName(page, earlier.state)} ${pointsNote(page, task, earlier)}</strong>
        <bdi class="typed">${summaryOf(page, earlier)}</bdi>
      </p>
      ${comment ? html`<p class="typed said" dir="auto">${comment}</p>` : nothing} ${this.#changes}
    </details>`;
  }
}
