import { LiveQuery } from '../../../storage/live.js';
import { challengeStars } from './stars/collections.js';

/** The best stars for each challenge. With nothing stored, they last for this visit. */
export class Progress {
  readonly #changed: () => void;
  readonly #unstored = new Map<string, number>();
  #stored?: LiveQuery<Map<string, number>>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Undefined while storage has not answered. */
  get stars(): ReadonlyMap<string, number> | undefined {
    return this.#stored && !this.#stored.unavailable ? this.#stored.value : this.#unstored;
  }

  open(stores: boolean): void {
    this.close();
    const read = async (): Promise<Map<string, number>> =>
      new Map((await challengeStars.list()).map(({ id, value }) => [id, value]));
    this.#stored = stores ? new LiveQuery([challengeStars.kind], read, this.#changed) : undefined;
  }

  earn(id: string, stars: number): void {
    const best = (before?: number | null): number => Math.max(before ?? 0, stars);
    this.#unstored.set(id, best(this.#unstored.get(id)));
    // The tag's banner tells of storage that fails.
    if (this.#stored) challengeStars.update(id, best).catch(() => undefined);
  }

  close(): void {
    this.#stored?.close();
  }
}
