/** Everything stored: writing it out, and erasing it. */
import { BackupWriter, type OnProgress } from './backup-file.js';
import { publish } from './changes.js';
import { saveEverything, unsavedCollections, type Collection } from './collection.js';
import { reading, STORES, writing, type Reading } from './database.js';
import { gatherGames, ownerOfItem } from './players/ownership.js';
import type { Item } from './schema.js';
import { succeeding } from './versions.js';
import { BIN, BINNED } from './emptying.js';

export interface ExportOptions {
  collections: readonly Collection<unknown>[];
  /** Only this player's things. */
  player?: string;
  onProgress?: OnProgress;
}

const keyOf = ({ kind, id }: Item): string => JSON.stringify([kind, id]);

/** By key, the rows as they will be once storage takes what it has refused. Null for a deletion. */
async function unsavedItems(tx: Reading): Promise<Map<string, Item | null>> {
  const items = new Map<string, Item | null>();
  for (const collection of unsavedCollections()) {
    for (const { id } of collection.unsaved) {
      const stored = await tx.objectStore('items').get(collection.keyOf(id));
      const value = collection.withUnsaved(id, collection.decode(stored));
      // It is a copy of its own, since the stored one has not counted this change.
      const before = stored && { ...stored, writer: undefined };
      const item = value === null ? null : succeeding(before, collection.encode(id, value));
      items.set(JSON.stringify(collection.keyOf(id)), item);
    }
  }
  return items;
}

/** It includes what could not be stored yet, and leaves out the bin. */
export async function writeBackup({
  collections,
  player,
  onProgress,
}: ExportOptions): Promise<Blob> {
  const wanted = (item: Item): boolean =>
    ![BIN, BINNED].includes(item.kind) &&
    !collections.some((each) => each.declaration.derived && each.holds(item)) &&
    (!player || ownerOfItem(item, collections) === player);
  await saveEverything();
  return reading(STORES, async (tx) => {
    const file = new BackupWriter();
    const items = tx.objectStore('items');
    const [total, unsaved] = [await items.count(), await unsavedItems(tx)];
    let done = 0;
    file.addAll(await gatherGames(tx, player));
    for await (const { value } of items) {
      if (wanted(value) && !unsaved.has(keyOf(value))) file.add('items', value);
      onProgress?.(++done / total);
    }
    for (const item of unsaved.values()) if (item && wanted(item)) file.add('items', item);
    return file.finish();
  });
}

/** A backup of some rows alone: those of each collection whose ids are listed with it. */
export async function writeRows(parts: [Collection<unknown>, ids: string[]][]): Promise<Blob> {
  await saveEverything();
  return reading(['items'], async (tx) => {
    const file = new BackupWriter();
    const unsaved = await unsavedItems(tx);
    for (const key of parts.flatMap(([collection, ids]) => ids.map((id) => collection.keyOf(id)))) {
      const waiting = unsaved.get(JSON.stringify(key));
      const item = waiting === undefined ? await tx.objectStore('items').get(key) : waiting;
      if (item) file.add('items', item);
    }
    return file.finish();
  });
}

export async function eraseEverything(): Promise<void> {
  await writing(STORES, (tx) => Promise.all(STORES.map((name) => tx.objectStore(name).clear())));
  publish({});
}
