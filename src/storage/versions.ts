/** What a row knows of its past: enough to tell "that copy is newer" from "both changed". */
import { newId } from './ids.js';
import type { Item, Snapshot, Version } from './schema.js';

/** A row from a release that kept no versions is known by the moment of its last change. */
export function versionOf({ version, updated }: Item): Version {
  return version ?? { [`~${updated}`]: 1 };
}

/** Every change that `older` has seen is in `newer` too. */
export function includes(newer: Version, older: Version): boolean {
  return Object.entries(older).every(([writer, count]) => (newer[writer] ?? 0) >= count);
}

export function union(a: Version, b: Version): Version {
  const writers = Object.keys({ ...a, ...b });
  return Object.fromEntries(writers.map((each) => [each, Math.max(a[each] ?? 0, b[each] ?? 0)]));
}

/**
 * Counts one more change by this copy of a row. The writer is the copy and not the device: one that
 * was deleted and came back from an old file has not seen what the device changed in between.
 */
export function advanced(version: Version, writer = newId()): Pick<Item, 'version' | 'writer'> {
  return { writer, version: { ...version, [writer]: (version[writer] ?? 0) + 1 } };
}

export function snapshotOf(item: Item): Snapshot {
  return { version: versionOf(item), name: item.name, data: item.data };
}

/** `next` as the successor of `item`, which is the same row before the change. */
export function succeeding(item: Item | undefined, next: Item): Item {
  const counted = advanced(item ? versionOf(item) : {}, item?.writer);
  const base = item && (item.arrived || !item.version) ? snapshotOf(item) : item?.base;
  return { ...next, ...counted, ...(base && { base }) };
}

/** The latest state that both copies are known to come from. */
export function commonBase(a: Item, b: Item): Snapshot | undefined {
  const [first, second] = [a.base, b.base].filter(
    (base) => base && includes(versionOf(a), base.version) && includes(versionOf(b), base.version),
  );
  return first && second && includes(second.version, first.version) ? second : first;
}
