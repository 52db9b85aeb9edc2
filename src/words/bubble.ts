import { html, nothing, type TemplateResult } from 'lit';
import { icon, SOUND } from '../ui/icons.js';

/** What was just said, large enough for the back row of a classroom. A phone has no room for it. */
export function bubble(language: string, said = '', gloss?: unknown): TemplateResult {
  const size = said.length < 3 ? 'letter' : said.length > 24 ? 'long' : '';
  return html`<div class="bubble ${size}">
    ${said ? html`<strong lang=${language} dir="auto">${said}</strong>` : icon(SOUND)}
    ${gloss ? html`<bdi>${gloss}</bdi>` : nothing}
  </div>`;
}
