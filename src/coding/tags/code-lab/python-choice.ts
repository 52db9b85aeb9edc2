import { LiveRow } from '../../../storage/live.js';
import { card } from './card.js';
import { hiddenPython } from './collections.js';

/** Whether the player has hidden the Python. With nothing stored, that lasts for this visit. */
export class PythonChoice {
  readonly #changed: () => void;
  #unstored = false;
  #stored?: LiveRow<boolean>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get hidden(): boolean {
    return this.#stored?.current ?? this.#unstored;
  }

  set hidden(hidden: boolean) {
    this.#unstored = hidden;
    void this.#stored?.update(() => hidden);
    this.#changed();
  }

  /** Resolves once the choice is known, or has been waited for long enough. */
  open(stores: boolean): Promise<unknown> | undefined {
    if (!stores) this.close();
    else this.#stored ??= new LiveRow(hiddenPython, card.tag, this.#changed);
    return this.#stored?.opened;
  }

  close(): void {
    this.#stored?.close();
    this.#stored = undefined;
  }
}
