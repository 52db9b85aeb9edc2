/** Brings what earlier releases stored up to date, in the database and in their backups alike. */
import { hash } from '../core/random.js';
import { scoped, unscoped } from './players/scope.js';
import type { Item, SaveHead, Upgrading } from './schema.js';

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

function isAffected(kind: string): boolean {
  const { name } = unscoped(kind);
  return name === 'stars' || Object.hasOwn(STARS, name) || UNFINISHED.includes(name);
}

/** Rows of schema 1, as schema 2 has them. */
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

/** In schema 1, all levels of a game shared one slot, and so did all days. */
export function upgradedSlot(slot: string, head: SaveHead | undefined): string {
  const name = slot.slice(slot.indexOf('|') + 1);
  const own = name === 'journey' ? head?.level : name === 'daily' && head && dayOf(head);
  return own ? `${slot}-${own}` : slot;
}

async function toSchema2(tx: Upgrading): Promise<void> {
  const [items, saves, moves] = [
    tx.objectStore('items'),
    tx.objectStore('saves'),
    tx.objectStore('moves'),
  ];
  const affected: Item[] = [];
  for (const key of await items.getAllKeys()) {
    if (!isAffected(key[0])) continue;
    affected.push((await items.get(key)) as Item);
    await items.delete(key);
  }
  for (const item of upgradedItems(affected)) await items.put(item);
  for (const slot of await saves.getAllKeys()) {
    const head = await saves.get(slot);
    const renamed = upgradedSlot(slot, head);
    if (!head || renamed === slot) continue;
    await saves.put(head, renamed);
    await saves.delete(slot);
    for (const key of await moves.getAllKeys(IDBKeyRange.bound([slot], [slot, []]))) {
      await moves.put((await moves.get(key)) as string[], [renamed, key[1]]);
      await moves.delete(key);
    }
  }
}

/** Step n takes the schema from version n to n + 1. Add to the end; never edit a released step. */
export const MIGRATIONS: ((tx: Upgrading) => unknown)[] = [
  ({ db }) => {
    db.createObjectStore('saves');
    db.createObjectStore('moves');
    db.createObjectStore('aside');
    db.createObjectStore('results', { keyPath: 'id' }).createIndex('byTag', ['tag', 'at']);
    db.createObjectStore('records', { keyPath: ['tag', 'key'] });
    db.createObjectStore('items', { keyPath: ['kind', 'id'] });
  },
  (tx) => {
    tx.db.createObjectStore('bin', { keyPath: 'id' });
    tx.db.createObjectStore('binned');
    return toSchema2(tx);
  },
];
