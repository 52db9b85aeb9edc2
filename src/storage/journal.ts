/**
 * Changes that the database has not taken when the page closes wait in local storage, which answers
 * at once and has room of its own. The next visit makes them again.
 */
import { unsavedCollections } from './collection.js';
import { newId } from './ids.js';

const PREFIX = 'recess-unsaved:';
const OWN_KEY = PREFIX + newId();

export interface Entry {
  key: [kind: string, id: string];
  before: unknown;
  after: unknown;
  /** When the page closed. */
  at: number;
}

export function store(key: string, entries: Entry[]): void {
  try {
    if (entries.length) localStorage.setItem(key, JSON.stringify(entries));
    else localStorage.removeItem(key);
  } catch {
    // It is blocked or full too. Leaving the page has asked first.
  }
}

export function writeJournal(): void {
  const entries = unsavedCollections().flatMap((collection) =>
    collection.unsaved
      .filter(({ before, after }) => before !== after && !collection.declaration.derived)
      .map(({ id, before, after }) => ({
        key: collection.keyOf(id),
        before,
        after,
        at: Date.now(),
      })),
  );
  store(OWN_KEY, entries);
}

/** For a page that comes back from the browser's history with its changes still in hand. */
export function dropJournal(): void {
  store(OWN_KEY, []);
}

export function journalKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
