/** Chooses among the ways to read a road, by the towns that the other lines name. */
import { excerpt } from '../../../core/refusal.js';
import { keyOf } from '../logic/names.js';
import { refuse, roadsIn, type Line, type RoadEntry, type Way } from './entries.js';

const NUMBERED = / \d+$/;
/** Each round learns at least one town, and a map has fewer. */
const ROUNDS = 24;

interface Open {
  line: Line;
  road: RoadEntry;
  ways: (Way & { keys: string[] })[];
}

/** `Town 2` is as good as known once `Town 1` is. */
const seriesOf = (key: string): string => key.replace(NUMBERED, ' #');

function best<T>(items: T[], score: (item: T) => number): T[] {
  const top = Math.max(...items.map(score));
  return items.filter((item) => score(item) === top);
}

function ask({ line, road, ways }: Open): void {
  const [first] = ways;
  const other = ways.find(({ length }) => length.number !== first.length.number);
  if (!other) {
    // One hyphen among the spaces is what joins the towns, unless the other lines say otherwise.
    if (road.form === 'link') return void Object.assign(road, { ends: first.ends });
    line.problem = refuse('whichTowns', { line: line.line, value: excerpt(first.ends.join(' ')) });
    return;
  }
  const question = refuse('whichLength', { line: line.line, value: first.length.number });
  Object.assign(road, { ends: first.ends, length: first.length });
  line[first.length.unit === 'km' || first.length.unit === 'mi' ? 'doubt' : 'problem'] = question;
}

export function settle(lines: readonly Line[]): void {
  const known = new Set<string>();
  const learn = (key: string): unknown => known.add(key).add(seriesOf(key));
  let open: Open[] = [];
  for (const line of lines) {
    for (const entry of line.entries ?? []) {
      if (entry.kind !== 'road') learn(keyOf(entry.name));
      else if (!entry.ways) entry.ends.map(keyOf).forEach(learn);
    }
    for (const road of roadsIn(line)) {
      const ways = road.ways?.map((way) => ({ ...way, keys: way.ends.map(keyOf) }));
      if (ways) open.push({ line, road, ways });
    }
  }
  const offers = new Map<string, number>();
  for (const key of open.flatMap(({ ways }) => [...new Set(ways.flatMap(({ keys }) => keys))]))
    offers.set(key, (offers.get(key) ?? 0) + 1);
  const isKnown = (key: string): boolean => known.has(key) || known.has(seriesOf(key));
  // Between bare words, a stray number is more often a slip than part of a name.
  const isLikely = ({ road }: Open, keys: string[]): boolean => {
    const numbered = keys.filter((key) => /(?:^| )\d+(?: |$)/.test(key));
    const isAlike = [/^\d+$/, /^\D+ \d+$/].some((shape) => keys.every((key) => shape.test(key)));
    return road.form !== 'spaces' || isAlike || numbered.every(isKnown) || (keys.every((key) => !key.includes(' ')) && numbered.every((key) => (offers.get(key) ?? 0) > 1));
  };
  const leading = (each: Open, isLate: boolean): Open['ways'] => {
    const likely = each.ways.filter(({ keys }) => isLikely(each, keys));
    const fitting = best(likely, ({ keys }) => keys.filter(isKnown).length);
    if (!isLate || each.road.form !== 'spaces') return fitting;
    return best(fitting, ({ keys }) => Number(keys.every((key) => isKnown(key) || (offers.get(key) ?? 0) > 1)));
  };
  for (const { ways } of open) {
    const [first, ...rest] = ways;
    if (rest.length) first.keys.filter((key) => rest.every(({ keys }) => keys.includes(key))).forEach(learn);
  }
  const take = (isLate: boolean): boolean => {
    const found = open.map((each) => leading(each, isLate));
    open.forEach(({ road }, at) => {
      if (found[at].length !== 1) return;
      Object.assign(road, { ends: found[at][0].ends, length: found[at][0].length, ways: undefined });
      found[at][0].keys.forEach(learn);
    });
    open = open.filter(({ road }) => road.ways);
    return open.length < found.length;
  };
  for (let round = 0; round < ROUNDS; round++) if (!take(false) && !take(true)) break;
  for (const each of open) {
    const ways = leading(each, true);
    if (ways.length) ask({ ...each, ways });
    else each.line.entries = undefined;
  }
}
