import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as roads from '../../src/games/road-map/api.js';
import * as scales from '../../src/games/sort-scales/api.js';
import { isSearch, MOVES, type State } from '../../src/games/sort-scales/rules.js';
import { advise } from '../../src/games/sort-scales/solver.js';

describe('a journey’s first move', () => {
  it('wins no level of road-map', () => {
    const { rules, journey } = roads;
    for (const { puzzle, options } of journey) {
      const start = rules.start(puzzle, options);
      const after = rules.legalMoves(start).map((move) => rules.play(start, move) ?? start);
      assert.ok(
        after.every((state) => rules.status(state) === 'playing'),
        puzzle,
      );
    }
  });

  it('wins no level of sort-scales, but for a guess at a parcel that nothing points to', () => {
    const { rules, journey } = scales;
    for (const { puzzle, options } of journey) {
      const start = rules.start(puzzle, options);
      const { length } = start.row;
      const obvious = [0, 1, (length - 1) >> 1, length >> 1, length - 1].map(MOVES.test);
      const moves = isSearch(options.mode) ? obvious : rules.legalMoves(start);
      assert.ok(!moves.some((move) => rules.play(start, move)?.won), puzzle);
      let state = start;
      while (!state.won) state = rules.play(state, advise(state).move) as State;
      assert.ok(state.weighings.length >= 2, puzzle);
    }
  });
});
