import { tidy } from '../../../import/table.js';

/** One visit of the cursor to a field. */
export interface Visit {
  field: string;
  /** What the field held when the typing began. */
  original: string;
  typed: string;
}

/**
 * Text is stored, tidied, at every key. The field that has the cursor goes on showing it as it was
 * typed, or a space could never be typed at the end.
 */
export class Typing {
  #visit?: Visit;

  shown(field: string, stored: string): string {
    return this.#visit?.field === field ? this.#visit.typed : stored;
  }

  /** Gives the visit, and the text to store: for an emptied field, what it held before. */
  input(field: string, stored: string, typed: string): [visit: Visit, text: string] {
    if (this.#visit?.field !== field) this.#visit = { field, original: stored, typed };
    this.#visit.typed = typed;
    return [this.#visit, tidy(typed) || this.#visit.original];
  }

  /** Gives whether the field was left empty. */
  leave(): boolean {
    const emptied = !!this.#visit && !tidy(this.#visit.typed);
    this.#visit = undefined;
    return emptied;
  }
}
