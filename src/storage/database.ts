import { openDB, type IDBPTransaction, type StoreNames } from 'idb';
import { monitored } from './health.js';
import { upgradeRows } from './migrations.js';
import type { Database, Schema } from './schema.js';

const DATABASE_NAME = 'recess';

/** Step n takes the schema from version n to n + 1. Add to the end; never edit a released step. */
const MIGRATIONS: ((db: Database) => void)[] = [
  (db) => {
    db.createObjectStore('saves');
    db.createObjectStore('moves');
    db.createObjectStore('aside');
    db.createObjectStore('results', { keyPath: 'id' }).createIndex('byTag', ['tag', 'at']);
    db.createObjectStore('records', { keyPath: ['tag', 'key'] });
    db.createObjectStore('items', { keyPath: ['kind', 'id'] });
  },
];

let connection: Promise<Database> | undefined;

async function connect(): Promise<Database> {
  const db: Database = await openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade: (fresh, from) => MIGRATIONS.slice(from).forEach((step) => step(fresh)),
    // A newer tab wants to upgrade: let go, so that it does not hang.
    blocking: () => {
      db.close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  // On a full disk the old rows stay as they are, until a later visit.
  await upgradeRows(db).catch(() => undefined);
  return db;
}

export function database(): Promise<Database> {
  return (connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw new DOMException(String(error), 'UnknownError');
  }));
}

type Stores = StoreNames<Schema>[];
export const STORES: Stores = ['saves', 'moves', 'aside', 'results', 'records', 'items'];
export type Reading = IDBPTransaction<Schema, Stores, 'readonly'>;
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** One transaction that only reads. Throws `StorageUnavailable`. */
export function reading<T>(stores: Stores, work: (tx: Reading) => Promise<T>): Promise<T> {
  return monitored('read', async () => {
    const tx: Reading = (await database()).transaction(stores);
    tx.done.catch(() => undefined);
    return work(tx);
  });
}

/** One transaction, all or nothing. Throws `StorageUnavailable`, or whatever `work` throws. */
export function writing<T>(stores: Stores, work: (tx: Writing) => Promise<T>): Promise<T> {
  return monitored('write', async () => {
    const tx: Writing = (await database()).transaction(stores, 'readwrite');
    const { done } = tx;
    done.catch(() => undefined);
    try {
      const result = await work(tx);
      await done;
      return result;
    } catch (error) {
      abandon(tx);
      throw error;
    }
  });
}

/** A failed request ends its transaction; an error thrown between requests does not. */
function abandon(tx: Writing): void {
  try {
    tx.abort();
  } catch {
    // It has ended already.
  }
}

/** Every compound key that begins with `first`. Arrays sort after all other keys. */
export function keysUnder(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
