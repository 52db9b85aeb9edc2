/** Typed rows. Each kind of thing that is stored is declared once, in a `collections.ts`. */
import * as v from 'valibot';
import { publish, type StoredChange } from './changes.js';
import { keysUnder, reading, writing, type Writing } from './database.js';
import { BIN, BINNED } from './emptying.js';
import { newId } from './ids.js';
import type { Declaration } from './declaration.js';
import { scoped, unscoped } from './players/scope.js';
import type { Backup, BinEntry, Item } from './schema.js';
import { isEqual } from './three-way.js';
import { succeeding } from './versions.js';

export interface Row<T> {
  id: string;
  updated: number;
  value: T;
}

/** Null stands for no row, going in and coming out. It may run twice, so it must be pure and not throw. */
export type Update<T> = (value: T | null) => T | null;

/** The collections that hold updates which are not yet stored. */
const waiting = new Set<Collection<unknown>>();

export function unsavedCollections(): Collection<unknown>[] {
  return [...waiting];
}

/** For each game that storage has refused, what tries again. */
export const refusedGames = new Set<() => Promise<void>>();

/** Tries again to store whatever is not yet stored. Resolves when that has worked or failed. */
export function saveEverything(): Promise<unknown> {
  return Promise.allSettled([
    ...[...waiting].map((collection) => collection.save()),
    ...[...refusedGames].map((retry) => retry()),
  ]);
}

/**
 * A read gives the value, or null if there is none, or throws `StorageUnavailable`. It waits as
 * long as storage takes. A row that does not fit the shape reads as null, and is moved aside
 * before anything is written in its place.
 */
export class Collection<T> {
  readonly kind: string;
  readonly declaration: Declaration<T>;
  /** Its last write failed. */
  refused = false;
  readonly #prefix: string;
  /** By id, the updates not yet stored. Reads include them. */
  readonly #unsaved = new Map<string, Update<T>[]>();
  /** By id, the stored value when this page last read or wrote it. */
  readonly #lastSeen = new Map<string, T | null>();
  #saving: Promise<unknown> = Promise.resolve();

  constructor(declaration: Declaration<T>) {
    this.kind = declaration.kind;
    this.declaration = declaration;
    this.#prefix = declaration.area ? `${declaration.area}|` : '';
  }

  /** The name that the rows are under for the player at this page. */
  get storedKind(): string {
    return this.declaration.owner === 'player' ? scoped(this.kind) : this.kind;
  }

