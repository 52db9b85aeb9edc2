/** Deleting moves to the bin, from which things come back as they would from a backup. */
import { publish } from './changes.js';
import { publishAll, Rows, saveEverything, type Collection } from './collection.js';
import { newId, reading, STORES, writing, type Writing } from './database.js';
import { otherSide, type Conflict, type Side } from './merge-row.js';
import { mergeInto, type ImportOptions } from './merge.js';
import { takePlayer } from './players/ownership.js';
import { currentPlayer } from './players/scope.js';
import { backupOf, type Backup, type BinEntry, type Item } from './schema.js';
import { succeeding } from './versions.js';
import { BIN, dropEntry } from './emptying.js';

type Label = Pick<BinEntry, 'what' | 'name' | 'player'>;

async function throwAway(tx: Writing, label: Label, content: Backup): Promise<string> {
  const id = newId();
  await tx.objectStore('bin').put({ ...label, id, deleted: Date.now() });
  await tx.objectStore('binned').put(content, id);
  return id;
}

/**
 * Puts every row that `work` deletes into one entry, and gives its id. `work` passes the rows that
 * others share to `include`, since those others may be deleted before this comes back.
 */
export async function deleteToBin(
  label: Label,
  work: (
    rows: Rows,
    include: <T>(collection: Collection<T>, id: string) => Promise<void>,
  ) => Promise<unknown>,
): Promise<string | undefined> {
  await saveEverything();
  const { id, changes } = await writing(STORES, async (tx) => {
    const rows = new Rows(tx);
    const shared: Item[] = [];
    await work(rows, async (collection, id) => {
      const item = await rows.item(collection, id);
      if (item) shared.push(item);
    });
    const byKey = new Map(
      [...shared, ...rows.removed].map((item) => [`${item.kind}|${item.id}`, item]),
    );
    const id = rows.removed.length
      ? await throwAway(tx, label, backupOf([...byKey.values()]))
      : undefined;
    return { id, changes: rows.changes };
  });
  publishAll([...changes, { kind: BIN }]);
  return id;
}

/** For a thing that is one row. */
export function deleteRow<T>(
  collection: Collection<T>,
  id: string,
  what: Label['what'],
  name: string,
): Promise<string | undefined> {
  const player = collection.declaration.owner === 'player' ? currentPlayer() : undefined;
  return deleteToBin({ what, name, player }, (rows) => rows.update(collection, id, () => null));
}

/** With all that is theirs. */
export async function deletePlayer(
  player: string,
  name: string,
  collections: readonly Collection<unknown>[],
): Promise<string> {
  await saveEverything();
  const id = await writing(STORES, async (tx) =>
    throwAway(tx, { what: 'player', name }, await takePlayer(tx, player, collections)),
  );
  publish({});
  return id;
}

/** Gives a row one side of a conflict. A copy that stood beside it goes to the bin. */
export async function settle(conflict: Conflict, side: Side): Promise<void> {
  const { name, sides, standing, copies, player } = conflict;
  await writing(STORES, async (tx) => {
    const store = tx.objectStore('items');
    const { kind, id, name: chosenName, data } = sides[side];
    const chosen = { kind, id, name: chosenName, data, updated: Date.now() };
    await store.put(succeeding(await store.get([kind, id]), chosen));
    if (!copies) return;
    await store.delete([kind, copies[otherSide(standing)].id]);
    await throwAway(tx, { what: 'copy', name, player }, backupOf([copies[otherSide(side)]]));
  });
  publish({ valued: true });
}

/** The device's and this player's, latest first. */
export async function listBin(): Promise<BinEntry[]> {
  const entries = await reading(['bin'], (tx) => tx.objectStore('bin').getAll());
  return entries
    .filter(({ player }) => !player || player === currentPlayer())
    .sort((a, b) => b.deleted - a.deleted);
}

/** An entry that is gone, as after a second tap, brings nothing. */
export async function restore(id: string, options: ImportOptions): Promise<void> {
  await writing(STORES, async (tx) => {
    const content = await tx.objectStore('binned').get(id);
    await dropEntry(tx, id);
    if (content) await mergeInto(tx, content, { ...options, fromHere: true });
  });
  publish({ valued: true });
}
