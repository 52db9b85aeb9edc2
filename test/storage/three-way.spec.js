import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { mergeParts, retyped } from '../../src/storage/three-way.ts';

const items = (ids) => [...ids].map((id) => ({ id }));

describe('merging parts', () => {
  it('keeps one side’s order and the other’s additions and deletions', () => {
    assert.deepEqual(mergeParts(items('abcd'), items('dabc'), items('axbd')), {
      value: items('daxb'),
      clean: true,
    });
  });

  it('keeps what one side deleted and the other changed', () => {
    const changed = [{ id: 'a', text: 'new' }];
    assert.deepEqual(mergeParts(items('a'), [], changed), { value: changed, clean: true });
  });

  it('never mixes the fields of an item that both changed in the same place', () => {
    const task = (size, puzzle, hints) => [{ id: 'a', size, puzzle, hints }];
    assert.deepEqual(mergeParts(task(5, 'p', 1), task(5, 'q', 1), task(9, 'r', 1)), {
      value: task(5, 'q', 1),
      clean: false,
    });
    assert.deepEqual(
      mergeParts(task(5, 'p', 1), task(5, 'p', 0), task(9, 'r', 1)).value,
      task(9, 'r', 0),
    );
  });
});

describe('typing in two tabs', () => {
  it('keeps both insertions, wherever they are', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab\n'), maxLength: 12 });
    const property = fc.property(text, fc.nat(12), fc.nat(12), (before, at, other) => {
      const typed = (place, letter) => before.slice(0, place) + letter + before.slice(place);
      const merged = retyped(before, typed(at, 'X'), typed(other, 'Y'));
      assert.deepEqual([merged.replace(/[XY]/g, ''), merged.length], [before, before.length + 2]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('keeps both versions of a line whose same words were replaced', () => {
    assert.equal(retyped('a\nx = 10\nb', 'a\nx = 25\nb', 'a\nx = 37\nb'), 'a\nx = 37\nx = 25\nb');
  });
});
