import { range } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import type { Caption, Demo } from '../../shell/watch/step-player.js';
import {
  countGroups,
  groupsOf,
  least,
  lengthOf,
  roadBetween,
  roadName,
  roadsAlong,
  type Atlas,
} from './logic/atlas.js';
import { pathTo, search, type SearchName, type SearchStep } from './logic/searches.js';
import { byLength, kruskal, prim, roadsOut, type TreeStep } from './logic/trees.js';
import { bestWayOn, type State } from './rules.js';
import type { MapView } from './view.js';
import { totalName, unitName, unitOn } from './logic/units.js';
import type { Text } from '../../compiled/en/road-map.js';

type T = Translate<Text>;

const SLOWEST_MS = 500;
const SEARCH_LINES = { start: 0, visit: 1, reach: 2, improve: 2, keep: 2, arrive: 3 };

function searchDemo(t: T, view: MapView, atlas: Atlas, name: SearchName): Demo<SearchStep> {
  const { names, goal } = atlas;
  const routeOf = (step: SearchStep): number[] => roadsAlong(atlas, pathTo(step, step.at));
  const says = (step: SearchStep): string => {
    const { did, at, to = at, offer, costs, guesses } = step;
    const [a, b] = [names[at], names[to]];
    const route = routeOf(step);
    if (did === 'start') return t(`${name}.idea`);
    if (did === 'arrive')
      return t(name === 'breadth' ? 'arrive.breadth' : 'arrive', {
        unit: unitOn(atlas),
        n: lengthOf(atlas, route),
        count: route.length,
      });
    if (name === 'breadth')
      return did === 'visit'
        ? t('visit.breadth', { a })
        : t(did === 'reach' ? 'reach.breadth' : 'keep.breadth', { b });
    if (did === 'visit')
      return name === 'astar'
        ? t('visit.astar', { unit: unitOn(atlas), a, n: costs[at], guess: guesses[at] })
        : t('visit', { unit: unitOn(atlas), a, n: costs[at] });
    return t(did, {
      unit: unitOn(atlas),
      a,
      b,
      sum: `${costs[at]} + ${offer - costs[at]} = ${offer}`,
    });
  };
  return {
    id: name,
    title: t(`${name}.title`),
    code: t(`${name}.code`),
    speed: 0,
    steps: () => search(atlas, name),
    caption(step) {
      const { did, at, to, costs, via, guesses, waiting, done } = step;
      const rows = [
        [t('table.town'), ...names],
        [
          name === 'breadth' ? t('table.roads') : unitName(t, atlas),
          ...costs.map((cost) => (cost < Infinity ? cost : '∞')),
        ],
        ...(name === 'astar' ? [[t('table.guess'), ...guesses]] : []),
        [t('table.via'), ...via.map((town) => names[town] ?? '')],
      ];
      return {
        says: says(step),
        line: SEARCH_LINES[did],
        counters: [
          [t('visited'), done.length],
          [t('waiting'), waiting.length],
        ],
        list:
          name === 'breadth'
            ? {
                label: t('queue'),
                items: waiting.map((town) => names[town]),
                length: waiting.length,
              }
            : undefined,
        figures: { rows, lit: to ?? at },
      };
    },
    paint(frame, step) {
      const { did, at, to, costs, via, guesses, done } = step;
      view.paint(frame, {
        atlas,
        flag: goal,
        noted: via.flatMap((from, town) => (from < 0 ? [] : [roadBetween(atlas, from, town)])),
        used: did === 'arrive' ? routeOf(step) : [],
        lit: to === undefined ? [] : [roadBetween(atlas, at, to)],
        ringed: [at],
        ticked: done,
        badges: costs.map((cost, town) =>
          cost === Infinity
            ? undefined
            : name === 'astar'
              ? `${cost}+${guesses[town]}`
              : String(cost),
        ),
      });
    },
    forecast: () => ({
      asks: `${t(`${name}.idea`)} ${t('whichTown')}`,
      choices: names,
      chosen: ({ did, at }) => (did === 'visit' || did === 'arrive' ? at : undefined),
    }),
  };
}

/** For each town that is not joined yet, the shortest road to it from one that is. */
function primTable(t: T, atlas: Atlas, built: readonly number[]): Caption['figures'] {
  const { names, roads, start } = atlas;
  const groups = groupsOf(atlas, built);
  const out = roadsOut(atlas, built);
  const cells = names.map((_, town) => {
    const offers = out.filter((road) => roads[road].a === town || roads[road].b === town);
    if (groups[town] === groups[start] || !offers.length)
      return [groups[town] === groups[start] ? '✓' : '∞', ''];
    const { a, b, length } = roads[least(offers, (road) => roads[road].length)];
    return [length, names[a === town ? b : a]];
  });
  return {
    rows: [
      [t('table.town'), ...names],
      [unitName(t, atlas), ...cells.map(([length]) => length)],
      [t('table.via'), ...cells.map(([, from]) => from)],
    ],
  };
}

