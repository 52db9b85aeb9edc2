import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { latestFew } from '../../src/app/play/home/latest.js';

const times = (played: number[], due: number[]): number[] =>
  latestFew([
    ...played.map((updated) => ({ updated, due: false })),
    ...due.map((updated) => ({ updated, due: true })),
  ]).map(({ updated }) => updated);

describe('what the home screen offers to carry on with', () => {
  it('is the latest four', () => assert.deepEqual(times([2, 5, 1, 4, 3], []), [5, 4, 3, 2]));

  it('keeps a lesson that is due, however much was played since', () => {
    assert.deepEqual(times([2, 3, 4, 5, 6], [1]), [6, 5, 4, 1]);
  });

  it('has room for the latest game among many lessons', () => {
    assert.deepEqual(times([8, 9], [1, 2, 3, 4, 5]), [9, 5, 4, 3]);
  });
});
