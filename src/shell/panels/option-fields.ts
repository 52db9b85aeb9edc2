import { html, nothing, type TemplateResult } from 'lit';
import type { OptionSpec, OptionValue, OptionValues } from '../../core/options.js';
import { range } from '../../core/grid.js';
import type { Setup } from '../../core/rules.js';
import type { Phrase } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { menuField, numberField, tickField } from '../../ui/fields.js';

/** A range longer than this is typed, not picked from a menu. */
const LONGEST_MENU = 60;

function optionField(
  label: string,
  spec: OptionSpec,
  value: OptionValue,
  nameOf: (value: OptionValue) => string,
  set: (value: OptionValue) => void,
): TemplateResult {
  if (spec.kind === 'flag') return tickField(label, !!value, set);
  const words = typeof spec.default === 'string' ? [spec.default] : [];
  let values: readonly OptionValue[] = spec.kind === 'choice' ? spec.values : [];
  if (spec.kind === 'int') {
    if (spec.max - spec.min > LONGEST_MENU) {
      const shown = words.includes(value as string) ? '' : String(value);
      const take = (typed: string): void => set(typed || spec.default);
      return numberField(label, shown, [spec.min, spec.max], take, nameOf(spec.default));
    }
    values = [...words, ...range(spec.max - spec.min + 1).map((step) => spec.min + step)];
  }
  const items = values.map((each) => [each, nameOf(each)] as const);
  return menuField(label, items, value, set);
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
      : optionField(
          text({ key: `opt.${name}` }),
          spec,
          values[name],
          (value) => valueName(text, name, value),
          (value) => change({ ...values, [name]: value }),
        );
  return html`<div class="row">${Object.entries(setup.presets ?? {}).map(preset)}</div>
    ${Object.entries<OptionSpec>(setup.options).map(field)}`;
}
