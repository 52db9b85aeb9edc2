import type { Collection, Update } from '../../storage/collection.js';
import { LiveRow } from '../../storage/live.js';

export type KeptRow<T> = Pick<LiveRow<T>, 'current' | 'update' | 'close'> & {
  opened: Promise<unknown>;
};

/** A row of `collection` or, with no id, one that lasts only for this visit. */
export function keptRow<T>(
  collection: Collection<T>,
  id: string | undefined,
  changed: () => void,
): KeptRow<T> {
  if (id !== undefined) return new LiveRow(collection, id, changed);
  const row = {
    current: null as T | null,
    opened: Promise.resolve(),
    close: (): void => undefined,
    async update(update: Update<T>): Promise<boolean> {
      row.current = update(row.current);
      changed();
      return true;
    },
  };
  return row;
}
