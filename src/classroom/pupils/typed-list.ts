/** A class's own list, which has names and nothing else: no line of it is a heading or a title. */
import { LIST_MARK } from '../../import/list-marks.js';
import { tidy } from '../../import/table.js';
import { changedSpan } from '../../storage/three-way.js';
import { LIMITS } from '../lesson/limits.js';
import { nameIn } from './list/full-name.js';
import { isInverted, namesAlong } from './list/one-line.js';
import type { Roll } from './roll.js';

const knownNames = ({ pupils, former }: Roll): Set<string> =>
  new Set([...pupils, ...former].map(({ name }) => name));

/** A number or a bullet that still waits for its name. */
const isBareMark = (line: string): boolean => LIST_MARK.exec(`${line} x`)?.[0].trim() === line;

/** A line that is a pupil's name already is that pupil, whatever else it might be read as. */
export function typedNames(list: string, roll: Roll): { names: string[]; tooLong: string[] } {
  const known = knownNames(roll);
  const lines = list.split('\n').map((line) => (known.has(line) ? line : tidy(line)));
  const hasInverted = lines.some((line) => !known.has(line) && isInverted(line));
  const all = lines.flatMap((line) => {
    if (known.has(line)) return line;
    if (!line || isBareMark(line)) return [];
    const along = namesAlong(line);
    // Among names such as "Lee, Ann", "Muñoz Ruiz, José Luis" is one pupil too.
    const isOne = !along || (hasInverted && along.length === 2 && line.includes(','));
    return (isOne ? [line] : along).map((item) => nameIn([item], ['whole']).name || item);
  });
  return {
    names: all.filter((name) => name.length <= LIMITS.name),
    tooLong: all.filter((name) => name.length > LIMITS.name),
  };
}

/** A text that came into the list at one stroke, with what stands before and after it. */
export interface Pasted {
  head: string;
  text: string;
  tail: string;
}

const BETWEEN_CELLS = /[\n,;|@:，；、،]| {2}| - /;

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
  const { insert } = changedSpan(before, after);
  const stroke = insert.trim();
  const isMore = stroke.length > LIMITS.name || (stroke.length > 1 && BETWEEN_CELLS.test(stroke));
  if (!isMore && !insert.includes('\t')) return undefined;
  const known = new Set([...knownNames(roll), ...before.split('\n'), '']);
  if (after.split('\n').every((line) => known.has(line))) return undefined;
  const [head, tail] = [after.slice(0, from), after.slice(to)];
  const fits = from < to && before.startsWith(head) && before.slice(from).endsWith(tail);
  return fits ? { head, text: after.slice(from, to), tail } : { head: '', text: after, tail: '' };
}
