import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';
import type { T } from '../../frame/page-parts.js';

/** A longer link makes squares too fine for a camera to read from a screen. */
const LONGEST_LINK = 1700;

/** Always black on white, which is what scanners expect. */
export function qrCode(t: T, link: string): TemplateResult {
  if (link.length > LONGEST_LINK) return html`<p class="soft">${t('noQr')}</p>`;
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const toggle = ({ currentTarget }: Event): void => {
    const button = currentTarget as Element;
    button.ariaPressed = String(button.ariaPressed !== 'true');
  };
  return html`<button class="qr" aria-pressed="false" @click=${toggle}>
    <svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${t('qr')}>
      <path d=${path.join('')} />
    </svg>
    <span>${t('qrLarge')}</span>
  </button>`;
}
