/** Tells a table that is pasted into a class's list from names that are typed there. */
import { LIMITS } from '../../../classroom/lesson/limits.js';
import type { Roll } from '../../../classroom/pupils/roll.js';
import type { Around } from '../../../classroom/pupils/school-class.js';
import { knownNames } from '../../../classroom/pupils/typed-list.js';
import { changedSpan } from '../../../storage/three-way.js';

/** A text that came into the list at one stroke, with what stands before and after it. */
export interface Pasted extends Around {
  text: string;
}

/** A separator, or a date or a long number after a name. */
const BETWEEN_CELLS = /[\n,;|@:：，；、،]| {2}| [-–] | [(+]?\p{Nd}[\p{Nd}/. -]{3}/u;

const repeatsIn = (list: string): number => {
  const lines = list.split('\n').filter(Boolean);
  return lines.length - new Set(lines).size;
};

/**
 * What an edit brought in that may hold more than names, and must be read before it is stored.
 * Nothing if it was typing. `from` and `to` are where in `after` the browser says that it went.
 */
export function pastedIn(
  before: string,
  after: string,
  [from, to]: [number, number],
  roll: Roll,
): Pasted | undefined {
  const [head, tail] = [after.slice(0, from), after.slice(to)];
  const fits = from < to && before.startsWith(head) && before.slice(from).endsWith(tail);
  // A list that is pasted over one much like it changes less than it brings.
  const insert = fits ? after.slice(from, to) : changedSpan(before, after).insert;
  // A keyboard may put in a word and the comma after it at one stroke.
  const stroke = insert.trim().replace(/^[,;，；、،]\s*|[,;，；、،]$/g, '');
  const isMore = stroke.length > LIMITS.name || (stroke.length > 1 && BETWEEN_CELLS.test(stroke));
  if (!isMore && !insert.includes('\t')) return undefined;
  const known = new Set([...knownNames(roll), ...before.split('\n'), '']);
  const isReordered = after.split('\n').every((line) => known.has(line));
  if (isReordered && repeatsIn(after) <= repeatsIn(before)) return undefined;
  return fits ? { head, text: insert, tail } : { head: '', text: after, tail: '' };
}
