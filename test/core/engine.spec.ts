import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Engine } from '../../src/core/engine/engine.js';
import { Match } from '../../src/core/engine/match.js';
import { starLimits } from '../../src/core/engine/stars.js';
import { gameJobs, thinkInPlace } from '../../src/core/jobs.js';
import { parseOptions } from '../../src/core/options.js';
import { Random } from '../../src/core/random.js';
import { rules as bachet } from '../../src/games/bachet-game/rules.js';
import { solver as bachetSolver } from '../../src/games/bachet-game/solver.js';
import { rules as flood } from '../../src/games/flood-it/rules.js';
import { solver as floodSolver } from '../../src/games/flood-it/solver.js';
import { rules as guess } from '../../src/games/guess-number/rules.js';
import { solver as guessSolver } from '../../src/games/guess-number/solver.js';
import { rules as scales } from '../../src/games/sort-scales/rules.js';

const broken = () => {
  throw new Error('Broken');
};

function start(rules, solver, puzzle, options = {}, think = undefined) {
  const heard = { failed: [], ended: 0 };
  const life = new AbortController();
  const match = new Match(rules, puzzle, parseOptions(rules.options, options));
  const engine = new Engine(match, think ?? thinkInPlace(gameJobs(rules, solver)), life.signal, {
    failed: (error) => heard.failed.push(error.message),
    ended: () => void heard.ended++,
  });
  const play = async (...moves) => {
    for (const move of moves) {
      expect(engine.move(move), move).to.equal(true);
      await engine.settle();
    }
    return match;
  };
  return { engine, match, heard, life, play };
}

describe('the engine', () => {
  it('replies, undoes by whole turns, and reports an ending once', async () => {
    const { engine, match, heard, play } = start(bachet, bachetSolver, '7:3', {
      opponent: 'perfect',
    });
    await play('1');
    expect(match.log.history).to.eql(['1', '2']);
    engine.undo();
    expect(match.log.history).to.eql([]);
    engine.redo();
    await play('1');
    await engine.settle();
    expect([match.status, heard.ended, engine.move('1')]).to.eql(['lost', 1, false]);
  });

  for (const [fault, reply] of Object.entries({ throws: broken, 'is illegal': () => '9' })) {
    it(`gives the turn back when a reply ${fault}`, async () => {
      const { match, heard, play } = start(bachet, { reply }, '9:3');
      await play('2');
      expect([match.log.history, match.playersTurn, heard.failed.length]).to.eql([
        ['2', '1'],
        true,
        1,
      ]);
    });
  }

  it('plays on when par throws or a hint is illegal, and counts no hint', async () => {
    const solver = { par: broken, hint: () => ({ move: '7', why: { key: '' } }) };
    const { engine, heard, play } = start(flood, solver, '3x2:121331');
    expect(await engine.hint()).to.equal(undefined);
    expect((await play('2', '3', '1')).outcome()).to.include({ par: null, hints: 0 });
    expect([heard.failed, heard.ended]).to.eql([['Illegal hint: 7', 'Broken'], 1]);
  });

  it('changes nothing once its signal is aborted', async () => {
    const { engine, match, life } = start(bachet, bachetSolver, '20:3');
    engine.move('1');
    const settled = engine.settle();
    life.abort();
    await settled;
    engine.undo();
    expect(match.log.history).to.eql(['1']);
  });

  it('gives fewer stars for more moves, for hints, and for a secret that was known', async () => {
    const stars = async (act) => {
      const game = start(flood, floodSolver, '3x2:121331');
      await act(game);
      return game.match.outcome().stars;
    };
    const followHints = async ({ engine, match, play }) => {
      while (match.status === 'playing') await play((await engine.hint()).move);
    };
    expect([
      await stars(({ play }) => play(...'231')),
      await stars(({ play }) => play(...'2123')),
      await stars(({ play }) => play(...'212123')),
      await stars(async (game) => (await game.play('2'), followHints(game))),
      await stars(followHints),
    ]).to.eql([3, 2, 1, 2, 1]);

    const { engine, match, play } = start(guess, guessSolver, '100:word');
    const secret = String(match.log.state.secret);
    expect((await play(secret)).outcome()).to.include({ stars: 3, seen: false });
    engine.restart();
    expect((await play(secret)).outcome()).to.include({ stars: 1, seen: true });
  });

  it('names what cost a star, and only what held the game back most', async () => {
    const limits = async (act) => {
      const game = start(flood, floodSolver, '3x2:121331');
      await act(game);
      return starLimits(game.match);
    };
    const hinted = (moves) => async (game) => {
      await game.play(moves[0]);
      await game.engine.hint();
      await game.play(...moves.slice(1));
    };
    expect(await limits(({ play }) => play(...'231'))).to.eql([]);
    expect(await limits(({ play }) => play(...'2123'))).to.eql(['par']);
    expect(await limits(hinted('231'))).to.eql(['hints']);
    expect(await limits(hinted('2123'))).to.eql(['par', 'hints']);
    expect(await limits(hinted('212123'))).to.eql(['par']);
  });

  it('takes no star for an undo or a restart that gave nothing away', async () => {
    const { engine, match, play } = start(scales, {}, '3:parcel', { parcels: 3 });
    await play('A@2');
    engine.undo();
    expect(match.movesTried).to.equal(0);
    await play('A@2');
    engine.restart();
    expect([match.undos, match.seen]).to.eql([0, false]);
    await play('A?B');
    engine.undo();
    expect([match.undos, match.seen]).to.eql([1, false]);
    engine.restart();
    expect(match.seen).to.equal(true);
  });

  it('never takes a late reply, whatever is done while the computer thinks', async () => {
    const jobs = gameJobs(bachet, bachetSolver);
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed);
      const waiting = [];
      // It ignores the signal, as a worker that has answered already would.
      const late = (name, args) =>
        new Promise((answer) => waiting.push(() => answer(jobs[name](...args))));
      const { engine, match } = start(bachet, bachetSolver, '60:3', {}, late);
      for (let step = 0; step < 60; step++) {
        const move = () => engine.input(String(random.between(1, 3)));
        const answer = () => waiting.splice(random.below(waiting.length), 1)[0]?.();
        const [undo, redo] = [() => engine.undo(), () => engine.redo()];
        random.pick([move, move, answer, answer, answer, undo, redo])();
        await new Promise(setImmediate);
      }
      const honest = start(bachet, bachetSolver, '60:3');
      for (const move of match.log.history) {
        if (honest.match.computerToMove) expect(await honest.engine.reply()).to.equal(move);
        else honest.engine.move(move);
      }
    }
  });
});
