/** Which player each stored row belongs to, and handing a backup's rows to this device's players. */
import type { Collection } from '../collection.js';
import { keysUnder, type Reading, type Writing } from '../database.js';
import { newId } from '../ids.js';
import { assembleSave } from '../saves.js';
import { backupOf, type Backup, type Item } from '../schema.js';
import { players, type Player } from './collections.js';
import { currentPlayer, FIRST_PLAYER, scoped, unscoped } from './scope.js';

type Collections = readonly Collection<unknown>[];

function ownerOfSlot(slot: string): string {
  return unscoped(slot.split('|')[0]).player;
}

/** Nothing for what belongs to the device. A player's own row is theirs. */
export function ownerOfItem(
  { kind, id }: Pick<Item, 'kind' | 'id'>,
  collections: Collections,
): string | undefined {
  if (kind === players.kind) return id;
  const { player } = unscoped(kind);
  const owner = collections.find((each) => each.holds({ kind, id }))?.declaration.owner;
  return owner === 'player' || player !== FIRST_PLAYER ? player : undefined;
}

function playersIn(items: readonly Item[]): Map<string, Player> {
  const rows = items.filter(({ kind }) => kind === players.kind);
  return new Map(
    rows.flatMap((item) => {
      const player = players.decode(item);
      return player ? [[item.id, player] as const] : [];
    }),
  );
}

/** The first player has finished no game here and made nothing. */
async function isUnused(tx: Writing, collections: Collections): Promise<boolean> {
  const valued = collections.filter(({ declaration }) => {
    return declaration.owner === 'player' && !declaration.incidental;
  });
  const counts = await Promise.all([
    tx.objectStore('results').count(),
    ...valued.map((collection) => tx.objectStore('items').count(collection.keysFrom(''))),
  ]);
  return !counts.some(Boolean);
}

/** By a player's id in the file, their id here. Two people's things are never mixed. */
async function placesFor(
  tx: Writing,
  { items }: Backup,
  collections: Collections,
  fromHere: boolean,
): Promise<Map<string, string>> {
  const here = playersIn(await tx.objectStore('items').getAll(keysUnder(players.kind)));
  const imported = [...playersIn(items)].sort(([, a], [, b]) => a.joined - b.joined);
  const vacant = !here.size && (await isUnused(tx, collections));
  // Whoever has played here without a name must stay on the list, beside the newcomers.
  if (!here.size && !vacant && imported.length) {
    const unnamed = { name: '', avatar: 0, person: newId(), joined: 0 };
    await tx.objectStore('items').put(players.encode(FIRST_PLAYER, unnamed));
  }
  const places = imported.map(([id, { person }], index): [string, string] => {
    const known = [...here].find(([, player]) => player.person === person)?.[0];
    if (!known && fromHere && !here.has(id)) return [id, id];
    return [id, known ?? (vacant && !index ? FIRST_PLAYER : person)];
  });
  // A file that names no player is taken for the things of whoever brings it.
  return new Map(places.length ? places : [[FIRST_PLAYER, currentPlayer()]]);
}

/** The backup with each player's rows under that player's id on this device. */
export async function rehomed(
  tx: Writing,
  backup: Backup,
  collections: Collections,
  fromHere = false,
): Promise<Backup> {
  const places = await placesFor(tx, backup, collections, fromHere);
  const move = (stored: string): string => {
    const { name, player } = unscoped(stored);
    return scoped(name, places.get(player) ?? player);
  };
  const moveSlot = <Row extends { slot: string }>(row: Row): Row => ({
    ...row,
    slot: row.slot.replace(/^[^|]*/, move),
  });
  const moveItem = (item: Item): Item => {
    const owner = ownerOfItem(item, collections);
    if (owner === undefined) return item;
    if (item.kind === players.kind) return { ...item, id: places.get(owner) ?? owner };
    return { ...item, kind: move(item.kind) };
  };
  return {
    saves: backup.saves.map(moveSlot),
    aside: backup.aside.map(moveSlot),
    results: backup.results.map((result) => ({ ...result, tag: move(result.tag) })),
    items: backup.items.map(moveItem),
  };
}

/** The saved games and results of one player, or of all. */
export async function gatherGames(tx: Reading | Writing, player?: string): Promise<Backup> {
  const wanted = (owner: string): boolean => !player || owner === player;
  const games = backupOf([]);
  const results = await tx.objectStore('results').getAll();
  games.results = results.filter(({ tag }) => wanted(unscoped(tag).player));
  for await (const { key, value } of tx.objectStore('aside')) {
    if (wanted(ownerOfSlot(value.slot))) games.aside.push({ id: key, ...value });
  }
  for await (const { key: slot, value } of tx.objectStore('saves')) {
    if (!wanted(ownerOfSlot(slot))) continue;
    const chunks = await tx.objectStore('moves').getAll(keysUnder(slot));
    try {
      const { moves, ...head } = assembleSave({ ...value, writer: undefined }, chunks);
      games.saves.push({ slot, head, moves: [...moves] });
    } catch {
      games.aside.push({ id: slot, slot, head: value ?? null, chunks });
    }
  }
  return games;
}

/** Deletes all that is a player's, and gives it. */
export async function takePlayer(
  tx: Writing,
  player: string,
  collections: Collections,
): Promise<Backup> {
  const taken = await gatherGames(tx, player);
  for (const { slot } of [...taken.saves, ...taken.aside]) {
    await tx.objectStore('saves').delete(slot);
    await tx.objectStore('moves').delete(keysUnder(slot));
  }
  for (const { id } of taken.aside) await tx.objectStore('aside').delete(id);
  await Promise.all(taken.results.map(async ({ id }) => tx.objectStore('results').delete(id)));
  for await (const cursor of tx.objectStore('records')) {
    if (unscoped(cursor.value.tag).player === player) await cursor.delete();
  }
  const items = tx.objectStore('items');
  for (const [kind, id] of await items.getAllKeys()) {
    if (ownerOfItem({ kind, id }, collections) !== player) continue;
    taken.items.push((await items.get([kind, id])) as Item);
    await items.delete([kind, id]);
  }
  return taken;
}
