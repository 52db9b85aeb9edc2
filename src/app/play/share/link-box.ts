import { html, nothing } from 'lit';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { qrCode } from './qr.js';

/** The longest links that Google Classroom takes, and that Chromium opens. */
const LONGEST = { classroom: 2024, browser: 2_000_000 };

/** A link to pass on, with its QR code, and a word on where it is too long. */
export function linkBox(page: Page, link: string): unknown {
  const t = wordsOf(page);
  if (link.length > LONGEST.browser) return html`<p class="warning">${t('linkTooLong')}</p>`;
  const tooLong = link.length > LONGEST.classroom;
  return [
    qrCode(t, link),
    copyBox(page, t('link'), link),
    tooLong
      ? html`<p class="warning">${t('linkLong', { n: link.length, max: LONGEST.classroom })}</p>`
      : nothing,
  ];
}
