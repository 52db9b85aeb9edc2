import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Match } from '../../../src/core/engine/match.js';
import { range } from '../../../src/core/grid.js';
import { parseOptions } from '../../../src/core/options.js';
import { Random } from '../../../src/core/random.js';
import { rules, type Options, type State } from '../../../src/games/snake-game/api.js';
import { snakesOf } from '../../../src/games/snake-game/logic/field.js';

const two = (more = {}): Options => parseOptions(rules.options, { opponent: 'human', ...more });
const deal = (options: Options, random: Random): State =>
  rules.start(rules.deal(options, random) as string, options);

function ending(puzzle: string, move: string, walls = 'solid'): string {
  const state = rules.play(rules.start(puzzle, two({ walls })), move) as State;
  return [rules.status(state), ...snakesOf(state).map(({ crash }) => crash ?? '-')].join(' ');
}

/** A second opinion, in rows and columns: move everything, then see who shares a cell. */
function byCounting(state: State, move: string): { dead: boolean; body: number[] }[] {
  const { size, wrap, food } = state;
  const bodies = snakesOf(state).map(({ body }, side) => {
    const step = (less: string, more: string): number =>
      Number(move[side] === more) - Number(move[side] === less);
    const row = Math.floor(body[0] / size) + step('U', 'D');
    const col = (body[0] % size) + step('L', 'R');
    const outside = !wrap && (Math.min(row, col) < 0 || Math.max(row, col) >= size);
    const head = outside ? NaN : ((row + size) % size) * size + ((col + size) % size);
    return [head, ...body].slice(0, body.length + Number(head === food));
  });
  const sharing = (head: number): number => bodies.flat().filter((cell) => cell === head).length;
  return bodies.map((body) => ({ body, dead: sharing(body[0]) !== 1 }));
}

describe('snake-game for two', () => {
  it('starts mirrored, with the apple as far from one head as from the other', () => {
    for (const size of range(35).map((n) => n + 6)) {
      const state = deal(two({ size }), new Random(size));
      const [first, second] = snakesOf(state).map(({ body }) => body);
      const far = ([head]: readonly number[]): number =>
        Math.abs((head % size) - (state.food % size)) +
        Math.abs(Math.floor(head / size) - Math.floor(state.food / size));
      const turned = first.map((cell) => size * size - 1 - cell);
      assert.deepEqual([second, far(second)], [turned, far(first)]);
    }
  });

  it('settles each kind of meeting', () => {
    assert.equal(ending('8:2,1,0/4,5,6:40:1', 'RL'), 'draw heads heads');
    assert.equal(ending('8:2,1,0/4,5,6:3:1', 'RL'), 'draw heads heads', 'on the apple');
    assert.equal(ending('8:2,1,0/3,4,5:40:1', 'RL'), 'draw heads heads', 'changing places');
    assert.equal(ending('8:0,1,2/7,6,5:40:1', 'LR', 'wrap'), 'draw heads heads');
    assert.equal(ending('8:0,1,2/7,6,5:40:1', 'LR'), 'draw wall wall');
    assert.equal(ending('8:0,1,2/7,6,5:40:1', 'DR'), 'won - wall');
    assert.equal(ending('8:2,1,0/3,4,5:40:1', 'RD'), 'lost other -', 'where the head just was');
    assert.equal(ending('8:2,1,0/5,4,3:40:1', 'RR'), 'playing - -', 'the tail leaves');
    assert.equal(ending('8:2,1,0/5,4,3:6:1', 'RR'), 'lost other -', 'the tail stays, to grow');
  });

  it('gives a full board to the longer snake', () => {
    const loop =
      '0,1,2,3,4,5,11,10,9,8,7,13,14,15,16,17,23,22,21,20,19,25,26,27,28,29,35,34,33,32,31,30,24,18,12,6'.split(
        ',',
      );
    // The second snake follows the first one's tail, which stays as that one eats.
    const chasing = `6:${loop.slice(1, 6)}/${loop.slice(6)}:0:1`;
    assert.equal(ending(chasing, 'LU'), 'won - other');
    const circling = (rest: string): string => `6:${rest}:0:1`;
    const [top, low] = ['1,2,3,4,5,11,10,9,8,7,6', '12,13,14,15,16,17'];
    const ring = '18,19,20,21,22,23,29,35,34,28,27,33,32,26,25,31,30,24';
    assert.equal(ending(circling(`${top},${low}/${ring}`), 'LD'), 'draw - -');
    const larger = `${low},23,29,35,34,28,22,21,27,33,32,26,20,19,25,31,30,24,18`;
    assert.equal(ending(circling(`${top}/${larger}`), 'LD'), 'lost - -');
  });

  it('agrees with a second opinion on every move of random games', () => {
    const random = new Random(1);
    const crashes = new Set<string | null>();
    for (const game of range(24)) {
      const walls = game % 2 ? 'wrap' : 'solid';
      let state: State | undefined = deal(two({ size: 6 + (game % 3), walls }), random);
      for (let tick = 0; state && tick < 120; tick++) {
        const open: State[] = [];
        for (const move of rules.legalMoves(state)) {
          const next = rules.play(state, move) as State;
          for (const [side, { dead, body }] of byCounting(state, move).entries()) {
            const snake = snakesOf(next)[side];
            assert.equal(!!snake.crash, dead);
            assert.equal(`${snake.body}`, `${dead ? snakesOf(state)[side].body : body}`);
            assert.ok(!snake.body.includes(next.food));
            crashes.add(snake.crash);
          }
          if (rules.status(next) === 'playing') open.push(next);
        }
        state = open.length ? random.pick(open) : undefined;
      }
    }
    assert.equal(crashes.size, 5);
  });

  it('refuses half a move, a reversal, and snakes that overlap', () => {
    const state = rules.start('8:2,1,0/4,5,6:40:1', two());
    for (const move of ['', 'R', 'LL', 'RR', 'RLU', 'xL', '🐍'])
      assert.equal(rules.play(state, move), null, move);
    for (const puzzle of ['8:2,1,0:40:1', '8:2,1,0/2,3,4:40:1', '8:2,1,0/4,5,6:5:1'])
      assert.throws(() => rules.start(puzzle, two()), puzzle);
  });

  it('gives the winner no score, star or record', () => {
    const match = new Match(rules, '8:0,1,2/7,6,5:40:1', two());
    match.log.push('DR');
    const { status, score, stars } = match.outcome();
    assert.deepEqual([status, score, stars, match.measure], ['won', null, 0, undefined]);
  });
});
