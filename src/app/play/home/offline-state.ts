import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/button.js';
import { CHECK, DOWNLOAD, icon } from '../../../ui/icons.js';
import { offline } from '../../frame/offline.js';
import type { Page } from '../../frame/page.js';
import { pythonDownload } from '../../frame/python-download.js';

function pythonLine({ t }: Page): unknown {
  const { state, progress } = pythonDownload;
  const run = (): unknown => pythonDownload.script().catch(() => undefined);
  if (state === 'kept') return [icon(CHECK), t('python.kept')];
  if (state === 'downloading') {
    return html`<label>${t('python.downloading')} <progress value=${progress}></progress></label>`;
  }
  if (state === 'fetched') return t('python.fetched');
  return button({ label: t(`python.${state}`), icon: DOWNLOAD, run });
}

/** How far the two downloads are: the games, then Python. */
export function offlineState(page: Page): TemplateResult {
  const ready = offline.state === 'ready';
  return html`<div class="offline">
    <p role="status">${ready ? icon(CHECK) : nothing}${page.t(`offline.${offline.state}`)}</p>
    ${ready ? html`<p>${pythonLine(page)}</p>` : nothing}
  </div>`;
}
