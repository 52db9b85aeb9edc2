/** Reads a town with its neighbours: `A: B 4, C 1` or `A -> B (4), C (1)`. */
import { keyOf } from '../names.js';
import type { RoadEntry, Way } from './entries.js';
import { NUMBER, UNIT } from './lengths.js';
import { lengthAtEnd, roadAmong } from './one-road.js';
import { hasLink, isName } from './pairs.js';

const HEAD = /^(?:[Ff]rom )?(.{1,60}?) ?(?::|-+>|=>|→)\s*(.+)$/;
const TUPLE = new RegExp(String.raw`\(([^,()]{1,60}), ?(${NUMBER})\)`, 'g');
const BETWEEN = new RegExp(
  String.raw`[;|\t]|,(?!\d{3}(?!\d))|(?<=[\d)]|\d ?${UNIT}) (?:and |und )?(?!${UNIT})(?=\p{L})`,
  'iu',
);

const isNumber = (name: string): boolean => /^\d+$/.test(name);

export function neighboursIn(text: string): RoadEntry[] | undefined {
  const [, town, list] = HEAD.exec(text) ?? [];
  if (!town || !isName(town) || hasLink(town)) return undefined;
  const items = list.replace(TUPLE, '$1: $2').replace(/[[\]{}"]|'(?!\p{L})/gu, '');
  const roads = items
    .split(BETWEEN)
    .map((item) => item.trim().replace(/^(?:to|and) /, ''))
    .filter(Boolean)
    .map((item) => {
      const ways = lengthAtEnd(item)
        // In `York-Leeds: 1 420`, the 1 is no neighbour.
        .filter(([name]) => isName(name) && !hasLink(name) && (isNumber(town) || !isNumber(name)))
        .map(([name, length]): Way => ({ ends: [town, name], length, form: 'neighbours' }));
      return roadAmong(ways);
    });
  return roads.length && roads.every((road) => road !== undefined) ? roads : undefined;
}

/**
 * Each town on a line of its own, with a neighbour on each line under it. Gives such lines with
 * their town before them, and the town's own line as `York:`.
 */
export function withHeads(texts: readonly string[]): readonly string[] {
  const items = texts.map((text) => (text.length < 80 ? lengthAtEnd(text)[0]?.[0] : undefined));
  const names = items.filter((name) => name !== undefined);
  const heads = texts.map((text, at) =>
    items[at] === undefined && items[at + 1] !== undefined
      ? /^(?:[Ff]rom )?([^:]{1,60}):?$/.exec(text)?.[1]
      : undefined,
  );
  const keys = new Set(names.map(keyOf));
  // A title is no town's neighbour, and the lines under it have two towns each.
  const isTown = (head: string | undefined, at: number): boolean =>
    !!head && (keys.has(keyOf(head)) || /^from /i.test(texts[at]));
  const single = names.filter((name) => /^[\p{L}\p{M}]+$/u.test(name) && !/^[A-Z]{2}$/.test(name));
  if (single.length * 2 <= names.length || !heads.some(isTown)) return texts;
  let town: string | undefined;
  return texts.map((text, at) => {
    if (items[at] !== undefined)
      return town && !hasLink(items[at]) && !items[at].includes(':') ? `${town}: ${text}` : text;
    town = heads[at];
    return town ? `${town}:` : text;
  });
}
