import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

/** A link that looks like a button. `look` takes the classes that `button` does. */
export function linkButton(href: string, label: string, path?: string, look = ''): TemplateResult {
  return html`<a class="btn ${look}" href=${href}>
    ${path ? icon(path) : nothing}<span>${label}</span>
  </a>`;
}
