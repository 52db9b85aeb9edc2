import { html, nothing, type TemplateResult } from 'lit';
import { keepOnlyNames } from '../../classroom/pupils/class-store.js';
import { button } from '../../ui/button.js';
import { downloadOwn, fileButton, readText, onFileDrop } from '../../ui/files.js';
import { DOWNLOAD, TRASH } from '../../ui/icons.js';
import { readBackup } from '../../storage/backup-file.js';
import { eraseEverything, writeBackup } from '../../storage/backup.js';
import { confirmRemoval, wordsOf } from '../frame/page-parts.js';
import type { Page } from '../frame/page.js';
import { onHandOver } from '../launch/hand-over.js';
import { COLLECTIONS } from './all-collections.js';
import { importBackup } from './importing.js';

/** Export, import and erase. */
export function backupSection(page: Page): () => TemplateResult {
  const t = wordsOf(page);
  let failure: unknown;
  /** Set while one of the three is under way. */
  let percent: number | undefined;
  const showProgress = (done: number): void => {
    if (Math.round(done * 100) !== percent) page.requestUpdate();
    percent = Math.round(done * 100);
  };
  const attempt = async (work: () => Promise<void>, done?: 'erased'): Promise<void> => {
    if (percent !== undefined) return;
    failure = undefined;
    showProgress(0);
    try {
      await work();
      if (done) page.notify(t(done));
    } catch (error) {
      failure = error;
    }
    percent = undefined;
    page.requestUpdate();
  };
  const save = async (): Promise<void> => {
    // Where storage is full, a backup is needed all the more.
    await keepOnlyNames().catch(() => undefined);
    const name = `recess-backup-${new Date().toISOString().slice(0, 10)}`;
    const file = await writeBackup({ collections: COLLECTIONS, onProgress: showProgress });
    downloadOwn(name, 'backup', file);
  };
  const load = async (file: File): Promise<void> => {
    const backup = await readBackup(file, readText, (done) => showProgress(done / 2));
    await importBackup(page, backup, t('imported'), (done) => showProgress(0.5 + done / 2));
  };
  const erase = (): void =>
    confirmRemoval(page, t('erase'), t('eraseAsk'), () => attempt(eraseEverything, 'erased'));
  const take = ([file]: File[]): unknown => attempt(() => load(file));
  onHandOver(page, take);
  const drop = onFileDrop(take);
  return () =>
    html`<section class="sheet" @dragover=${drop} @drop=${drop}>
      <h2>${t('backup')}</h2>
      <p>${t('backupText')}</p>
      ${page.problem(failure)}
      ${
        percent === undefined
          ? nothing
          : html`<progress aria-label=${t('working')} max="100" value=${percent}></progress>`
      }
      <div class="row">
        ${button({ label: t('export'), icon: DOWNLOAD, look: 'primary', run: () => attempt(save) })}
        ${fileButton(t('import'), '', take)}
        ${button({ label: t('erase'), icon: TRASH, look: 'danger', run: erase })}
      </div>
    </section>`;
}
