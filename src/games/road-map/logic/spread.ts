/** Where towns are drawn. A tangled map that gives no places is spread out to make room for its roads. */
import { clamp, range } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import { spotsOf } from './arrange.js';
import { distancesOf, least, LIMITS, SHEET, type Atlas, type Spot } from './atlas.js';
import { apart, apartFromLine, crosses } from './geometry.js';

/** With so many crossings, the eye no longer follows a road to its number. */
const TANGLE = { crossings: 6, perRoad: 0.4 };
const NUDGES = 1500;

/** On a phone, the names of towns that are nearer than this would meet. */
const CRAMPED = 17;

const spread = new WeakMap<Atlas, readonly Spot[]>();

export function isTangled({ roads }: Atlas, spots: readonly Spot[]): boolean {
  const crossings = roads.flatMap(({ a, b }, road) =>
    roads
      .slice(0, road)
      .filter((other) => crosses(spots[a], spots[b], spots[other.a], spots[other.b])),
  );
  return crossings.length >= Math.max(TANGLE.crossings, roads.length * TANGLE.perRoad);
}

/** A short round of all towns, found by turning stretches of it about while that helps. */
function shortRound(atlas: Atlas): number[] {
  const far = distancesOf(atlas).map((row) =>
    row.map((n) => Math.min(n, LIMITS.length * LIMITS.towns)),
  );
  const round = range(far.length);
  for (let isBetter = true; isBetter;) {
    isBetter = false;
    for (let from = 1; from < round.length; from++) {
      for (let to = from + 1; to < round.length; to++) {
        const [a, b, c, d] = [from - 1, from, to, to + 1].map((at) => round[at % round.length]);
        if (far[a][c] + far[b][d] >= far[a][b] + far[c][d]) continue;
        round.splice(from, to + 1 - from, ...round.slice(from, to + 1).reverse());
        isBetter = true;
      }
    }
  }
  return round;
}

/** No road between two towns of a ring meets a third. Near towns are side by side. */
function ring(atlas: Atlas): Spot[] {
  const round = shortRound(atlas);
  return round.map((_, town) => {
    const turn = (round.indexOf(town) - round.indexOf(atlas.start)) / round.length;
    return {
      x: Math.round((SHEET.width / 2) * (1 - Math.cos(2 * Math.PI * turn))),
      y: Math.round((SHEET.height / 2) * (1 - Math.sin(2 * Math.PI * turn))),
    };
  });
}

/** How much one town and its roads are in the way of the others. */
function crowding({ roads }: Atlas, spots: readonly Spot[], town: number): number {
  const lack = (room: number, wanted: number): number => Math.max(0, 1 - room / wanted);
  const room = 88 / Math.sqrt(spots.length);
  let sum = 0;
  spots.forEach((spot, other) => {
    if (other !== town) sum += 160 * lack(apart(spot, spots[town]), room * 1.15) ** 2;
  });
  for (const { a, b } of roads) {
    const inWay = (spot: Spot): number => 3 * lack(apartFromLine(spot, spots[a], spots[b]), 8);
    if (a !== town && b !== town) sum += inWay(spots[town]);
    else {
      sum += apart(spots[a], spots[b]) / 40;
      for (const other of roads)
        if (crosses(spots[a], spots[b], spots[other.a], spots[other.b])) sum += 0.2;
      spots.forEach((spot, other) => (sum += other === a || other === b ? 0 : inWay(spot)));
    }
  }
  return sum;
}

/** Moves one town at a time, by ever shorter steps, wherever it is less in the way. */
function loosened(atlas: Atlas): Spot[] {
  const random = new Random('spread');
  const spots = [...spotsOf(atlas)];
  const free = range(spots.length).filter((town) => !atlas.spots[town]);
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    const town = random.pick(free);
    const step = Math.ceil(40 * (1 - nudge / NUDGES) ** 2) + 2;
    const shift = (value: number, size: number): number =>
      clamp(value + random.between(-step, step), 0, size);
    const moved = { x: shift(spots[town].x, SHEET.width), y: shift(spots[town].y, SHEET.height) };
    spots[town] = least([spots[town], moved], (spot) =>
      crowding(atlas, spots.with(town, spot), town),
    );
  }
  return spots;
}

function spreadOut(atlas: Atlas): readonly Spot[] {
  const spots = spotsOf(atlas);
  const isCramped = spots.some((spot, town) =>
    spots.slice(0, town).some((other) => apart(spot, other) < CRAMPED),
  );
  if (!isTangled(atlas, spots)) return isCramped ? loosened(atlas) : spots;
  return spots.length <= LIMITS.tour && !atlas.spots.some(Boolean) ? ring(atlas) : loosened(atlas);
}

/** Only for the picture. A* goes by `spotsOf`, since lessons are marked by its guesses. */
export function shownSpots(atlas: Atlas): readonly Spot[] {
  if (atlas.spots.every((spot) => spot !== undefined)) return atlas.spots;
  if (!spread.has(atlas)) spread.set(atlas, spreadOut(atlas));
  return spread.get(atlas) as readonly Spot[];
}
