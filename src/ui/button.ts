import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

export interface Action {
  label: string;
  run(): unknown;
  icon?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Meant to be tapped again and again, so a second quick tap counts too. */
  repeats?: boolean;
  /** Classes: `primary` for the accent, `bare` to show only the icon, `flip` to mirror in Arabic. */
  look?: string;
}

/** A disabled button keeps the focus, so that pressing Undo once too often strands nobody. */
export function button(action: Action): TemplateResult {
  return html`<button
    type="button"
    class="btn ${action.look ?? ''}"
    title=${action.icon ? action.label : nothing}
    aria-disabled=${action.disabled || nothing}
    aria-pressed=${action.pressed ?? nothing}
    ?data-repeats=${action.repeats}
    @click=${() => action.disabled || action.run()}
  >
    ${action.icon ? icon(action.icon) : nothing}<span>${action.label}</span>
  </button>`;
}
