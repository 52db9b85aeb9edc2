import * as v from 'valibot';
import type { Collection } from './collection.js';
import { journalKeys, store, type Entry } from './journal.js';
import { mergeParts } from './three-way.js';

const entriesShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      key: v.tuple([v.string(), v.string()]),
      before: v.unknown(),
      after: v.unknown(),
      at: v.number(),
    }),
  ),
);

/** Where both changed the same thing, what was stored after the page closed is the later word. */
async function replay(
  collection: Collection<unknown>,
  { key, before, after, at }: Entry,
): Promise<void> {
  const id = collection.idOf(key[1]);
  const stored = (await collection.list(id)).find((row) => row.id === id);
  const overtaken = !!stored && stored.updated > at;
  const redo = (now: unknown): unknown => {
    const [first, second] = (overtaken ? [now, after] : [after, now]).map(
      (side) => side ?? undefined,
    );
    return mergeParts(before ?? undefined, first, second).value ?? null;
  };
  collection.update(id, redo).catch(() => undefined);
}

/** Makes the changes that earlier visits left in the journal. Another player's go on waiting for them. */
export async function replayJournal(collections: readonly Collection<unknown>[]): Promise<void> {
  const ownerOf = ({ key: [kind, id] }: Entry): Collection<unknown> | undefined =>
    collections.find((each) => each.storedKind === kind && each.holds({ kind, id }));
  for (const key of journalKeys()) {
    const { success, output } = v.safeParse(entriesShape, localStorage.getItem(key));
    if (!success) continue;
    for (const entry of output) {
      const collection = ownerOf(entry);
      if (collection) await replay(collection, entry);
    }
    store(
      key,
      output.filter((entry) => !ownerOf(entry)),
    );
  }
}
