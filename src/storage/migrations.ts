/**
 * Brings what earlier releases stored up to date, in the database and in their backups alike. It
 * leaves the database's version alone, so that their open tabs and embed files can go on saving.
 */
import { hash } from '../core/random.js';
import { scoped, unscoped } from './players/scope.js';
import type { Database, Item, SaveHead } from './schema.js';
import { succeeding } from './versions.js';
import { bestOfBoth } from './stars.js';

/** These kinds were each a store of unfinished work, and are now its areas. */
const UNFINISHED = [
  'maze-draft',
  'road-draft',
  'sudoku-typed',
  'deck-typing',
  'task-draft',
  'pasted-codes',
];
/** The level of maze-hunter's journey that each of the expedition's ten became. */
const EXPEDITION = [2, 4, 5, 6, 8, 9, 10, 11, 13, 14];

/** For each kind that held stars: the row of `stars` that takes them, the level, and how many. */
const STARS: Record<string, ((item: Item) => [string, unknown, unknown]) | undefined> = {
  'code-stars': ({ id, data }) => ['code-lab', id, data],
  daily: ({ id, data }) => ['daily', id, data],
  expedition: ({ id }) => ['maze-hunter', EXPEDITION[Number(id) - 1], 1],
};

const OLD_KINDS = [...UNFINISHED, ...Object.keys(STARS)];

/** Rows of formats 1 and 2, as they are kept now. */
export function upgradedItems(items: readonly Item[]): Item[] {
  const rows = new Map<string, Item>();
  const keyOf = ({ kind, id }: Item): string => JSON.stringify([kind, id]);
  const starsFirst = items.toSorted(
    (a, b) => Number(b.kind.startsWith('stars')) - Number(a.kind.startsWith('stars')),
  );
  for (const item of starsFirst) {
    const { name, player } = unscoped(item.kind);
    const [id, level, stars] = (Object.hasOwn(STARS, name) && STARS[name]?.(item)) || [];
    let row = item;
    if (UNFINISHED.includes(name)) {
      row = { ...item, kind: scoped('unfinished', player), id: `${name}|${item.id}` };
    } else if (id && level && [0, 1, 2, 3].includes(stars as number)) {
      row = { kind: scoped('stars', player), id, name: '', updated: 0, data: {} };
      const { data, updated } = rows.get(keyOf(row)) ?? row;
      const best = Math.max(Object(data)[String(level)] ?? 0, stars as number);
      row.data = { ...Object(data), [String(level)]: best };
      row.updated = Math.max(updated, item.updated);
    }
    rows.set(keyOf(row), row);
  }
  return [...rows.values()];
}

/** What a daily puzzle asked for, beside its seed. */
const DAILY_OPTIONS = [[], ['mode=clear'], ['size=6'], ['size=14'], ['start=mixed']];
const DAYS_SEARCHED = 1000;

/** A save holds only a hash of what was asked for, so the day is found by trying. */
function dayOf({ asked, updated }: SaveHead): string | undefined {
  const date = new Date(updated);
  date.setDate(date.getDate() + 2);
  for (let back = 0; back < DAYS_SEARCHED; back++) {
    date.setDate(date.getDate() - 1);
    const seed = [date.getFullYear(), date.getMonth() + 1, date.getDate()].join('-');
    const asks = DAILY_OPTIONS.map((options) => [...options, `seed=${seed}`].sort().join('&'));
    if (asks.some((each) => hash(each).toString(36) === asked)) return seed;
  }
  return undefined;
}

/** In formats 1 and 2, all levels of a game shared one slot, and so did all days. */
export function upgradedSlot(slot: string, head: SaveHead | undefined): string {
  const name = slot.slice(slot.indexOf('|') + 1);
  const own = name === 'journey' ? head?.level : name === 'daily' && head && dayOf(head);
  return own ? `${slot}-${own}` : slot;
}

async function oldKeys(db: Database): Promise<{ keys: [string, string][]; slots: string[] }> {
  const tx = db.transaction(['items', 'saves']);
  const anyPlayers = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [`${kind}@\uffff`]);
  const [slots, keys] = await Promise.all([
    tx.objectStore('saves').getAllKeys(),
    Promise.all(OLD_KINDS.map((kind) => tx.objectStore('items').getAllKeys(anyPlayers(kind)))),
    tx.done,
  ]);
  return {
    keys: keys.flat().filter(([kind]) => OLD_KINDS.includes(unscoped(kind).name)),
    slots: slots.filter((slot) => /^[^|]*\|(journey|daily)$/.test(slot)),
  };
}

async function moveItems(db: Database, keys: [string, string][]): Promise<void> {
  const { store, done } = db.transaction('items', 'readwrite');
  const move = async (): Promise<void> => {
    const old = await Promise.all(keys.map((key) => store.get(key)));
    for (const item of upgradedItems(old.filter((each) => !!each))) {
      const here = await store.get([item.kind, item.id]);
      const isStars = unscoped(item.kind).name === 'stars';
      const data = isStars ? bestOfBoth(Object(here?.data), Object(item.data)) : item.data;
      if (isStars || !here || here.updated < item.updated)
        await store.put(here ? succeeding(here, { ...item, data }) : item);
    }
    for (const key of keys) await store.delete(key);
  };
  await Promise.all([move(), done]);
}

async function moveSave(db: Database, slot: string): Promise<void> {
  const tx = db.transaction(['saves', 'moves'], 'readwrite');
  const [saves, moves] = [tx.objectStore('saves'), tx.objectStore('moves')];
  const chunksOf = (name: string): IDBKeyRange => IDBKeyRange.bound([name], [name, []]);
  const move = async (): Promise<void> => {
    const head = await saves.get(slot);
    const renamed = upgradedSlot(slot, head);
    if (!head || renamed === slot) return;
    if (((await saves.get(renamed))?.updated ?? 0) < head.updated) {
      await saves.put(head, renamed);
      await moves.delete(chunksOf(renamed));
      for (const [n, chunk] of (await moves.getAll(chunksOf(slot))).entries())
        await moves.put(chunk, [renamed, n]);
    }
    await saves.delete(slot);
    await moves.delete(chunksOf(slot));
  };
  await Promise.all([move(), tx.done]);
}

/** At every connection, since an earlier release may have written since the last. */
export async function upgradeRows(db: Database): Promise<void> {
  const { keys, slots } = await oldKeys(db);
  if (keys.length) await moveItems(db, keys);
  for (const slot of slots) await moveSave(db, slot);
}
