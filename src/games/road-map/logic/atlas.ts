/** Towns and the two-way roads between them. A town or a road is known by its index. */
import { range } from '../../../core/grid.js';

export const LIMITS = { towns: 20, tour: 12, roads: 66, length: 9999, name: 24, text: 20_000 };
/** The sheet that towns are placed on. */
export const SHEET = { width: 100, height: 70 };

export const UNITS = ['km', 'm', 'mi', 'min', 'h'] as const;
export type Unit = (typeof UNITS)[number];

export interface Spot {
  x: number;
  y: number;
}

export interface Road {
  a: number;
  b: number;
  length: number;
}

export interface Atlas {
  names: readonly string[];
  /** Where each town is, if the puzzle says. */
  spots: readonly (Spot | undefined)[];
  roads: readonly Road[];
  start: number;
  goal: number;
  /** That of its lengths, unless they are kilometres. */
  unit?: Unit;
}

export const EMPTY: Atlas = { names: [], spots: [], roads: [], start: 0, goal: -1 };

export function roadBetween({ roads }: Pick<Atlas, 'roads'>, from: number, to: number): number {
  return roads.findIndex(({ a, b }) => (a === from && b === to) || (a === to && b === from));
}

export function neighboursOf(atlas: Atlas, town: number): number[] {
  return range(atlas.names.length).filter((other) => roadBetween(atlas, town, other) >= 0);
}

export function roadsAlong(atlas: Atlas, path: readonly number[]): number[] {
  return path.slice(1).map((town, index) => roadBetween(atlas, path[index], town));
}

export function lengthOf({ roads }: Atlas, chosen: readonly number[]): number {
  return chosen.reduce((sum, road) => sum + roads[road].length, 0);
}

export function joinNames(ends: readonly string[]): string {
  return ends.join(ends.some((name) => /[ -]/.test(name)) ? ' - ' : '-');
}

export function roadName({ names, roads }: Atlas, road: number): string {
  return joinNames([names[roads[road].a], names[roads[road].b]]);
}

/** For each town, a number that it shares with just those towns that these roads join it to. */
export function groupsOf({ names, roads }: Atlas, chosen: readonly number[]): number[] {
  return chosen.reduce((groups, road) => {
    const { a, b } = roads[road];
    return groups.map((group) => (group === groups[b] ? groups[a] : group));
  }, range(names.length));
}

export function countGroups(atlas: Atlas, chosen: readonly number[]): number {
  return new Set(groupsOf(atlas, chosen)).size;
}

/** The shortest distance between every two towns, by Floyd and Warshall's method. */
export function distancesOf({ names, roads }: Pick<Atlas, 'names' | 'roads'>): number[][] {
  const towns = range(names.length);
  const far = towns.map((a) => towns.map((b) => (a === b ? 0 : Infinity)));
  for (const { a, b, length } of roads) far[a][b] = far[b][a] = length;
  for (const via of towns) {
    for (const a of towns)
      for (const b of towns) far[a][b] = Math.min(far[a][b], far[a][via] + far[via][b]);
  }
  return far;
}

/** The first of the items with the lowest cost. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}
