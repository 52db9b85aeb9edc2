/** Deleting moves to the bin, from which things come back as they would from a backup. */
import { publish } from './changes.js';
import { Rows, saveEverything, type Collection } from './collection.js';
import { STORES, writing, type Writing } from './database.js';
import { newId } from './ids.js';
import { otherSide, type Conflict, type Side } from './merge-row.js';
import { mergeInto, type ImportOptions } from './merge.js';
import { takePlayer } from './players/ownership.js';
import { currentPlayer } from './players/scope.js';
import { backupOf, type Backup, type BinEntry, type Item } from './schema.js';
import { succeeding } from './versions.js';
import { allEntries, BIN, BINNED, dropEntry } from './emptying.js';
import { StorageUnavailable } from './health.js';

type Label = Pick<BinEntry, 'what' | 'name' | 'player'>;

async function throwAway(tx: Writing, label: Label, content: Backup): Promise<string> {
  const id = newId();
  const row = { id, name: '', updated: Date.now() };
  await tx
    .objectStore('items')
    .put({ ...row, kind: BIN, data: { ...label, id, deleted: row.updated } });
  await tx.objectStore('items').put({ ...row, kind: BINNED, data: content });
  return id;
}

/** Storage is so full that even moving something to the bin needs more room than it has. */
export class NoRoomInBin extends StorageUnavailable {
  /** Of what was to be deleted. */
  readonly thing: string;
  readonly deleteForGood: () => Promise<unknown>;

  constructor(cause: unknown, thing: string, deleteForGood: () => Promise<unknown>) {
    super(cause);
    this.thing = thing;
    this.deleteForGood = deleteForGood;
  }
}

/** `take` deletes, and gives what it took unless there was nothing. Gives the entry's id. */
async function moveToBin(
  label: Label,
  take: (tx: Writing) => Promise<Backup | undefined>,
): Promise<string | undefined> {
  const run = async (keeping: boolean): Promise<string | undefined> => {
    const id = await writing(STORES, async (tx) => {
      const content = await take(tx);
      return content && keeping ? throwAway(tx, label, content) : undefined;
    });
    publish({});
    return id;
  };
  await saveEverything();
  return run(true).catch((error: Error) => {
    const isFull = (error.cause as Error | undefined)?.name === 'QuotaExceededError';
    throw isFull ? new NoRoomInBin(error.cause, label.name, () => run(false)) : error;
  });
}

/** Puts a row that stays into the entry too: as it is or, given a `value`, as it is to be once the entry is back. */
type Include = <T>(collection: Collection<T>, id: string, value?: T) => Promise<void>;

/**
 * Puts every row that `work` deletes into one entry, and gives its id. `work` passes the rows that
 * others share to `include`, since those others may be deleted before this comes back.
 */
export function deleteToBin(
  label: Label,
  work: (rows: Rows, include: Include) => Promise<unknown>,
): Promise<string | undefined> {
  return moveToBin(label, async (tx) => {
    const rows = new Rows(tx);
    const shared: Item[] = [];
    await work(rows, async (collection, id, value) => {
      const item = await rows.item(collection, id);
      const next =
        value === undefined
          ? item
          : item && succeeding({ ...item, writer: undefined }, collection.encode(id, value));
      if (next) shared.push(next);
    });
    const byKey = new Map(
      [...shared, ...rows.removed].map((item) => [`${item.kind}|${item.id}`, item]),
    );
    return rows.removed.length ? backupOf([...byKey.values()]) : undefined;
  });
}

/** For a thing that is one row. */
export function deleteRow<T>(
  collection: Collection<T>,
  id: string,
  name: string,
): Promise<string | undefined> {
  const { owner, listing } = collection.declaration;
  const label = {
    what: listing?.what ?? 'copy',
    name,
    player: owner === 'player' ? currentPlayer() : undefined,
  };
  return deleteToBin(label, (rows) => rows.update(collection, id, () => null));
}

/** With all that is theirs. */
export function deletePlayer(
  player: string,
  name: string,
  collections: readonly Collection<unknown>[],
): Promise<string | undefined> {
  return moveToBin({ what: 'player', name }, (tx) => takePlayer(tx, player, collections));
}

/** Gives a row one side of a conflict. A copy that stood beside it goes to the bin. */
export async function settle(conflict: Conflict, side: Side): Promise<void> {
  const { what = 'copy', sides, standing, copies, player, name } = conflict;
  await writing(STORES, async (tx) => {
    const store = tx.objectStore('items');
    const { kind, id, name: chosenName, data } = sides[side];
    const chosen = { kind, id, name: chosenName, data, updated: Date.now() };
    await store.put(succeeding(await store.get([kind, id]), chosen));
    if (!copies) return;
    await store.delete([kind, copies[otherSide(standing)].id]);
    await throwAway(tx, { what, name, player }, backupOf([copies[otherSide(side)]]));
  });
  publish({ valued: true });
}

/** The device's and this player's, latest first. */
export async function listBin(): Promise<BinEntry[]> {
  const entries = await allEntries();
  return entries
    .filter(({ player }) => !player || player === currentPlayer())
    .sort((a, b) => b.deleted - a.deleted);
}

/** An entry that is gone, as after a second tap, brings nothing. Gives what clashed with later work. */
export async function restore(id: string, options: ImportOptions): Promise<Conflict[]> {
  const report = await writing(STORES, async (tx) => {
    const content = (await tx.objectStore('items').get([BINNED, id]))?.data as Backup | undefined;
    await dropEntry(tx, id);
    return content && mergeInto(tx, content, { ...options, fromHere: true });
  });
  publish({ valued: true });
  return report?.conflicts ?? [];
}
