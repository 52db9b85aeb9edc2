/** Finds room for the names of towns and the numbers on roads. */
import { range } from '../../core/grid.js';
import { centreOf, inset, type Area, type Point, type Rect } from '../../shell/canvas/draw.js';
import { least, type Atlas } from './logic/atlas.js';
import { apart, apartFromLine } from './logic/geometry.js';

/** What signs keep clear of. */
export interface Ground extends Area {
  /** A town's width. Everything else is in proportion. */
  size: number;
  towns: Point[];
  names: Rect[];
  /** Each runs from the road's `a` to its `b`. */
  roads: Point[][];
}

/** By road. */
export type Signs = ReadonlyMap<number, Rect>;

/** A road has one point more than this. */
export const BENDS = 32;
/** Where along its road a sign stands when there is room, the best first. */
const SIGN_AT = [16, 14, 18, 12, 20, 10, 22, 8, 24];
/** The line around a sign, and a little air. */
const BORDER = 2;
/** How far beside its road a sign may stand, in its own heights. */
const ASIDE = [0, 0.5, -0.5, 1, -1, 1.6, -1.6];

/** On a full map, how near another road may come to a sign: see `doubtAt`. In text sizes. */
const MOST_DOUBT = 0.4;

export const textSize = (size: number): number => Math.max(12, size * 0.2);

