import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { searchKey } from '../../src/core/search-key.ts';

describe('what a search compares', () => {
  it('is the same for a word and for how a plain keyboard types it', () => {
    for (const [written, typed] of [
      ['l’École', "l'ecole"],
      ["aujourd'hui", 'aujourd´hui'],
      ['Straße', 'STRASSE'],
      ['sœur', 'soeur'],
      ['ёлка', 'елка'],
      ['كِتَاب', 'كتاب'],
      ['ネコ', 'ねこ'],
      ['T‑shirt', 't-shirt'],
    ]) {
      assert.equal(searchKey(written), searchKey(typed));
    }
    assert.equal(searchKey('l’École'), "l'ecole");
  });
});
