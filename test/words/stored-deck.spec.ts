import { describe, it } from 'node:test';
import { expect } from 'chai';
import { reverted } from '../../src/app/teach/decks/revert.js';
import { rules } from '../../src/games/talking-words/rules.js';
import { parseOptions } from '../../src/core/options.js';
import { decks } from '../../src/words/collections.js';
import { mergedStandings } from '../../src/words/repetition.js';
import { mediaLength, withCardIds, withMediaIds } from '../../src/words/stored-deck.js';

const PICTURE = 'data:image/png;base64,AAAA';
const deckOf = (cards: string) => ({
  name: 'Pets',
  language: 'de',
  cards: cards.split(' ').map((word) => ({ id: word[0], word, meaning: '?' })),
});

describe('a stored deck', () => {
  it('compares equal before and after its media are split off', () => {
    const data = { language: 'de', cards: [{ word: 'a', meaning: 'b', picture: PICTURE }] };
    const released = decks.decode({ kind: 'deck', id: 'x', name: 'Pets', updated: 1, data })!;
    const split = decks.decode(decks.encode('x', withMediaIds(released)))!;
    expect(mediaLength(split.cards[0].picture!)).to.equal(PICTURE.length);
    expect(JSON.stringify(split)).not.to.contain('data:');
    const [before, after] = [released, split].map(decks.declaration.comparable!);
    expect(JSON.stringify(before)).to.equal(JSON.stringify(after));
  });

  it('gives a card without an id one that no other card has', () => {
    const text = { word: 'a', meaning: 'b' };
    const cards = withCardIds([{ id: '1', ...text }, text, text]);
    expect(cards.map(({ id }) => id)).to.eql(['1', '1.1', '2']);
  });

  it('has one edit undone, and keeps what was changed since', () => {
    for (const [before, after, now, expected] of [
      ['a b c', 'a c', 'a2 c d', 'a2 b c d'],
      ['a b c', 'a c', 'c', 'b c'],
      ['a b', 'a b c', 'a2 b c d', 'a2 b d'],
      ['a b', 'a2 b', 'a2 b2', 'a b2'],
      ['a b', 'a2 b', 'a3 b', 'a3 b'],
      ['a b', 'a2 b', 'b', 'b'],
    ].map((row) => row.map(deckOf))) {
      expect(reverted(now, { before, after })).to.eql(expected);
    }
  });

  it('has a record of its own, as each list has', () => {
    const key = (given) => rules.recordKey!(parseOptions(rules.options, given));
    const keys = [{}, { own: 'x' }, { own: 'y' }, { words: 'a,b' }, { words: 'c,d' }].map(key);
    expect([keys[0], new Set(keys).size]).to.eql(['', 5]);
    expect(key({ own: 'x', words: 'edited,since' })).to.equal(keys[1]);
  });
});

describe('imported progress', () => {
  it('counts the later review of each word', () => {
    const here = { missedLately: [0, 20], old: [1, 11], mine: [1, 5] } as const;
    const imported = { missedLately: [5, 30], old: [2, 14], theirs: [1, 3] } as const;
    expect(mergedStandings(here, imported)).to.eql({ ...here, old: [2, 14], theirs: [1, 3] });
  });
});
