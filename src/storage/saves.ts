import { publish, type StoredChange } from './changes.js';
import { keysUnder, reading, writing, type Reading, type Writing } from './database.js';
import { newId } from './ids.js';
import { leavePartingSave, takePartingSave, type PartingSave } from './parting-save.js';
import { scoped } from './players/scope.js';
import { isSaveHead, type Save, type SaveHead, type StoredHead } from './schema.js';

/** Moves are stored this many to a row, so that saving a move costs the same in any game. */
const CHUNK = 256;

/** Throws if the rows are damaged or come from a newer version. */
export function assembleSave(head: unknown, chunks: unknown[]): Save {
  const moves = chunks.flat();
  if (
    !isSaveHead(head) ||
    moves.length !== head.length ||
    !moves.every((move) => typeof move === 'string')
  ) {
    throw new Error('Unreadable save');
  }
  return { ...head, moves };
}

/** Stores a save whose first `unchanged` moves are in the slot already. */
export function putSave(
  tx: Writing,
  slot: string,
  { moves, ...head }: Save & StoredHead,
  unchanged = 0,
): Promise<unknown> {
  const store = tx.objectStore('moves');
  const first = Math.floor(unchanged / CHUNK);
  const writes: (() => Promise<unknown>)[] = [
    () => tx.objectStore('saves').put(head, slot),
    () => store.delete(IDBKeyRange.bound([slot, first], [slot, []])),
  ];
  for (let chunk = first; chunk * CHUNK < moves.length; chunk++) {
    writes.push(() => store.put(moves.slice(chunk * CHUNK, (chunk + 1) * CHUNK), [slot, chunk]));
  }
  // If one throws at once, those already under way must still have their failures handled.
  return Promise.all(writes.map(async (write) => write()));
}

/** Differs after every write of the game, but not when only its clock was stored. */
function stampOf(head?: StoredHead): string {
  return head ? `${head.writer}|${head.revision ?? head.updated}` : '';
}

const keyOf = (tag: string, name: string): string => `${scoped(tag)}|${name}`;

/** In one read, the readable heads of the tag's slots whose names begin with `prefix`. */
export async function saveHeads(tag: string, prefix: string): Promise<SaveHead[]> {
  const first = keyOf(tag, prefix);
  const heads: unknown[] = await reading(['saves'], (tx) =>
    tx.objectStore('saves').getAll(IDBKeyRange.bound(first, `${first}\uffff`)),
  );
  return heads.filter(isSaveHead);
}

/** One autosave slot, as used by one element. Each method may throw `StorageUnavailable`. */
export class SaveSlot {
  readonly tag: string;
  readonly #key: string;
  readonly #writer = newId();
  #revision = 0;
  /** The stamp of what this object last read or wrote. */
  #known?: string;
  /** It has left a parting save, which is out of date if the page comes back and writes. */
  #parted = false;

  constructor(tag: string, name: string) {
    this.tag = tag;
    this.#key = keyOf(tag, name);
  }

  /** Somebody else may have written the slot. */
  isNews({ kind, id, by }: StoredChange): boolean {
    return !kind || (kind === 'save' && id === this.#key && by !== this.#writer);
  }

  /** Without its moves. Null if there is none that can be read. */
  async head(): Promise<SaveHead | null> {
    const head = await reading(['saves'], (tx) => tx.objectStore('saves').get(this.#key));
    return isSaveHead(head) ? head : null;
  }

  /**
   * Passes the save to `open`, unless it is the one that this object knows already. One that is
   * damaged, or that `open` throws on, is moved aside.
   */
  async read<T>(open: (save: Save) => T): Promise<T | 'empty' | 'damaged' | 'unchanged'> {
    const parting = this.#known === undefined && takePartingSave(this.#key);
    // The slot can be read even if it cannot be written.
    if (parting) await this.#finish(parting).catch(() => undefined);
    const [head, chunks] = await reading(['saves', 'moves'], (tx) => this.#rows(tx));
    const known = this.#known;
    this.#known = stampOf(head);
    if (head === undefined) return 'empty';
    if (known === this.#known) return 'unchanged';
    try {
      return open(assembleSave(head, chunks));
    } catch {
      this.#known = known;
      await this.putAside();
      return 'damaged';
    }
  }

  /** Empties the slot, and keeps what it held exactly as it was. */
  async putAside(): Promise<void> {
    const slot = this.#key;
    await writing(['saves', 'moves', 'aside'], async (tx) => {
      const [head, chunks] = await this.#rows(tx);
      if (head === undefined) return;
      await tx.objectStore('aside').put({ slot, head, chunks }, newId());
      await tx.objectStore('saves').delete(slot);
      await tx.objectStore('moves').delete(keysUnder(slot));
    });
    this.#known = '';
  }

  /**
   * False, with nothing written, if the game that `asked` names has changed since this object last
   * saw it. `latest` is called inside the transaction, and gives the save with the number of its
   * moves that are in the slot already.
   */
  async write(asked: string, latest: () => [save: Save, unchanged: number]): Promise<boolean> {
    const mark = { writer: this.#writer, revision: ++this.#revision };
    const stamp = await writing(['saves', 'moves'], async (tx) => {
      const stored = await tx.objectStore('saves').get(this.#key);
      const known = stampOf(stored) === this.#known;
      if (!known && stored?.asked === asked) return undefined;
      const [save, unchanged] = latest();
      await putSave(tx, this.#key, { ...save, ...mark }, known ? unchanged : 0);
      return stampOf({ ...save, ...mark });
    });
    if (!stamp) return false;
    this.#known = stamp;
    if (this.#parted) takePartingSave(this.#key);
    this.#parted = false;
    publish({ kind: 'save', id: this.#key, by: this.#writer });
    return true;
  }

  /** For a page that is being left before its write has ended. */
  part(save: Save): void {
    if (this.#known === undefined) return;
    this.#parted = true;
    leavePartingSave(this.#key, { save, writer: this.#writer, known: this.#known });
  }

  /** Stores how long an attempt has been played, if the slot still holds it. */
  keepTime(attempt: string, time: number): Promise<void> {
    return writing(['saves'], async (tx) => {
      const store = tx.objectStore('saves');
      const head = await store.get(this.#key);
      if (head?.attempt !== attempt || head.time >= time) return;
      const revision = head.revision ?? head.updated;
      await store.put({ ...head, revision, time, updated: Date.now() }, this.#key);
    });
  }

  /** Writes what the last page left, unless somebody else has written since. */
  async #finish({ save, writer, known }: PartingSave): Promise<void> {
    await writing(['saves', 'moves'], async (tx) => {
      const stored = await tx.objectStore('saves').get(this.#key);
      if (stampOf(stored) !== known && stored?.writer !== writer) return;
      await putSave(tx, this.#key, { ...save, writer: this.#writer, revision: ++this.#revision });
    });
    publish({ kind: 'save', id: this.#key, by: this.#writer });
  }

  #rows(tx: Reading | Writing): Promise<[StoredHead | undefined, unknown[]]> {
    return Promise.all([
      tx.objectStore('saves').get(this.#key),
      tx.objectStore('moves').getAll(keysUnder(this.#key)),
    ]);
  }
}
