/** What is to be seen on a map at one moment. */
import type { Point } from '../../shell/canvas/draw.js';
import { squareAround, type Layout } from './layout.js';
import type { Atlas } from './logic/atlas.js';
import { pillAt, placeSome, type Signs } from './signs.js';

export interface Scene {
  atlas: Atlas;
  /** Roads are tracks until they are built. */
  planned?: boolean;
  /** How many towns to leave room for, where that is not how many there are. */
  crowd?: number;
  /** Roads that are driven or built, those that a search has noted, and those in the spotlight. */
  used?: readonly number[];
  noted?: readonly number[];
  lit?: readonly number[];
  crossed?: readonly number[];
  /** Towns. */
  ringed?: readonly number[];
  ticked?: readonly number[];
  badges?: readonly (string | undefined)[];
  /** On a full map, the town whose roads stand out: by default the ringed one, or the van's. */
  focus?: number;
  van?: number;
  flag?: number;
  home?: number;
  /** The road that grows now, from the town at one end. The van drives it. */
  growing?: { road: number; from: number; at: number; ms: number; again?: boolean };
}

/** Where things stand beside a town, in towns' widths. */
export const BESIDE = {
  flag: [0.4, -0.3],
  tick: [0.36, 0.3],
  highTick: [0.42, 0],
  badge: [-0.2, -0.42],
};

export function beside({ towns, size }: Layout, town: number, [x, y]: number[]): Point {
  return { x: towns[town].x + size * x, y: towns[town].y + size * y };
}

export const focusOf = ({ focus, ringed, van }: Scene): number | undefined =>
  focus ?? ringed?.[0] ?? van;

/** The signs that a full map shows in this scene. */
export function signsFor(layout: Layout, scene: Scene): Signs {
  const { atlas, lit = [], used = [], noted = [], crossed = [], badges = [], flag, home } = scene;
  const { size } = layout;
  const marks = [
    ...[flag, home].flatMap((town) =>
      town === undefined || town < 0
        ? []
        : squareAround(beside(layout, town, BESIDE.flag), size * 0.5),
    ),
    ...badges.flatMap((text, town) =>
      text ? pillAt(beside(layout, town, BESIDE.badge), text, size) : [],
    ),
  ];
  // A search has what it noted on its badges. Prim's method chooses among the shortest.
  const offered = scene.planned
    ? noted.toSorted((a, b) => atlas.roads[a].length - atlas.roads[b].length)
    : [];
  // Of a long row of roads that were skipped, the last few tell the story.
  const more = [...used.toReversed(), ...offered.slice(0, 6), ...crossed.slice(-3)];
  return placeSome(layout, atlas, { town: focusOf(scene), needed: lit, more, bold: used, marks });
}
