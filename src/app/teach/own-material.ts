import { mazes } from '../../games/maze-lab/collections.js';
import { LiveQuery } from '../../storage/live.js';
import { decks } from '../../words/collections.js';
import { listDecks } from '../../words/deck-store.js';
import { writeList } from '../../words/write-list.js';

const RETRY_MS = 2000;

/** Something the user made, as the attribute that gives it to a tag. */
export interface Material {
  name: string;
  attribute: string;
  text: string;
}

/** Without pictures and recordings, which would not fit a link. */
async function ownDecks(): Promise<Material[]> {
  const rows = await listDecks();
  return rows.map(({ value }) => ({
    name: value.name,
    attribute: 'words',
    text: writeList(value, false),
  }));
}

async function ownMazes(): Promise<Material[]> {
  const rows = await mazes.list();
  return rows.map(({ value }) => ({ ...value, attribute: 'puzzle' }));
}

async function readMaterial(tag: string): Promise<Material[]> {
  if (tag === 'maze-hunter' || tag === 'maze-lab') return ownMazes();
  return tag === 'talking-words' ? ownDecks() : [];
}

/** What the user has made for one tag. A read that fails is tried again until it works. */
export class OwnMaterial {
  readonly stored: LiveQuery<Material[]>;
  readonly #retries: number;

  constructor(tag: string, changed: () => void) {
    const stored = new LiveQuery([mazes.kind, decks.kind], () => readMaterial(tag), changed);
    this.stored = stored;
    this.#retries = window.setInterval(() => stored.unavailable && stored.refresh(), RETRY_MS);
  }

  close(): void {
    clearInterval(this.#retries);
    this.stored.close();
  }
}
