/** Reads a town with its neighbours: `A: B 4, C 1` or `A -> B (4), C (1)`. */
import { roadOf, type RoadEntry } from './entries.js';
import { NUMBER, UNIT } from './lengths.js';
import { hasLink, isName, lengthAtEnd } from './one-road.js';

const HEAD = /^(.{1,60}?) ?(?::|-+>|=>|→)\s*(.+)$/;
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
        .map(([name, length]) => ({ ends: [town, name], length }));
      const road = ways[0] && roadOf(ways[0].ends, ways[0].length, 'neighbours');
      return ways.length > 1 ? { ...road, ways } : road;
    });
  return roads.length && roads.every(Boolean) ? roads : undefined;
}
