/** The lines that a guide's step adds and takes out, among those that show where they go. */
import { html, type TemplateResult } from 'lit';
import type { Change } from '../../../coding/guides/steps.js';

function line({ kind, code }: Change, filled: boolean): TemplateResult {
  if (kind === 'skip') return html`<hr />`;
  const text = code.trimStart();
  const indent = code.slice(0, code.length - text.length);
  const parts = text
    .split(/[«»]/)
    .map((part, n) => (n % 2 ? html`<mark>${filled ? part : '?'}</mark>` : part));
  const content = html`<span class="indent">${indent}</span><code>${parts}</code>`;
  if (kind === 'keep') return html`<div>${content}</div>`;
  return kind === 'add' ? html`<ins>${content}</ins>` : html`<del>${content}</del>`;
}

/** Unless it is `filled`, a gap shows a question mark. */
export function listing(changes: readonly Change[], filled: boolean): TemplateResult {
  return html`<div class="listing" dir="ltr" lang="en">
    ${changes.map((change) => line(change, filled))}
  </div>`;
}
