/** Merging a file in, saying what that did, and asking where both sides changed the same thing. */
import { html, type TemplateResult } from 'lit';
import { settle } from '../../storage/bin.js';
import type { Conflict, Side } from '../../storage/merge-row.js';
import { mergeBackup, type ImportOptions } from '../../storage/merge.js';
import type { Backup } from '../../storage/schema.js';
import { button } from '../../ui/button.js';
import { CHECK } from '../../ui/icons.js';
import { timeOf, wordsOf } from '../frame/page-parts.js';
import type { Page } from '../frame/page.js';

export async function importOptions(page: Page): Promise<ImportOptions> {
  const { COLLECTIONS } = await import('./all-collections.js');
  return { collections: COLLECTIONS, label: (name) => wordsOf(page)('otherCopy', { name }) };
}

/** Nothing changes until Done, so that a teacher can change their mind. */
function askAbout(page: Page, conflicts: Conflict[], summary: string): void {
  const t = wordsOf(page);
  const asItIs = ({ copies, standing }: Conflict): Side | 'both' => (copies ? 'both' : standing);
  const choices = new Map(conflicts.map((conflict) => [conflict, asItIs(conflict)]));
  let failure: unknown;
  const row = ([conflict, chosen]: [Conflict, Side | 'both']): TemplateResult => {
    const isMarks = conflict.sides.file.kind === 'marks';
    const name =
      conflict.name || t(conflict.copies ? 'noName' : isMarks ? 'marks' : 'unfinishedWork');
    const offered = conflict.copies
      ? (['both', 'device', 'file'] as const)
      : (['device', 'file'] as const);
    const choose = (side: Side | 'both'): void =>
      void (choices.set(conflict, side), page.requestUpdate());
    return html`<li class="task">
      <div>
        <strong><bdi>${name}</bdi></strong>
        ${(['device', 'file'] as const).map((side) => html`<span class="soft">${t(`keep.${side}`)}: ${timeOf(page, conflict.changed[side])}</span>`)}
      </div>
      <div class="row" role="group" aria-label=${name}>
        ${offered.map((side) => button({ label: t(`keep.${side}`), pressed: side === chosen, run: () => choose(side) }))}
      </div>
    </li>`;
  };
  const done = async (): Promise<void> => {
    try {
      for (const [conflict, side] of choices) {
        if (side !== 'both' && side !== asItIs(conflict)) await settle(conflict, side);
        choices.delete(conflict);
      }
      page.dialogs.close();
    } catch (error) {
      failure = error;
      page.requestUpdate();
    }
  };
  page.dialogs.open(
    t('bothChanged'),
    () =>
      html`<p>${summary}</p>
        <p>${t('bothChangedText')}</p>
        <ul class="tasks">
          ${[...choices].map(row)}
        </ul>
        ${page.problem(failure)}
        <footer>${button({ label: t('done'), icon: CHECK, look: 'primary', run: done })}</footer>`,
  );
}

/** `done` is the sentence that says which kind of file has come in. */
export async function importBackup(
  page: Page,
  backup: Backup,
  done: string,
  onProgress?: (done: number) => void,
): Promise<void> {
  const { conflicts, ...counts } = await mergeBackup(backup, {
    ...(await importOptions(page)),
    onProgress,
  });
  const summary = `${done} ${wordsOf(page)('importCounts', counts)}`;
  if (conflicts.length) askAbout(page, conflicts, summary);
  else page.notify(summary);
}