function treeDemo(t: T, view: MapView, atlas: Atlas, name: 'prim' | 'kruskal'): Demo<TreeStep> {
  const { names, roads, start } = atlas;
  const triedBy = (road: number): number[] =>
    byLength(atlas).slice(0, byLength(atlas).indexOf(road) + 1);
  const kruskalTable = ({ road, built }: TreeStep): Caption['figures'] => {
    const [order, tried] = [byLength(atlas), triedBy(road)];
    const rows = [
      [t('table.road'), ...order.map((each) => roadName(atlas, each))],
      [unitName(t, atlas), ...order.map((each) => roads[each].length)],
      [
        t('table.built'),
        ...order.map((each) => (built.includes(each) ? '✓' : tried.includes(each) ? '✕' : '')),
      ],
    ];
    return { rows, lit: order.indexOf(road) };
  };
  return {
    id: name,
    title: t(`${name}.title`),
    code: t(`${name}.code`),
    speed: 0,
    *steps() {
      yield { road: -1, built: [] };
      yield* name === 'prim' ? prim(atlas) : kruskal(atlas);
    },
    caption(step) {
      const { road, built } = step;
      const n = lengthOf(atlas, built);
      const over = built.length === names.length - 1;
      const did =
        road < 0
          ? ''
          : t(built.includes(road) ? `${name}.build` : 'kruskal.skip', {
              road: roadName(atlas, road),
            });
      return {
        says: over ? `${did} ${t('joined', { unit: unitOn(atlas), n })}` : did || t(`${name}.idea`),
        line: road < 0 ? 0 : over ? 3 : built.includes(road) ? 2 : 1,
        counters: [
          [totalName(t, atlas), n],
          [t('groups'), countGroups(atlas, built)],
        ],
        figures: name === 'prim' ? primTable(t, atlas, built) : kruskalTable(step),
      };
    },
    paint(frame, { road, built }, at, ms) {
      const earlier = groupsOf(atlas, built.slice(0, -1));
      const { a, b } = roads[road] ?? {};
      view.paint(frame, {
        atlas,
        planned: true,
        used: built,
        home: name === 'prim' ? start : undefined,
        noted: name === 'prim' ? roadsOut(atlas, built) : [],
        lit: road < 0 ? [] : [road],
        crossed: name === 'prim' ? [] : triedBy(road).filter((each) => !built.includes(each)),
        growing: built.includes(road)
          ? { road, from: earlier[b] === earlier[start] ? b : a, at, ms: Math.min(ms, SLOWEST_MS) }
          : undefined,
      });
    },
    forecast: () => ({
      asks: `${t(`${name}.idea`)} ${t('whichRoad')}`,
      choices: range(roads.length).map((road) => roadName(atlas, road)),
      chosen: ({ road, built }) => (built.includes(road) ? road : undefined),
    }),
  };
}

function tourDemo(t: T, view: MapView, start: State): Demo<number[]> {
  const { atlas } = start;
  return {
    id: 'tour',
    title: t('tour.title'),
    code: t('tour.code'),
    speed: 1,
    *steps() {
      const tour = [atlas.start, ...bestWayOn(start)];
      for (const index of tour.keys()) yield tour.slice(0, index + 1);
    },
    caption: (path) => ({
      says: path.map((town) => atlas.names[town]).join(' – '),
      line: path.length > 1 ? 1 : 0,
      counters: [[totalName(t, atlas), lengthOf(atlas, roadsAlong(atlas, path))]],
    }),
    paint(frame, path, at, ms) {
      const used = roadsAlong(atlas, path);
      const growing = used.length
        ? {
            road: used[used.length - 1],
            from: path[path.length - 2],
            at,
            ms: Math.min(ms, SLOWEST_MS),
          }
        : undefined;
      view.paint(frame, {
        atlas,
        used,
        growing,
        van: path.at(-1),
        home: atlas.start,
        ticked: path.slice(1),
      });
    },
  };
}

/** Each game's own algorithm comes first. Lessons name a demo by its place, so the orders are fixed. */
export function demosOf(t: T, view: MapView, start: State): Demo[] {
  const { mode, atlas } = start;
  const searches = (['dijkstra', 'breadth', 'astar'] as const).map((name) =>
    searchDemo(t, view, atlas, name),
  );
  const trees = (['prim', 'kruskal'] as const).map((name) => treeDemo(t, view, atlas, name));
  if (mode === 'network') return [...trees, ...searches];
  return [...(mode === 'tour' ? [tourDemo(t, view, start)] : []), ...searches, ...trees];
}
