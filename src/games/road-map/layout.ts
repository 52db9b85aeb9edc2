/** Where a map's towns, roads and signs lie on the board. */
import { clamp, range } from '../../core/grid.js';
import {
  centreOf,
  contains,
  inset,
  type Area,
  type Point,
  type Rect,
} from '../../shell/canvas/draw.js';
import { least, SHEET, type Atlas, type Spot } from './logic/atlas.js';
import { along, apart, apartFromLine } from './logic/geometry.js';
import { isTangled, shownSpots } from './logic/spread.js';
import { BENDS, placeAll, placeNames, type Ground, type Signs } from './signs.js';

/** A dealt map has up to so many roads for each town. It shows all its lengths on any board. */
const SPARSE = 2;
/** So does a map with no more roads than this. */
const FEW = 7;
/** How far a road may bow to get round a town, in towns' widths. */
const BOWS = [0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3, 1.8, -1.8, 2.4, -2.4];

export interface Layout extends Ground {
  /** One for every road. A map that is too full for that has none, and its roads are drawn faintly. */
  signs?: Signs;
  /** The nearest place on the sheet. */
  spotAt(point: Point): Spot;
}

/** A road winds by as much as it is longer than the map's straightest. */
function wind(from: Point, to: Point, detour: number, size: number): Point[] {
  const span = apart(from, to) || 1;
  const waves = 2 * clamp(Math.round((span / (size || 1)) * detour * 0.4), 1, 3);
  const sway = Math.min(size * 0.2, span * 0.05) * clamp(detour * 1.1 - 0.9, 0.25, 1.2);
  return range(BENDS + 1).map((bend) => {
    const share = bend / BENDS;
    const { x, y } = along(from, to, share);
    const aside =
      (sway * Math.sin(share * Math.PI * waves) * Math.sqrt(Math.abs(Math.sin(share * Math.PI)))) /
      span;
    return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
  });
}

/** The least bow that keeps a road on the board and clear of the towns that it only passes. */
function bowed(
  points: Point[],
  passed: Point[],
  size: number,
  { width, height }: Area,
  full: boolean,
): Point[] {
  const [from, to] = [points[0], points[BENDS]];
  // Straight roads side by side need more room to be told apart than winding ones.
  const [enough, ample] = full ? [0.85, 0.9] : [0.5, 0.58];
  const across = size / (apart(from, to) || 1);
  const bowedBy = (bow: number): Point[] =>
    points.map(({ x, y }, bend) => {
      const aside = across * bow * Math.sin((Math.PI * bend) / BENDS);
      return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
    });
  const roomOf = (road: Point[]): number => {
    let room = size * ample;
    for (let bend = 1; bend <= BENDS; bend++) {
      const { x, y } = road[bend];
      if (x < 8 || y < 8 || x > width - 8 || y > height - 8) return -1;
      for (const town of passed)
        room = Math.min(room, apartFromLine(town, road[bend - 1], road[bend]));
    }
    return room;
  };
  if (roomOf(points) >= size * enough) return points;
  return least(
    BOWS.map(bowedBy).map((road) => ({ road, room: roomOf(road) })),
    ({ room }) => -room,
  ).road;
}

/** Whether, on some board, it may have too many roads to show all of their lengths at once. */
export function mayBeFull(atlas: Atlas): boolean {
  const { names, roads } = atlas;
  const isLikeDeal =
    roads.length <= names.length * SPARSE && names.every((name) => name.length === 1);
  return roads.length > FEW && (!isLikeDeal || isTangled(atlas, shownSpots(atlas)));
}

/** The sheet is stretched to the board, up to a point. `crowd` is how many towns to leave room for. */
export function layoutOf(area: Area, atlas: Atlas, crowd = atlas.names.length): Layout {
  if (!mayBeFull(atlas) || !isTangled(atlas, shownSpots(atlas))) {
    const layout = groundOf(area, atlas, crowd, false);
    const { signs, fit } = placeAll(layout, atlas);
    if (fit || !mayBeFull(atlas)) return { ...layout, signs };
  }
  return groundOf(area, atlas, crowd, true);
}

/** On a `full` map the towns are smaller, and the roads do not wind. */
function groundOf(
  { width, height, ratio }: Area,
  atlas: Atlas,
  crowd: number,
  full: boolean,
): Layout {
  const area = { width, height, ratio };
  const tall = Math.min(height, width * 1.3);
  const share = full ? 0.33 : 0.42;
  const size = clamp(Math.sqrt((width * tall) / Math.max(7, crowd)) * share, full ? 26 : 30, 112);
  const margin = size * 0.62 + (full ? 12 : 6);
  const field = inset({ x: 0, y: (height - tall) / 2, width, height: tall }, margin);
  const spots = shownSpots(atlas);
  const towns = spots.map(({ x, y }) => ({
    x: field.x + (field.width * x) / SHEET.width,
    y: field.y + (field.height * y) / SHEET.height,
  }));
  const scales = atlas.roads.map(({ a, b, length }) => length / (apart(spots[a], spots[b]) || 1));
  const roads = atlas.roads.map(({ a, b }, road) => {
    const points = wind(towns[a], towns[b], scales[road] / Math.min(...scales), full ? 0 : size);
    const passed = towns.filter((_, town) => town !== a && town !== b);
    return bowed(points, passed, size, area, full);
  });
  const names = placeNames(area, atlas.names, towns, size, Math.max(size * 1.9, full ? 84 : 0));
  const spotAt = ({ x, y }: Point): Spot => ({
    x: Math.round(clamp((x - field.x) / field.width, 0, 1) * SHEET.width),
    y: Math.round(clamp((y - field.y) / field.height, 0, 1) * SHEET.height),
  });
  return { ...area, size, towns, names, roads, spotAt };
}

export function squareAround({ x, y }: Point, side: number): Rect {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function nearest(gaps: number[], reach: number): number | undefined {
  const gap = Math.min(...gaps);
  return gap <= reach ? gaps.indexOf(gap) : undefined;
}

/** Its name counts as part of it. */
export function townAt({ towns, names, size }: Layout, point: Point): number | undefined {
  return nearest(
    towns.map((at, town) => (contains(names[town], point) ? 0 : apart(at, point))),
    Math.max(22, size * 0.52),
  );
}

/** A road's sign or, if that is not on show, its middle. */
export function signPoint({ roads }: Layout, signs: Signs, road: number): Point {
  const sign = signs.get(road);
  return sign ? centreOf(sign) : roads[road][BENDS / 2];
}

/** The road whose sign is at this point, or near enough for a finger. */
export function signAt(signs: Signs, point: Point, reach: number): number | undefined {
  const gaps = [...signs.values()].map((sign) =>
    contains(sign, point) ? 0 : apart(centreOf(sign), point),
  );
  return [...signs.keys()][nearest(gaps, reach) ?? -1];
}

/** A sign counts before a road that passes it. Only roads that have signs count at all. */
export function roadAt(
  { roads, size, signs: all }: Layout,
  signs: Signs,
  point: Point,
): number | undefined {
  const gaps = roads.map((points, road) =>
    signs.has(road) ? Math.min(...points.map((each) => apart(each, point))) : Infinity,
  );
  return (
    signAt(signs, point, Math.max(all ? 16 : 22, size * 0.22)) ??
    nearest(gaps, Math.max(18, size * 0.25))
  );
}
