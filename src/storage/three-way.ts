/** Joins two changed copies of a value, given the one that both come from. */
import { diff3Merge } from 'node-diff3';

type Fields = Record<string, unknown>;
type Identified = Fields & { id: string };

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is Identified[] =>
  Array.isArray(value) && value.every((each) => isFields(each) && typeof each.id === 'string');
const keysOf = (...all: Fields[]): string[] => Object.keys(Object.assign({}, ...all));

/** For plain data. The order of fields makes no difference. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((each, index) => isEqual(each, b[index]));
  }
  return isFields(a) && isFields(b)
    ? keysOf(a, b).every((key) => isEqual(a[key], b[key]))
    : a === b;
}

function linesMerged(
  base: string,
  first: string,
  second: string,
): ReturnType<typeof diff3Merge<string>> {
  return diff3Merge(first.split('\n'), base.split('\n'), second.split('\n'));
}

/** In the order of the copy that was rearranged, with the other's new items where it put them. */
function orderOf(base: string[], first: string[], second: string[]): string[] {
  const unmoved = isEqual(
    first.filter((id) => base.includes(id)),
    base.filter((id) => first.includes(id)),
  );
  const [order, other] = unmoved ? [[...second], first] : [[...first], second];
  const placed = new Set(order);
  for (const [index, id] of other.entries()) {
    if (!placed.has(id)) order.splice(order.indexOf(other[index - 1]) + 1, 0, id);
  }
  return order;
}

class ThreeWay {
  conflicts = 0;

  /** Undefined stands for a field or an item that is not there. */
  merge(base: unknown, first: unknown, second: unknown): unknown {
    if (isEqual(first, second) || isEqual(base, second)) return first;
    if (isEqual(base, first)) return second;
    // What one side deleted and the other changed stays.
    if (first === undefined || second === undefined) return first ?? second;
    if (isList(first) && isList(second)) return this.#list(isList(base) ? base : [], first, second);
    if (isFields(first) && isFields(second)) {
      return this.#fields(isFields(base) ? base : {}, first, second);
    }
    if ([base, first, second].every((each) => typeof each === 'string')) {
      const regions = linesMerged(base as string, first as string, second as string);
      if (regions.every(({ ok }) => ok)) return regions.flatMap(({ ok }) => ok).join('\n');
    }
    this.conflicts++;
    return first;
  }

  #fields(base: Fields, first: Fields, second: Fields): Fields {
    const fields = keysOf(first, second).map((key) => [
      key,
      this.merge(base[key], first[key], second[key]),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }

  #list(...lists: [base: Identified[], first: Identified[], second: Identified[]]): unknown[] {
    const [base, first, second] = lists.map((list) => new Map(list.map((item) => [item.id, item])));
    return orderOf([...base.keys()], [...first.keys()], [...second.keys()]).flatMap((id) => {
      const before = this.conflicts;
      const item = this.merge(base.get(id), first.get(id), second.get(id));
      // An item's fields belong together, so one that does not merge is taken whole.
      return (this.conflicts === before ? item : first.get(id)) ?? [];
    });
  }
}

/**
 * Fields merge by name, lists by their items' ids and text by lines. Where both changed the same
 * thing, `first` has its way, and the result is not `clean`.
 */
export function mergeParts<T>(
  base: T | undefined,
  first: T,
  second: T,
): { value: T; clean: boolean } {
  const merging = new ThreeWay();
  const value = merging.merge(base, first, second) as T;
  return { value, clean: !merging.conflicts };
}

/** The one stretch of `before` that must be replaced to make `after`. */
export function changedSpan(
  before: string,
  after: string,
): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/**
 * Makes the edit that turned `before` into `after` in `now`, which another tab may have typed in
 * meanwhile. Where both changed the same words, both versions of the line stay.
 */
export function retyped(before: string, after: string, now: string): string {
  if (now === before) return after;
  if (after === before) return now;
  const [ours, theirs] = [changedSpan(before, after), changedSpan(before, now)];
  if (theirs.to <= ours.from || ours.to <= theirs.from) {
    const shift = theirs.to <= ours.from ? now.length - before.length : 0;
    return now.slice(0, ours.from + shift) + ours.insert + now.slice(ours.to + shift);
  }
  return linesMerged(before, now, after)
    .flatMap(({ ok = [], conflict }) => (conflict ? [...conflict.a, ...conflict.b] : ok))
    .join('\n');
}
