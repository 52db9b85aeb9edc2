/** What becomes of a row when a copy of it comes back in a file. */
import { hash } from '../core/random.js';
import type { Collection } from './collection.js';
import type { Listing } from './declaration.js';
import { unscoped } from './players/scope.js';
import type { BinEntry, Item } from './schema.js';
import { isEqual, mergeParts } from './three-way.js';
import { advanced, commonBase, includes, snapshotOf, union, versionOf } from './versions.js';

export type Side = 'device' | 'file';
export const otherSide = (side: Side): Side => (side === 'file' ? 'device' : 'file');

/** Both sides changed the same part of a row. */
export interface Conflict {
  /** Empty for a row that has none. */
  name: string;
  /** The row as each side would have it, with all that did merge. */
  sides: Record<Side, Item>;
  /** The side that the row has now. */
  standing: Side;
  /** When each side last changed it. */
  changed: Record<Side, number>;
  what?: BinEntry['what'];
  /** Each side as a row of its own. The one that is not standing has been stored. */
  copies?: Record<Side, Item>;
  /** Whose it is, unless the device's. */
  player?: string;
}

export interface Merged {
  outcome: 'added' | 'changed' | 'left';
  /** To be stored. */
  row?: Item;
  /** To be stored too, unless an earlier import has. */
  beside?: Item;
  conflict?: Conflict;
}

/** Names the second of two copies. */
type Label = (name: string) => string;

/** The row as it came: the base of whatever is made of it here. */
function arrived(item: Item): Item {
  const { kind, id, name, updated, data, version } = item;
  return { kind, id, name, updated, data, ...(version && { version, arrived: true }) };
}

const contentOf = ({ name, data }: Item): string => JSON.stringify([name, data]);
const markOf = (item: Item): string => hash(contentOf(item)).toString(36);

/** Out of sight, but in every backup. */
const setAside = (item: Item): Item => ({
  ...arrived(item),
  kind: `aside:${item.kind}`,
  id: `${item.id}~${markOf(item)}`,
});

/** The same on both devices, whichever of them imports. */
function isLater(a: Item, b: Item): boolean {
  return a.updated === b.updated ? contentOf(a) > contentOf(b) : a.updated > b.updated;
}

/** Untouched since a conflict made it. Another device may have labelled it in another language. */
const isLabelledCopy = ({ id, version = {} }: Item): boolean => isEqual(version, { [id]: 1 });

function bothChanged<T>(here: Item, file: Item, collection: Collection<T>, label: Label): Merged {
  const { merge, listing, owner, comparable = (value: T) => value } = collection.declaration;
  const read = (item?: Pick<Item, 'name' | 'data'>): T | undefined => {
    const value = collection.decode(item);
    return value === null ? undefined : comparable(value);
  };
  const rowOf = (value: T): Item => ({
    ...collection.encode('', value, Math.max(here.updated, file.updated)),
    ...{ kind: here.kind, id: here.id, base: snapshotOf(file) },
    ...advanced(union(versionOf(here), versionOf(file)), here.writer),
  });
  const settled = (value: T): Merged => ({
    outcome: isEqual(value, read(here)) ? 'left' : 'changed',
    row: rowOf(value),
  });
  const standing: Side = isLater(file, here) ? 'file' : 'device';
  const [later, earlier] = (standing === 'file' ? [file, here] : [here, file]).map(read) as T[];
  if (typeof merge === 'function') return settled(merge(later, earlier));
  if (merge === 'later') return settled(later);

  const base = read(commonBase(here, file));
  const attempt = (first: T, second: T): { value: T; clean: boolean } => {
    // With no common past, a thing's parts cannot be told from those of another.
    const own = collection.declaration.mergeParts;
    const divisible = merge === 'parts' && (own || base !== undefined || !listing);
    const merged = divisible ? (own ?? mergeParts)(base, first, second) : undefined;
    const fits = merged && collection.decode(collection.encode('', merged.value)) !== null;
    return fits ? merged : { value: first, clean: false };
  };
  const { value, clean } = attempt(later, earlier);
  if (clean) return settled(value);

  const other = attempt(earlier, later).value;
  const bySide = (make: (value: T) => Item): Record<Side, Item> =>
    standing === 'file'
      ? { file: make(value), device: make(other) }
      : { device: make(value), file: make(other) };
  // Two devices that both make this copy make the same row.
  const copyOf = ({ nameOf, copy }: Listing<T>, value: T): Item => {
    const id = `${here.id}-${markOf(rowOf(value))}`;
    const row = rowOf(copy(value, label(nameOf(value)), id));
    return arrived({ ...row, id, version: { [id]: 1 } });
  };
  const [sides, copies] = [bySide(rowOf), listing && bySide((each) => copyOf(listing, each))];
  const player = owner === 'player' ? unscoped(here.kind).player : undefined;
  return {
    outcome: 'changed',
    row: sides[standing],
    beside: copies?.[otherSide(standing)] ?? setAside(sides[otherSide(standing)]),
    conflict: {
      name: listing?.nameOf(value) ?? '',
      what: listing?.what,
      changed: { device: here.updated, file: file.updated },
      sides,
      standing,
      copies,
      player,
    },
  };
}

export function mergeRow<T>(
  here: Item | undefined,
  file: Item,
  collection: Collection<T> | undefined,
  label: Label,
): Merged {
  if (!here) return { outcome: 'added', row: arrived(file) };
  const { merge, comparable = (value: T) => value } = collection?.declaration ?? {};
  const [ours, theirs] = [versionOf(here), versionOf(file)];
  const alike = contentOf(here) === contentOf(file);
  // Two copies of one version differ only if they are from before versions, or from a cloned profile.
  const known =
    includes(ours, theirs) && (alike || !includes(theirs, ours) || isLabelledCopy(here));
  if (known || (alike && (!collection || merge === 'never'))) return { outcome: 'left' };
  const [ourValue = null, theirValue = null] = [here, file].map((item) => collection?.decode(item));
  // A row that nothing here understands is not ours to judge, so it is kept whole.
  if (!collection || theirValue === null) return { outcome: 'left', beside: setAside(file) };
  if (ourValue === null) return { outcome: 'added', row: arrived(file), beside: setAside(here) };
  if (merge === 'never') return { outcome: 'left' };
  if (isEqual(comparable(ourValue), comparable(theirValue))) {
    return { outcome: 'left', row: arrived({ ...here, version: union(ours, theirs) }) };
  }
  const newer = includes(theirs, ours) && !includes(ours, theirs);
  return newer
    ? { outcome: 'changed', row: arrived(file) }
    : bothChanged(here, file, collection, label);
}
