/** What is stored, kept up to date for a page or a tag to show. */
import { watchChanges } from './changes.js';
import type { Collection, Update } from './collection.js';
import { unlessSlow } from './health.js';

/** A read that runs again whenever this tab or another changes one of `kinds`. */
export class LiveQuery<T> {
  /** Undefined until storage has answered: show that as waiting, never as empty. */
  value?: T;
  /** The last read failed. `value` is then as it was before. */
  unavailable = false;
  /** Resolves when storage has answered or failed, or has been waited for long enough. */
  readonly opened: Promise<this>;
  /** Call when the value is no longer on show. */
  readonly close: () => void;
  protected readonly changed: () => void;
  readonly #read: () => Promise<T>;
  #turn = 0;

  constructor(kinds: readonly string[], read: () => Promise<T>, changed: () => void) {
    this.#read = read;
    this.changed = changed;
    const stop = watchChanges(({ kind }) => {
      if (!kind || kinds.includes(kind)) void this.refresh();
    });
    this.close = () => {
      this.#turn++;
      stop();
    };
    this.opened = unlessSlow(this.#load()).then(() => this);
  }

  refresh(): Promise<void> {
    return this.#load();
  }

  async #load(): Promise<void> {
    const turn = ++this.#turn;
    const [outcome] = await Promise.allSettled([this.#read()]);
    // A later read knows more, but this one may be all that the first render has to show.
    if (turn !== this.#turn && this.value !== undefined) return;
    this.unavailable = outcome.status === 'rejected';
    if (outcome.status === 'fulfilled') this.value = outcome.value;
    this.changed();
  }
}

/** One row being edited. An update shows at once, and merges with what other tabs do. */
export class LiveRow<T> extends LiveQuery<T | null> {
  readonly id: string;
  readonly #collection: Collection<T>;

  constructor(collection: Collection<T>, id: string, changed: () => void) {
    super([collection.kind], () => collection.get(id), changed);
    this.id = id;
    this.#collection = collection;
  }

  /** The row or, while storage has not answered, what this visit's updates make of no row. */
  get current(): T | null {
    return this.value === undefined ? this.#collection.withUnsaved(this.id, null) : this.value;
  }

  /** Resolves to whether it was stored. If not, `health()` says so and a later write tries again. */
  update(update: Update<T>): Promise<boolean> {
    if (this.value !== undefined) this.value = update(this.value);
    const stored = this.#collection.update(this.id, update);
    this.changed();
    return stored.then(
      () => true,
      () => false,
    );
  }
}
