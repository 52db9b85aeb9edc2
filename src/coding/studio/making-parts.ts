/** Small parts that the pages for pictures and sounds share. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { valueOf } from '../../ui/fields.js';

export const BRUSH = 'M10 13 19 3q3 0 2 3L12 15zm0 1q-4-1-5 3 0 2-2 3 9 2 8-5';
export const MICROPHONE = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v4';
export const TUNE =
  'M9 18V5l11-2v13M3 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0m11-2a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
export const RESIZE = 'M14 4h6v6m0-6L4 20m0-6v6h6';

const reached = new WeakSet<Element>();

/** For a page that takes another's place in the dialog, where the focus would be lost. */
export function arrive(selector: string): unknown {
  return ref((page?: Element): void => {
    if (!page || reached.has(page)) return;
    reached.add(page);
    queueMicrotask(() => {
      page.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
      page.closest('dialog')?.scrollTo(0, 0);
    });
  });
}

/** `spoken` is its value in words, where the number says nothing. */
export function slider(
  label: string,
  value: number,
  [min, max]: readonly [number, number],
  set: (value: number) => void,
  spoken?: string,
): TemplateResult {
  return html`<label class="slider">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      aria-valuetext=${spoken ?? nothing}
      .value=${live(String(value))}
      @input=${(event: Event) => set(Number(valueOf(event)))}
    />
  </label>`;
}
