import { levelStars } from '../../../storage/collections.js';
import { bestOfBoth, type LevelStars } from '../../../storage/stars.js';
import { LiveRow } from '../../../storage/live.js';
import { card } from './card.js';

/** The best stars for each challenge, by its id. With nothing stored, they last for this visit. */
export class Progress {
  readonly #changed: () => void;
  #unstored: LevelStars = {};
  #stored?: LiveRow<LevelStars>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Undefined while storage has not answered. */
  get stars(): Readonly<LevelStars> | undefined {
    if (!this.#stored || this.#stored.unavailable) return this.#unstored;
    return this.#stored.value === null ? {} : this.#stored.value;
  }

  open(stores: boolean): void {
    this.close();
    this.#stored = stores ? new LiveRow(levelStars, card.tag, this.#changed) : undefined;
  }

  earn(id: string, stars: number): void {
    const withThese = (before: LevelStars | null): LevelStars =>
      bestOfBoth(before ?? {}, { [id]: stars });
    this.#unstored = withThese(this.#unstored);
    // The tag's banner tells of storage that fails.
    void this.#stored?.update(withThese);
  }

  close(): void {
    this.#stored?.close();
  }
}
