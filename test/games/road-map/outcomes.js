import assert from 'node:assert/strict';
import { readAtlas, writeAtlas } from '../../../src/games/road-map/logic/list.ts';

export const roadsOf = ({ names, roads }) =>
  roads.map(({ a, b, length }) => `${names[a]}/${names[b]} ${length}`).join(', ');

export function outcome(list) {
  try {
    const atlas = readAtlas(list);
    assert.deepEqual(readAtlas(writeAtlas(atlas)), atlas);
    return roadsOf(atlas);
  } catch (error) {
    return error.message;
  }
}

/** Every list gives these roads, or a refusal that matches. All that do not are reported. */
export function check(cases) {
  const wrong = cases.flatMap(([expected, ...lists]) =>
    lists
      .map((list) => [list, outcome(list)])
      .filter(([, got]) => (expected.test ? !expected.test(got) : got !== expected)),
  );
  assert.deepEqual(wrong, []);
}
