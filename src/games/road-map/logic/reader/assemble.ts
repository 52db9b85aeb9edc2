/** Puts what the lines say together as a map. */
import { range } from '../../../../core/grid.js';
import { excerpt } from '../../../../core/refusal.js';
import {
  distancesOf,
  least,
  LIMITS,
  roadBetween,
  SHEET,
  type Atlas,
  type Road,
  type Spot,
} from '../atlas.js';
import { alphabetical, keyOf, tidyName } from '../names.js';
import { namesIn, refuse, type Entry, type Line, type Unit } from './entries.js';
import { measure } from './lengths.js';

type Placed = Entry & { line: number };

/** By key, each town's name as it is first spelled, or as the list's own key gives it. */
function spellingsOf(entries: readonly Placed[]): Map<string, string> {
  const spellings = new Map<string, string>();
  const given = new Map(
    entries.flatMap((entry) => (entry.kind === 'name' ? [[keyOf(entry.short), entry.name]] : [])),
  );
  for (const entry of entries.filter(({ kind }) => kind === 'road' || kind === 'spot')) {
    for (const written of namesIn(entry)) {
      const value = given.get(keyOf(written)) ?? written;
      const name = tidyName(value);
      if (!name || name.length > LIMITS.name)
        throw refuse('badName', { line: entry.line, value: excerpt(value), max: LIMITS.name });
      for (const key of [keyOf(written), keyOf(name)])
        if (!spellings.has(key)) spellings.set(key, name);
    }
  }
  return spellings;
}

/** `unit` is that of the lengths that name none. */
export function assemble(lines: readonly Line[], unit?: Unit): Atlas {
  const entries = lines.flatMap(({ line, entries = [] }) =>
    entries.map((entry): Placed => ({ ...entry, line })),
  );
  const units = entries.filter((entry) => entry.kind === 'unit');
  const stated = units.at(0)?.unit;
  const odd = units.find((entry) => entry.unit !== stated);
  if (odd) throw refuse('mixedUnits', { line: odd.line, value: odd.unit, other: units[0].unit });
  const spellings = spellingsOf(entries);
  const inOrder = [...new Set(spellings.values())];
  if (inOrder.length > LIMITS.towns) throw refuse('tooManyTowns', { max: LIMITS.towns });
  const names = inOrder.toSorted(alphabetical);
  const townOf = (name: string): number => names.indexOf(spellings.get(keyOf(name)) ?? '');
  const listed = entries.filter((entry) => entry.kind === 'road');
  const lengths = measure(
    listed.map(({ line, length }) => ({ ...length, line, unit: length.unit ?? stated ?? unit })),
  );
  const roads: Road[] = [];
  listed.forEach(({ line, ends }, at) => {
    const [a, b] = ends.map(townOf).sort((one, other) => one - other);
    const length = lengths.values[at];
    const twin = roads[roadBetween({ roads }, a, b)];
    if (a === b) throw refuse('loopRoad', { line, a: names[a] });
    if (twin && twin.length !== length)
      throw refuse('twoLengths', { line, a: names[a], b: names[b] });
    if (!twin) roads.push({ a, b, length });
  });
  if (roads.length > LIMITS.roads) throw refuse('tooManyRoads', { max: LIMITS.roads });
  roads.sort((one, other) => one.a - other.a || one.b - other.b);
  const spots: (Spot | undefined)[] = names.map(() => undefined);
  const trip = { start: Math.max(0, names.indexOf(inOrder[0])), goal: -1 };
  for (const entry of entries) {
    const { line } = entry;
    if (entry.kind === 'spot') {
      if (entry.x > SHEET.width || entry.y > SHEET.height)
        throw refuse('offSheet', { line, ...SHEET });
      spots[townOf(entry.name)] = { x: entry.x, y: entry.y };
    } else if (entry.kind === 'start' || entry.kind === 'goal') {
      // The name may end a sentence.
      trip[entry.kind] = Math.max(townOf(entry.name), townOf(entry.name.replace(/\.$/, '')));
      if (trip[entry.kind] < 0) throw refuse('noSuchTown', { line, value: excerpt(entry.name) });
    }
  }
  const far = distancesOf({ names, roads })[trip.start];
  const goal = trip.goal < 0 && far ? least(range(names.length), (town) => -far[town]) : trip.goal;
  const atlas = { names, spots, roads, start: trip.start, goal };
  return lengths.unit && lengths.unit !== 'km' ? { ...atlas, unit: lengths.unit } : atlas;
}