/** A pill with room for its text in the widest of the usual typefaces. */
export function pillAt({ x, y }: Point, text: string, size: number, widest = Infinity): Rect {
  const ems = [...text].reduce(
    (sum, letter) =>
      sum + (/[\u2e80-\uffffMW]/.test(letter) ? 1.1 : /\p{Lu}/u.test(letter) ? 0.85 : 0.7),
    0.7,
  );
  const [width, height] = [
    Math.min(widest, textSize(size) * Math.max(1.5, ems)),
    textSize(size) * 1.44,
  ];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlaps(one: Rect, other: Rect): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** The houses of a town. */
export const townBox = ({ x, y }: Point, size: number): Rect => ({
  x: x - size * 0.4,
  y: y - size * 0.35,
  width: size * 0.8,
  height: size * 0.65,
});

/** Each name is under its town, within the board, and narrower where it would meet the next. */
export function placeNames(
  { width }: Area,
  names: readonly string[],
  towns: Point[],
  size: number,
  widest: number,
): Rect[] {
  const pillOf = (town: number, most: number): Rect => {
    const pill = pillAt(
      { x: towns[town].x, y: towns[town].y + size * 0.42 },
      names[town],
      size,
      most,
    );
    return { ...pill, x: Math.max(3, Math.min(width - pill.width - 3, pill.x)) };
  };
  const widths = names.map(() => widest);
  const isInWay = (town: number): boolean => {
    const pill = inset(pillOf(town, widths[town]), -BORDER);
    return towns.some(
      (at, other) =>
        other !== town &&
        (overlaps(pill, pillOf(other, widths[other])) || overlaps(pill, townBox(at, size))),
    );
  };
  for (let most = widest; most > size * 1.2; most -= 4)
    for (const town of range(names.length).filter(isInWay)) widths[town] = most - 4;
  return widths.map((most, town) => pillOf(town, most));
}

function takenBy({ towns, names, size }: Ground): Rect[] {
  return [...towns.map((at) => townBox(at, size)), ...names];
}

function isFree({ width, height }: Ground, pill: Rect, taken: readonly Rect[]): boolean {
  const room = inset(pill, -BORDER);
  const isOnBoard =
    room.x > 0 && room.y > 0 && room.x + room.width < width && room.y + room.height < height;
  return isOnBoard && !taken.some((other) => overlaps(room, other));
}

interface Wish {
  road: number;
  /** The point of the road at which it would like to stand. */
  bend: number;
  /** It may stand beside its road, if there is no room on it. */
  needed: boolean;
}

/** The free place nearest to the wish, and if possible where no other road on show could be meant. */
function placeOne(
  ground: Ground,
  atlas: Atlas,
  wish: Wish,
  taken: readonly Rect[],
  rivals: readonly number[],
  mostDoubt = Infinity,
): Rect | undefined {
  const points = ground.roads[wish.road];
  const [from, to] = [points[0], points[BENDS]];
  const across = (textSize(ground.size) * 1.44) / (apart(from, to) || 1);
  const text = String(atlas.roads[wish.road].length);
  const others = rivals.filter((road) => road !== wish.road).map((road) => ground.roads[road]);
  const doubtAt = (at: Point): number => {
    const gaps = others.flatMap((other) =>
      range(BENDS / 4).map((part) => apartFromLine(at, other[part * 4], other[part * 4 + 4])),
    );
    return Math.max(0, textSize(ground.size) * 1.3 - Math.min(...gaps));
  };
  for (const aside of wish.needed ? ASIDE : ASIDE.slice(0, 1)) {
    const places = points.flatMap(({ x, y }, bend) => {
      const at = {
        x: x + (to.y - from.y) * across * aside,
        y: y - (to.x - from.x) * across * aside,
      };
      const pill = pillAt(at, text, ground.size);
      if (!isFree(ground, pill, taken)) return [];
      const doubt = doubtAt(at);
      return doubt > mostDoubt ? [] : { pill, cost: Math.abs(bend - wish.bend) + 2 * doubt };
    });
    if (places.length) return least(places, ({ cost }) => cost).pill;
  }
  return undefined;
}

/** A sign for every road, each where its road has most room. `fit` is false if some overlap. */
export function placeAll(ground: Ground, atlas: Atlas): { signs: Signs; fit: boolean } {
  const { size, towns, roads } = ground;
  const signs = new Map<number, Rect>();
  roads.forEach((points, road) => {
    const others = atlas.roads.filter((_, other) => other !== road);
    const roomAt = (point: Point): number =>
      Math.min(
        size * 0.4,
        ...towns.map(({ x, y }) => apart(point, { x, y: y + size * 0.1 }) - size * 0.4),
        ...[...signs.values()].map((sign) => apart(point, centreOf(sign)) - size * 0.1),
        ...others.map(({ a, b }) => apartFromLine(point, towns[a], towns[b]) * 1.5),
      );
    const at = least(
      SIGN_AT.map((bend) => points[bend]),
      (point) => -roomAt(point),
    );
    signs.set(road, pillAt(at, String(atlas.roads[road].length), size));
  });
  const all = range(roads.length);
  let fit = true;
  for (const [road, sign] of signs) {
    const taken = [
      ...takenBy(ground),
      ...all.flatMap((other) => (other === road ? [] : (signs.get(other) ?? []))),
    ];
    if (isFree(ground, sign, taken)) continue;
    const moved = placeOne(ground, atlas, { road, bend: BENDS / 2, needed: true }, taken, all);
    signs.set(road, moved ?? sign);
    fit &&= !!moved;
  }
  return { signs, fit };
}

export interface Wanted {
  /** All of this town's roads get signs, towards their far ends, where they have fanned out. */
  town?: number;
  /** So do these. */
  needed: readonly number[];
  /** These do as far as there is room on them, the first first. */
  more: readonly number[];
  /** Roads that stand out, whether they have signs or not. */
  bold: readonly number[];
  /** Flags and badges. */
  marks: readonly Rect[];
}

export function roadsAt({ roads }: Atlas, town?: number): number[] {
  return range(roads.length).filter((road) => roads[road].a === town || roads[road].b === town);
}

/** Just above the town's name. */
function onTown(
  { towns, names, size }: Ground,
  town: number,
  text: string,
  signs: Signs,
): Rect | undefined {
  const pill = pillAt(towns[town], text, size);
  pill.y = names[town].y - pill.height - BORDER;
  const houses = towns.toSpliced(town, 1).map((at) => townBox(at, size));
  return [...houses, ...names, ...signs.values()].some((other) => overlaps(pill, other))
    ? undefined
    : pill;
}

export function placeSome(
  ground: Ground,
  atlas: Atlas,
  { town, needed, more, bold, marks }: Wanted,
): Signs {
  const span = (road: number): number => apart(ground.roads[road][0], ground.roads[road][BENDS]);
  // A short road has the fewest places to choose from.
  const own = roadsAt(atlas, town).sort((one, other) => span(one) - span(other));
  const all = [...new Set([...own, ...needed, ...more])];
  const taken = [...takenBy(ground), ...marks];
  const signs = new Map<number, Rect>();
  const rivals = [...new Set([...all, ...bold])];
  const mostDoubt = textSize(ground.size) * MOST_DOUBT;
  for (const road of all) {
    const { a, b, length } = atlas.roads[road];
    const isOwn = own.includes(road);
    const wish = { road, bend: BENDS * (!isOwn ? 0.5 : a === town ? 0.62 : 0.38), needed: false };
    // With no clear place on its road, a length stands on the town that it leads to.
    const sign =
      placeOne(ground, atlas, wish, taken, rivals, mostDoubt) ??
      (isOwn ? onTown(ground, a === town ? b : a, String(length), signs) : undefined) ??
      (isOwn || needed.includes(road)
        ? placeOne(ground, atlas, { ...wish, needed: true }, taken, rivals)
        : undefined);
    if (!sign) continue;
    signs.set(road, sign);
    taken.push(sign);
  }
  return signs;
}
