/** Labelled fields, for tags and pages alike. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../core/grid.js';
import { whenEnter } from './enter.js';
import { limit, liveText, type Entries } from './limit.js';

export type MenuItem<V = string> = readonly [value: V, name: string];

export interface TextOptions {
  /** `ltr` for links and puzzles. */
  dir?: 'auto' | 'ltr';
  placeholder?: string;
  /** Not prose: the browser neither checks its spelling nor adds capitals. */
  verbatim?: boolean;
  /** Long lines scroll sideways. */
  unwrapped?: boolean;
  autofocus?: boolean;
  /** `set` is called when the edit ends, not at every key. */
  whenDone?: boolean;
  /** For a list, which has a limit of its own. */
  entries?: Entries;
  onBlur?(): void;
  onEnter?(): void;
}

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

let edited: HTMLElement | undefined;

function endEdit(click: Event): void {
  if (edited && click.composedPath().includes(edited)) return;
  edited?.blur();
  edited = undefined;
}

/**
 * The `input` listener of a field that reports at `change`. Safari leaves the cursor in a field when
 * a button is tapped, so the edit is ended here, before the button acts.
 */
export function endAtNextClick({ target }: Event): void {
  edited = target as HTMLElement;
  edited.getRootNode().addEventListener('click', endEdit, true);
}

/** Any control with its label beside it or, if `tall`, above it. */
export function field(label: string, control: unknown, look?: 'tall'): TemplateResult {
  return html`<label class="field ${look ?? ''}"><span>${label}</span>${control}</label>`;
}

/** One line, or with `rows` a box. Text past `max`, which may be `Infinity`, is refused. */
export function textField(
  label: string,
  value: string,
  max: number,
  set: (text: string) => void,
  rows = 0,
  options: TextOptions = {},
): TemplateResult {
  const { dir = 'auto', placeholder, verbatim, whenDone, onBlur, onEnter } = options;
  const take = (event: Event): void => set(valueOf(event));
  const [input, change] = whenDone ? [endAtNextClick, take] : [take, undefined];
  // Until such an edit ends, the control knows better than `value`.
  const shown = whenDone ? value : liveText(value);
  const keydown = onEnter && whenEnter(onEnter);
  const control = rows
    ? html`<textarea
        dir=${dir}
        rows=${rows}
        ${limit(max, options.entries)}
        placeholder=${placeholder ?? nothing}
        spellcheck=${verbatim ? 'false' : nothing}
        autocapitalize=${verbatim ? 'off' : nothing}
        wrap=${options.unwrapped ? 'off' : nothing}
        ?autofocus=${options.autofocus}
        .value=${shown}
        @input=${input}
        @change=${change}
        @blur=${onBlur}
      ></textarea>`
    : html`<input
        dir=${dir}
        ${limit(max, options.entries)}
        placeholder=${placeholder ?? nothing}
        spellcheck=${verbatim ? 'false' : nothing}
        autocapitalize=${verbatim ? 'off' : nothing}
        ?autofocus=${options.autofocus}
        .value=${shown}
        @input=${input}
        @change=${change}
        @blur=${onBlur}
        @keydown=${keydown}
      />`;
  return field(label, control, 'tall');
}

export function tickField(
  label: string,
  checked: boolean | undefined,
  set: (on: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return field(
    label,
    html`<input type="checkbox" .checked=${live(!!checked)} @change=${change} />`,
  );
}

/** For a `<select>` that `menuField` cannot make. */
export function menuOptions<V>(items: readonly MenuItem<V>[], chosen: V): TemplateResult[] {
  return items.map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
}

export function menuField<V extends string | number | boolean>(
  label: string,
  items: readonly MenuItem<V>[],
  chosen: V,
  set: (value: V) => void,
): TemplateResult {
  const pick = (event: Event): void =>
    set(items[(event.target as HTMLSelectElement).selectedIndex][0]);
  return field(
    label,
    html`<select @change=${pick}>
      ${menuOptions(items, chosen)}
    </select>`,
  );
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
  return field(
    label,
    html`<input
      type="number"
      min=${min}
      max=${max}
      value=${value}
      @input=${input}
      @blur=${settle}
    />`,
  );
}

/** A number as it was typed, unchecked, once the edit ends. */
export function numberField(
  label: string,
  value: string,
  [min, max]: [number, number],
  set: (typed: string) => void,
  placeholder?: string,
): TemplateResult {
  const change = (event: Event): void => set(valueOf(event));
  return field(
    label,
    html`<input
      type="number"
      min=${min}
      max=${max}
      placeholder=${placeholder ?? nothing}
      .value=${value}
      @input=${endAtNextClick}
      @change=${change}
    />`,
  );
}
