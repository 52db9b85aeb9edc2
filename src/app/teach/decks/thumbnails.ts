import { watchChanges } from '../../../storage/changes.js';
import { deckMedia } from '../../../words/collections.js';
import { readMedia } from '../../../words/deck-store.js';

/** The pictures of the cards on show, read when they are first asked for. */
export class Thumbnails {
  readonly close: () => void;
  readonly #urls = new Map<string, string | null>();
  readonly #arrived: () => void;

  constructor(arrived: () => void) {
    this.#arrived = arrived;
    // A picture whose row was missing may still come, with a backup or an Undo.
    this.close = watchChanges(({ kind, id = '' }) => {
      if (kind === deckMedia.kind && this.#urls.has(id)) void this.#read(id);
    });
  }

  get(picture: string): string | undefined {
    if (!this.#urls.has(picture)) {
      this.#urls.set(picture, null);
      void this.#read(picture);
    }
    return this.#urls.get(picture) ?? undefined;
  }

  async #read(picture: string): Promise<void> {
    const url = await readMedia(picture).catch(() => null);
    if (!url) return;
    this.#urls.set(picture, url);
    this.#arrived();
  }
}
