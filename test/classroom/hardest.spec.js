import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { hardestOf } from '../../src/classroom/marks/hardest.ts';

const rates = (...means) => means.map((mean) => ({ mean, total: 4 }));

describe('the hardest task', () => {
  it('is each that shares the lowest rate, if another was easier', () => {
    assert.deepEqual(hardestOf(rates(0.5, 1, 0.5, 0.75)), [0, 2]);
  });

  it('is none where all that are marked have one rate', () => {
    for (const all of [rates(0.5, 0.5), rates(0), rates(0.1 + 0.2, 0.3), []]) {
      assert.deepEqual(hardestOf(all), []);
    }
    assert.deepEqual(hardestOf([...rates(0.5, 0.5), { mean: 1, total: 0 }]), []);
  });
});
