import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { journey } from '../../../src/games/road-map/api.ts';
import { layoutOf } from '../../../src/games/road-map/layout.ts';
import { apart } from '../../../src/games/road-map/logic/geometry.ts';
import { readAtlas } from '../../../src/games/road-map/logic/list.ts';
import { overlaps, roadsAt, townBox } from '../../../src/games/road-map/signs.ts';
import { signsFor } from '../../../src/games/road-map/scene.ts';
import { centreOf } from '../../../src/shell/canvas/draw.ts';
import { fullMap } from './full-maps.js';

const BOARDS = [
  { width: 344, height: 360, ratio: 1 },
  { width: 950, height: 570, ratio: 1 },
];
const SIZES = [
  [5, 10],
  [6, 15],
  [8, 14],
  [8, 28],
  [12, 30],
  [12, 66],
  [16, 40],
  [20, 30],
  [20, 66],
];

/** What is wrong with the picture while each town in turn has the van. */
function faultsOf(atlas, board) {
  const layout = layoutOf(board, atlas);
  const { towns, names, roads, size } = layout;
  const faults = [];
  const meets = (pill, others) => others.some((other) => other !== pill && overlaps(pill, other));
  const houses = towns.map((at) => townBox(at, size));
  towns.forEach((at, van) => {
    const signs = layout.signs ?? signsFor(layout, { atlas, van, flag: atlas.goal });
    const own = roadsAt(atlas, van);
    const pills = [...signs.values()];
    const passes = (points, road) =>
      !own.includes(road) && points.some((each) => apart(each, at) < size * 0.35);
    if (own.some((road) => !signs.has(road))) faults.push('a length is missing');
    // A length may stand on the town that its road leads to.
    const farTown = (road) => atlas.roads[road].a + atlas.roads[road].b - van;
    const isOnTown = ([road, pill]) =>
      !layout.signs && own.includes(road) && overlaps(pill, houses[farTown(road)]);
    const inWay = (sign) =>
      houses.filter((_, town) => !isOnTown(sign) || town !== farTown(sign[0]));
    const isMisleading = ([road, pill]) =>
      own.some(
        (other) =>
          other !== road &&
          roads[other].some((each) => apart(each, centreOf(pill)) < pill.height / 2),
      );
    if (!layout.signs && [...signs].some((sign) => !isOnTown(sign) && isMisleading(sign)))
      faults.push('a length is on another road');
    if ([...signs].some((sign) => meets(sign[1], [...pills, ...names, ...inWay(sign)])))
      faults.push('signs overlap');
    if (meets(names[van], [...names, ...houses.toSpliced(van, 1)])) faults.push('names overlap');
    if (roads.some(passes)) faults.push('a road runs through a town');
  });
  return [...new Set(faults)];
}

describe('the picture of a map', () => {
  it('has no label on another or on a town, and no road through a town', () => {
    const faults = SIZES.flatMap(([towns, roads]) =>
      [false, true].flatMap((nearest) => {
        const atlas = readAtlas(fullMap(towns, roads, { nearest }));
        return BOARDS.flatMap((board) =>
          faultsOf(atlas, board).map((fault) => `${towns}, ${roads} at ${board.width}: ${fault}`),
        );
      }),
    );
    assert.deepEqual(faults, []);
  });

  it('shows every length of a level at once, and only some of a full table', () => {
    for (const board of BOARDS) {
      for (const atlas of journey.map(({ puzzle }) => readAtlas(puzzle)))
        assert.equal(layoutOf(board, atlas).signs.size, atlas.roads.length);
      assert.equal(layoutOf(board, readAtlas(fullMap(8, 28))).signs, undefined);
    }
  });
});
