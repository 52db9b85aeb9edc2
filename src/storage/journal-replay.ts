import * as v from 'valibot';
import type { Collection } from './collection.js';
import { journalKeys, store, type Entry } from './journal.js';
import { mergeParts } from './three-way.js';

const entriesShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({ key: v.tuple([v.string(), v.string()]), before: v.unknown(), after: v.unknown() }),
  ),
);

/** Makes the changes that earlier visits left in the journal. Another player's changes go on waiting for them. */
export function replayJournal(collections: readonly Collection<unknown>[]): void {
  const replay = ({ key: [kind, id], before, after }: Entry): boolean => {
    const collection = collections.find(
      (each) => each.storedKind === kind && each.holds({ kind, id }),
    );
    const redo = (now: unknown): unknown =>
      mergeParts(before ?? undefined, after ?? undefined, now ?? undefined).value ?? null;
    collection?.update(collection.idOf(id), redo).catch(() => undefined);
    return !!collection;
  };
  for (const key of journalKeys()) {
    const { success, output } = v.safeParse(entriesShape, localStorage.getItem(key));
    if (success)
      store(
        key,
        output.filter((entry) => !replay(entry)),
      );
  }
}
