/** How Recess gets onto a class's devices. */
import { html, nothing, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/doors.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { qrCode } from '../../play/share/qr.js';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Why this site's address will not do for a class, if it will not. */
function drawback(): 'devices.local' | 'devices.insecure' | undefined {
  if (LOOPBACK.test(location.hostname)) return 'devices.local';
  return isSecureContext ? undefined : 'devices.insecure';
}

export function devices(page: Page): TemplateResult {
  const t = page.translator(texts);
  const address = location.origin + location.pathname;
  const warning = drawback();
  const ready = { games: page.t('offline.ready'), python: page.t('python.kept') };
  return html`<section class="sheet devices">
    <h2>${t('devices')}</h2>
    <div class="address">
      <ol class="steps">
        <li>${t('devices.open')}</li>
        <li>${t('devices.ready', ready)}</li>
        <li>${t('devices.install', { install: page.t('install') })}</li>
      </ol>
      ${qrCode(wordsOf(page), address)}
    </div>
    ${copyBox(page, t('devices.address'), address, 1)}
    ${warning ? html`<p class="warning">${t(warning)}</p>` : nothing}
    <div>
      ${(['managed', 'hosting'] as const).map(
        (topic) =>
          html`<details>
            <summary>${t(topic)}</summary>
            <p>${t(`${topic}.text`)}</p>
          </details>`,
      )}
    </div>
  </section>`;
}
