/** Emptying the bin. It is apart from the rest, because the app does it at every start. */
import { publish } from './changes.js';
import { reading, writing, type Writing } from './database.js';

export const BIN_DAYS = 30;
/** The kind of the bin's news. */
export const BIN = 'bin';

export async function dropEntry(tx: Writing, id: string): Promise<void> {
  await tx.objectStore('bin').delete(id);
  await tx.objectStore('binned').delete(id);
}

export async function deleteForGood(ids: readonly string[]): Promise<void> {
  await writing(['bin', 'binned'], (tx) => Promise.all(ids.map((id) => dropEntry(tx, id))));
  publish({ kind: BIN });
}

export async function emptyOldEntries(): Promise<void> {
  const entries = await reading(['bin'], (tx) => tx.objectStore('bin').getAll());
  const old = entries.filter(({ deleted }) => Date.now() - deleted > BIN_DAYS * 86_400_000);
  if (old.length) await deleteForGood(old.map(({ id }) => id));
}
