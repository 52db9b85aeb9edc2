import type { Advice, Solution, Solver } from '../../core/rules.js';
import { phrases } from '../../core/text.js';
import {
  countGroups,
  lengthOf,
  neighboursOf,
  roadBetween,
  roadName,
  roadsAlong,
} from './logic/atlas.js';
import { cheapestTree } from './logic/trees.js';
import { bestWayOn, hereOf, type State } from './rules.js';
import { unitOn } from './logic/units.js';
import type { Text } from '../../compiled/en/road-map.js';

const say = phrases<Text>();

export function bestLine(start: State): Solution {
  const { mode, atlas } = start;
  const way = mode === 'network' ? [] : bestWayOn(start);
  const roads = mode === 'network' ? cheapestTree(atlas) : roadsAlong(atlas, [atlas.start, ...way]);
  const moves =
    mode === 'network'
      ? roads.map((road) => roadName(atlas, road))
      : way.map((town) => atlas.names[town]);
  return { moves, cost: lengthOf(atlas, roads), proven: true };
}

/** `marks` holds the road to build or to take up. */
function networkHint({ atlas, used }: State): Advice {
  const best = cheapestTree(atlas, used);
  const wasted = used.find((road) => !best.includes(road));
  const road = wasted ?? (best.find((each) => !used.includes(each)) as number);
  const move = roadName(atlas, road);
  const closesLoop =
    countGroups(atlas, used) ===
    countGroups(
      atlas,
      used.filter((each) => each !== road),
    );
  const reason = wasted === undefined ? 'build' : closesLoop ? 'loop' : 'dear';
  return { move, marks: [road], why: say(`hint.${reason}`, { road: move }) };
}

/** `marks` holds the road to drive. */
function drivingHint(state: State): Advice {
  const { mode, atlas, path } = state;
  const here = hereOf(state);
  const way = bestWayOn(state);
  const roads = roadsAlong(atlas, [here, ...way]);
  const [a, n, total] = [atlas.names[way[0]], atlas.roads[roads[0]].length, lengthOf(atlas, roads)];
  const advice = { move: a, marks: [roads[0]] };
  if (way.length === 1) return { ...advice, why: say('hint.last', { a }) };
  if (mode === 'trip')
    return {
      ...advice,
      why: say('hint.trip', { unit: unitOn(atlas), a, n, rest: total - n, total }),
    };
  if (new Set(path).size === atlas.names.length)
    return { ...advice, why: say('hint.home', { unit: unitOn(atlas), a, total }) };
  if (path.includes(way[0]))
    return { ...advice, why: say('hint.again', { unit: unitOn(atlas), a, total }) };
  const nearer = neighboursOf(atlas, here).find(
    (town) => !path.includes(town) && atlas.roads[roadBetween(atlas, here, town)].length < n,
  );
  const why =
    nearer === undefined
      ? say('hint.tour', { unit: unitOn(atlas), a, total })
      : say('hint.notNearest', { unit: unitOn(atlas), a, b: atlas.names[nearer], total });
  return { ...advice, why };
}

export const solver: Solver<State> = {
  par: bestLine,
  hint: (state) => (state.mode === 'network' ? networkHint(state) : drivingHint(state)),
};
