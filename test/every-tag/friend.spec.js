import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { folderOf, TAGS } from '../../scripts/catalogue.js';
import { parseOptions } from '../../src/core/options.ts';

describe('“Play a friend”', () => {
  for (const tag of TAGS.filter((tag) => folderOf(tag).startsWith('games/'))) {
    it(`is on ${tag}’s card just if two can play, and starts a game for two`, async () => {
      const { card } = await import(`../../src/games/${tag}/card.ts`);
      if (card.toy) return assert.equal(card.friend, undefined);
      const { rules } = await import(`../../src/games/${tag}/rules.ts`);
      assert.equal(!!card.friend, !!rules.twoPlayers);
      if (card.friend) assert.ok(rules.twoPlayers(parseOptions(rules.options, card.friend)));
    });
  }
});
