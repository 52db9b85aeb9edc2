/** Changes to a map that is being drawn. Each gives a new map. */
import { range } from '../../../core/grid.js';
import { shownSpots } from '../logic/spread.js';
import type { Atlas, Spot } from '../logic/atlas.js';
import { apart } from '../logic/geometry.js';

export function hasName({ names }: Atlas, name: string): boolean {
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}

/** While the goal is the newest town, it moves on with each new one. */
export function withTown(atlas: Atlas, spot: Spot): Atlas {
  const { names, goal } = atlas;
  const name = range(26)
    .map((n) => String.fromCharCode(65 + n))
    .find((letter) => !hasName(atlas, letter));
  return {
    ...atlas,
    names: [...names, name as string],
    spots: [...shownSpots(atlas), spot],
    goal: goal === names.length - 1 ? goal + 1 : goal,
  };
}

export function withTownAt(atlas: Atlas, town: number, spot: Spot): Atlas {
  return { ...atlas, spots: shownSpots(atlas).map((old, each) => (each === town ? spot : old)) };
}

export function withoutTown(atlas: Atlas, town: number): Atlas {
  const kept = (_: unknown, each: number): boolean => each !== town;
  const renumbered = (each: number): number => (each > town ? each - 1 : each);
  return {
    ...atlas,
    names: atlas.names.filter(kept),
    spots: shownSpots(atlas).filter(kept),
    roads: atlas.roads
      .filter(({ a, b }) => a !== town && b !== town)
      .map(({ a, b, length }) => ({ a: renumbered(a), b: renumbered(b), length })),
    start: atlas.start === town ? 0 : renumbered(atlas.start),
    goal: atlas.goal === town ? atlas.names.length - 2 : renumbered(atlas.goal),
  };
}

/** Its length starts as about what it looks. */
export function withRoad(atlas: Atlas, a: number, b: number): Atlas {
  const spots = shownSpots(atlas);
  return {
    ...atlas,
    roads: [...atlas.roads, { a, b, length: Math.ceil(apart(spots[a], spots[b]) / 7) || 1 }],
  };
}

export function withLength(atlas: Atlas, road: number, length: number): Atlas {
  return {
    ...atlas,
    roads: atlas.roads.map((old, each) => (each === road ? { ...old, length } : old)),
  };
}
