import * as v from 'valibot';
import { LiveRow } from '../../storage/live.js';
import { settings, settingsShape } from './collections.js';

type Values = v.InferOutput<typeof settingsShape>;

const DEFAULTS = v.getFallbacks(settingsShape);

/** The app's settings. They hold for the visit even where nothing can be stored. */
export class Preferences {
  readonly #row: LiveRow<Values>;

  constructor(changed: () => void) {
    this.#row = new LiveRow(settings, 'app', changed);
  }

  get loaded(): Promise<unknown> {
    return this.#row.opened;
  }

  get values(): Values {
    return this.#row.current ?? DEFAULTS;
  }

  set(change: Partial<Values>): void {
    void this.#row.update((values) => ({ ...(values ?? DEFAULTS), ...change }));
  }
}
