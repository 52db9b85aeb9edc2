import { LiveRow } from '../../../storage/live.js';
import { unsent } from './collections.js';

export const importForm = (deck = 'new'): string => `list:${deck}`;
export const newCardForm = (deck: string): string => `card:${deck}`;

/** Fields whose text is stored as it is typed, so that closing the page loses none of it. */
export class KeptForm<Field extends string> {
  readonly #row: LiveRow<Record<string, string>>;
  /** What was typed in this tab, which another tab's typing must not replace under the cursor. */
  #typed: Partial<Record<Field, string>> = {};

  constructor(id: string, changed: () => void) {
    this.#row = new LiveRow(unsent, id, changed);
  }

  get opened(): Promise<unknown> {
    return this.#row.opened;
  }

  get(field: Field): string | undefined {
    return this.#typed[field] ?? this.#row.current?.[field];
  }

  set(field: Field, text: string): void {
    this.setAll({ [field]: text } as Record<Field, string>);
  }

  /** In one write, for fields that make sense only together. */
  setAll(texts: Partial<Record<Field, string>>): void {
    Object.assign(this.#typed, texts);
    void this.#row.update((fields) => ({ ...fields, ...texts }));
  }

  clear(): void {
    this.#typed = {};
    void this.#row.update(() => null);
  }

  close(): void {
    this.#row.close();
  }
}