  /** The rows that have updates waiting, as far as this page knows them without storage. */
  get unsaved(): { id: string; before: T | null; after: T | null }[] {
    return [...this.#unsaved.keys()].map((id) => {
      const before = this.#lastSeen.get(id) ?? null;
      return { id, before, after: this.withUnsaved(id, before) };
    });
  }

  keyOf(id: string): [kind: string, id: string] {
    return [this.storedKind, this.#prefix + id];
  }

  /** The keys of the rows whose ids begin so. */
  keysFrom(start: string): IDBKeyRange {
    return IDBKeyRange.bound(this.keyOf(start), this.keyOf(`${start}\uffff`));
  }

  /** A row's id, from the one in its key. */
  idOf(stored: string): string {
    return stored.slice(this.#prefix.length);
  }

  /** Whichever player's it is. */
  holds({ kind, id }: Pick<Item, 'kind' | 'id'>): boolean {
    return unscoped(kind).name === this.kind && id.startsWith(this.#prefix);
  }

  async get(id: string): Promise<T | null> {
    await this.#saving;
    const item = await reading(['items'], (tx) => tx.objectStore('items').get(this.keyOf(id)));
    return this.withUnsaved(id, this.#saw(id, this.decode(item)));
  }

  /** Newest first; with `start`, only the rows whose ids begin so. */
  async list(start = ''): Promise<Row<T>[]> {
    await this.#saving;
    const items = await reading(['items'], (tx) =>
      tx.objectStore('items').getAll(this.keysFrom(start)),
    );
    const stored = new Map(items.map((item) => [this.idOf(item.id), item]));
    return this.#withUnsavedIds([...stored.keys()], start)
      .flatMap((id) => {
        const value = this.withUnsaved(id, this.decode(stored.get(id)));
        return value === null ? [] : { id, value, updated: stored.get(id)?.updated ?? Date.now() };
      })
      .sort((a, b) => b.updated - a.updated);
  }

  /** Reads no values. */
  async ids(start = ''): Promise<string[]> {
    await this.#saving;
    const keys = await reading(['items'], (tx) =>
      tx.objectStore('items').getAllKeys(this.keysFrom(start)),
    );
    return this.#withUnsavedIds(
      keys.map(([, id]) => this.idOf(id)),
      start,
    );
  }

  /**
   * Applies `update` to the row as it is in storage, inside one transaction. If that fails, the
   * promise rejects but the update is kept: reads include it, and the next write tries it again.
   */
  update(id: string, update: Update<T>): Promise<void> {
    this.#unsaved.set(id, [...(this.#unsaved.get(id) ?? []), update]);
    for (const other of waiting) if (other.refused) other.save().catch(() => undefined);
    waiting.add(this as Collection<unknown>);
    return this.save();
  }

  /** For a new row, or one that is always replaced whole. */
  put(id: string, value: T): Promise<void> {
    return this.update(id, () => value);
  }

  delete(id: string): Promise<void> {
    return this.update(id, () => null);
  }

  /** One write at a time, each taking all the updates that have gathered. */
  save(): Promise<void> {
    const saved = this.#saving.then(() => this.#write([...this.#unsaved]));
    this.#saving = saved.then(
      () => (this.refused = false),
      () => (this.refused = true),
    );
    return saved;
  }

  /** A value with this visit's unsaved updates applied. */
  withUnsaved(id: string, value: T | null): T | null {
    return (this.#unsaved.get(id) ?? []).reduce((now, update) => update(now), value);
  }

  decode(item: Pick<Item, 'name' | 'data'> | undefined): T | null {
    if (!item) return null;
    const { shape, named } = this.declaration;
    const parsed = v.safeParse(
      shape,
      named ? { ...Object(item.data), name: item.name } : item.data,
    );
    return parsed.success ? parsed.output : null;
  }

  encode(rowId: string, value: T, updated = Date.now()): Item {
    const [kind, id] = this.keyOf(rowId);
    if (!this.declaration.named) return { kind, id, name: '', updated, data: value };
    const { name, ...data } = value as T & { name: string };
    return { kind, id, name, updated, data };
  }

  #withUnsavedIds(ids: string[], start: string): string[] {
    return [
      ...new Set([...ids, ...[...this.#unsaved.keys()].filter((id) => id.startsWith(start))]),
    ];
  }

  #saw(id: string, value: T | null): T | null {
    if (this.declaration.merge !== 'never') this.#lastSeen.set(id, value);
    return value;
  }

  async #write(batch: [id: string, updates: Update<T>[]][]): Promise<void> {
    if (!batch.length) return;
    const written = new Map<string, T | null>();
    const { changes } = await changeRows(async (rows) => {
      for (const [id, updates] of batch) {
        const all: Update<T> = (value) => updates.reduce((now, each) => each(now), value);
        written.set(id, await rows.update(this, id, all));
      }
    });
    for (const [id, updates] of batch) {
      const later = this.#unsaved.get(id)?.slice(updates.length) ?? [];
      if (later.length) this.#unsaved.set(id, later);
      else this.#unsaved.delete(id);
      this.#saw(id, written.get(id) ?? null);
    }
    if (!this.#unsaved.size) waiting.delete(this as Collection<unknown>);
    publishAll(changes);
  }
}

/** The rows of any collections, inside one transaction. Await nothing else between its calls. */
export class Rows {
  readonly changes: StoredChange[] = [];
  /** What was deleted, as it was. */
  readonly removed: Item[] = [];
  readonly #tx: Writing;

  constructor(tx: Writing) {
    this.#tx = tx;
  }

  async get<T>(collection: Collection<T>, id: string): Promise<T | null> {
    return collection.decode(await this.item(collection, id));
  }

  /** The row as it is stored. */
  item<T>(collection: Collection<T>, id: string): Promise<Item | undefined> {
    return this.#tx.objectStore('items').get(collection.keyOf(id));
  }

  /** Reads no values. */
  async ids<T>(collection: Collection<T>): Promise<string[]> {
    const keys = await this.#tx.objectStore('items').getAllKeys(collection.keysFrom(''));
    return keys.map(([, id]) => collection.idOf(id));
  }

  /**
   * Stores a collection's rows, those in the bin too, as its shape reads them now. What the shape
   * drops is then gone from the device, and so is a row's base unless `keepsBase`. It is no change,
   * but without a base two changed copies are a conflict.
   */
  async restate<T>(
    collection: Collection<T>,
    keepsBase: (now: T, base: T) => boolean,
  ): Promise<void> {
    const store = this.#tx.objectStore('items');
    const dataOf = (value: T): unknown => collection.encode('', value).data;
    const restated = (item: Item): Item => {
      const now = collection.holds(item) ? collection.decode(item) : null;
      if (now === null) return item;
      const { base, ...row } = item;
      const then = collection.decode(base);
      const isKept = base && then !== null && keepsBase(now, then);
      return {
        ...row,
        data: dataOf(now),
        ...(isKept && { base: { ...base, data: dataOf(then) } }),
      };
    };
    for (const item of await store.getAll(collection.keysFrom(''))) {
      const now = restated(item);
      if (!isEqual(now, item)) await store.put(now);
    }
    for (const { id, data } of await store.getAll(keysUnder(BIN))) {
      const isOurs = (data as BinEntry).what === collection.declaration.listing?.what;
      const entry = isOurs && (await store.get([BINNED, id]));
      if (!entry) continue;
      const content = entry.data as Backup;
      const items = content.items.map(restated);
      if (!isEqual(items, content.items))
        await store.put({ ...entry, data: { ...content, items } });
    }
  }

  /** Gives the new value. */
  async update<T>(collection: Collection<T>, id: string, update: Update<T>): Promise<T | null> {
    const store = this.#tx.objectStore('items');
    const { kind, incidental } = collection.declaration;
    const item = await this.item(collection, id);
    const before = collection.decode(item);
    const after = update(before);
    if (after === before) return after;
    if (item && before === null) {
      await store.put({ ...item, kind: `aside:${item.kind}`, id: newId() });
    }
    if (after === null) {
      await store.delete(collection.keyOf(id));
      this.removed.push(item as Item);
    } else {
      await store.put(succeeding(item, collection.encode(id, after)));
    }
    this.changes.push({ kind, id, valued: !incidental });
    return after;
  }
}

/** Each piece of news makes its listeners read again, so many rows of a kind are announced once. */
function publishAll(changes: readonly StoredChange[]): void {
  new Map(changes.map((change) => [change.kind, change])).forEach((change) => publish(change));
}

function changeRows(work: (rows: Rows) => Promise<unknown>): Promise<Rows> {
  return writing(['items'], async (tx) => {
    const rows = new Rows(tx);
    await work(rows);
    return rows;
  });
}

/** Changes several rows, all or nothing. Unlike `update`, a failure is not tried again. */
export async function transact(work: (rows: Rows) => Promise<unknown>): Promise<void> {
  publishAll((await changeRows(work)).changes);
}
