/** The painter's colours. They are one stop for Tab, and the arrow keys choose among them. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../ui/fields.js';
import { CHECK, icon } from '../../ui/icons.js';
import type { Office } from '../studio/files-sheet.js';
import { COLOUR_NAMES, PALETTE } from './palette.js';

function chooseByArrow(event: KeyboardEvent): void {
  const swatch = event.currentTarget as HTMLElement;
  const right = swatch.matches(':dir(rtl)') ? -1 : 1;
  const by = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const all = [...(swatch.parentElement?.querySelectorAll('button') ?? [])];
  const next = all.at((all.findIndex((each) => each === swatch) + by) % all.length);
  next?.focus();
  next?.click();
}

export function swatches(
  t: Office['t'],
  colour: string,
  choose: (colour: string) => void,
): TemplateResult {
  const chosen = COLOUR_NAMES.find((name) => PALETTE[name] === colour);
  const buttons = COLOUR_NAMES.map(
    (name) =>
      html`<button
        type="button"
        class="swatch"
        title=${t(`colour.${name}`)}
        aria-label=${t(`colour.${name}`)}
        aria-pressed=${name === chosen}
        tabindex=${name === (chosen ?? COLOUR_NAMES[0]) ? 0 : -1}
        @click=${() => choose(PALETTE[name])}
        @keydown=${chooseByArrow}
      >
        <svg viewBox="0 0 2 2" aria-hidden="true">
          <circle cx="1" cy="1" r="1" fill=${PALETTE[name]} />
        </svg>
        ${name === chosen ? icon(CHECK) : nothing}
      </button>`,
  );
  return html`<div class="swatches scroller" role="toolbar" aria-label=${t('paint.colours')}>
    ${buttons}
    <input
      type="color"
      title=${t('paint.anyColour')}
      aria-label=${t('paint.anyColour')}
      .value=${live(colour)}
      @input=${(event: Event) => choose(valueOf(event))}
    />
  </div>`;
}
