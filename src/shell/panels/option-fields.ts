import { html, nothing, type TemplateResult } from 'lit';
import type { OptionSpec, OptionValue, OptionValues } from '../../core/options.js';
import { range } from '../../core/grid.js';
import type { Setup } from '../../core/rules.js';
import type { Phrase } from '../../core/text.js';
import { button } from '../../ui/button.js';

/** A range longer than this is typed, not picked from a menu. */
const LONGEST_MENU = 60;

function control(
  spec: OptionSpec,
  value: OptionValue,
  nameOf: (value: OptionValue) => string,
  set: (value: OptionValue) => void,
): TemplateResult {
  const input = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  if (spec.kind === 'flag') {
    const toggle = (event: Event): void => set(input(event).checked);
    return html`<input type="checkbox" .checked=${!!value} @change=${toggle} />`;
  }
  const words = typeof spec.default === 'string' ? [spec.default] : [];
  let values: readonly OptionValue[] = spec.kind === 'choice' ? spec.values : [];
  if (spec.kind === 'int') {
    if (spec.max - spec.min > LONGEST_MENU) {
      return html`<input
        type="number"
        min=${spec.min}
        max=${spec.max}
        placeholder=${nameOf(spec.default)}
        .value=${words.includes(value as string) ? '' : String(value)}
        @change=${(event: Event) => set(input(event).value || spec.default)}
      />`;
    }
    values = [...words, ...range(spec.max - spec.min + 1).map((step) => spec.min + step)];
  }
  const pick = (event: Event): void =>
    set(values[(event.target as HTMLSelectElement).selectedIndex]);
  const option = (each: OptionValue): TemplateResult =>
    html`<option value=${each} .selected=${each === value}>${nameOf(each)}</option>`;
  return html`<select @change=${pick}>
    ${values.map(option)}
  </select>`;
}

/** A value as players read it. Numbers stand for themselves, even as words of a choice. */
export function valueName(
  text: (phrase: Phrase) => string,
  name: string,
  value: OptionValue,
): string {
  return isNaN(+value) ? text({ key: `opt.${name}.${value}` }) : String(value);
}

/** The presets and a field for each option. Typed numbers come back unchecked, as text. */
export function optionFields(
  setup: Setup<OptionValues>,
  values: OptionValues,
  text: (phrase: Phrase) => string,
  change: (values: OptionValues) => void,
): TemplateResult {
  const preset = ([name, options]: [string, Partial<OptionValues>]): TemplateResult =>
    button({
      label: text({ key: `preset.${name}` }),
      pressed: Object.entries(options).every(([key, value]) => `${values[key]}` === `${value}`),
      run: () => change({ ...values, ...(options as OptionValues) }),
    });
  const field = ([name, spec]: [string, OptionSpec]): unknown =>
    spec.kind === 'text' || spec.when?.(values) === false
      ? nothing
      : html`<label class="field">
          <span>${text({ key: `opt.${name}` })}</span>
          ${control(
            spec,
            values[name],
            (value) => valueName(text, name, value),
            (value) => change({ ...values, [name]: value }),
          )}
        </label>`;
  return html`<div class="row">${Object.entries(setup.presets ?? {}).map(preset)}</div>
    ${Object.entries<OptionSpec>(setup.options).map(field)}`;
}
