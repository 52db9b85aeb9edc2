/** Emptying the bin. It is apart from the rest, because the app does it at every start. */
import { publish } from './changes.js';
import { keysUnder, reading, writing, type Writing } from './database.js';
import type { BinEntry } from './schema.js';

export const BIN_DAYS = 30;
/** The kinds of item that hold the bin: each entry's label, and what is in it. */
export const BIN = 'bin';
export const BINNED = 'binned';

export async function allEntries(): Promise<BinEntry[]> {
  const items = await reading(['items'], (tx) => tx.objectStore('items').getAll(keysUnder(BIN)));
  return items.map(({ data }) => data as BinEntry);
}

export async function dropEntry(tx: Writing, id: string): Promise<void> {
  for (const kind of [BIN, BINNED]) await tx.objectStore('items').delete([kind, id]);
}

export async function deleteForGood(ids: readonly string[]): Promise<void> {
  await writing(['items'], (tx) => Promise.all(ids.map((id) => dropEntry(tx, id))));
  publish({ kind: BIN });
}

export async function emptyOldEntries(): Promise<void> {
  const entries = await allEntries();
  const old = entries.filter(({ deleted }) => Date.now() - deleted > BIN_DAYS * 86_400_000);
  if (old.length) await deleteForGood(old.map(({ id }) => id));
}
