/** Labelled fields, for tags and pages alike. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../core/grid.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function textField(
  label: string,
  value: string,
  max: number,
  set: (text: string) => void,
  rows = 0,
): TemplateResult {
  const input = (event: Event): void => set(valueOf(event));
  return html`<label class="field tall">
    <span>${label}</span>
    ${
      rows
        ? html`<textarea
            dir="auto"
            rows=${rows}
            maxlength=${max}
            .value=${live(value)}
            @input=${input}
          ></textarea>`
        : html`<input dir="auto" maxlength=${max} .value=${live(value)} @input=${input} />`
    }
  </label>`;
}

export function tickField(
  label: string,
  checked: boolean | undefined,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input type="checkbox" .checked=${live(!!checked)} @change=${() => set(!checked)} />
  </label>`;
}

export function menuField<V extends string | number>(
  label: string,
  items: readonly (readonly [value: V, name: string])[],
  chosen: V,
  set: (value: V) => void,
): TemplateResult {
  const pick = (event: Event): void =>
    set(items[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${pick}>
      ${items.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

export function countField(
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (n: number) => void,
): TemplateResult {
  const input = (event: Event): void => set(clamp(Math.round(Number(valueOf(event))), min, max));
  const settle = (event: Event): void =>
    void ((event.target as HTMLInputElement).value = String(value));
  return html`<label class="field">
    <span>${label}</span>
    <input type="number" min=${min} max=${max} value=${value} @input=${input} @blur=${settle} />
  </label>`;
}

/** The form's sheet, with a preview beside it. */
export function formSheet(fields: unknown[], preview?: unknown): TemplateResult {
  if (!preview) return html`<div class="sheet">${fields}</div>`;
  return html`<div class="picker">
    <div class="sheet">${fields}</div>
    <div class="shown">${preview}</div>
  </div>`;
}
