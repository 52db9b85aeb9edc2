/** Two snakes that move in the same tick. A move is both ways, the first player's first: `RL`. */
import { DIRECTIONS, isDirection, OPPOSITE, range, type Direction } from '../../../core/grid.js';
import { Random } from '../../../core/random.js';
import type { Status } from '../../../core/rules.js';
import { ahead, freeCell, snakesOf, type Snake, type State } from './field.js';

/**
 * Each snake is the other turned half-way round the board, so they start on different rows. The
 * apple is in the middle, as far from one head as from the other.
 */
export function duelOpening(size: number, random: Random): string {
  const first = range(3).map((n) => Math.floor(size / 4) * size + 2 - n);
  const second = first.map((cell) => size * size - 1 - cell);
  const food = Math.floor((size - 1) / 2) * size + Math.floor(size / 2);
  return [size, `${first}/${second}`, food, random.state].join(':');
}

export function duelMoves(state: State): string[] {
  const [first, second] = snakesOf(state).map(({ heading }) =>
    DIRECTIONS.filter((way) => way !== OPPOSITE[heading]),
  );
  return first.flatMap((one) => second.map((other) => one + other));
}

/** What `own` runs into. Both bodies are as they would lie after the tick, with their tails gone. */
function crashOf(own: readonly number[], other: readonly number[]): Snake['crash'] {
  const [head, neck] = own;
  if (head < 0) return 'wall';
  if (head === other[0] || (head === other[1] && neck === other[0])) return 'heads';
  if (own.includes(head, 1)) return 'self';
  return other.includes(head) ? 'other' : null;
}

export function playDuel(state: State, move: string): State | null {
  const snakes = snakesOf(state);
  const isWay = (way: string, side: number): boolean =>
    isDirection(way) && way !== OPPOSITE[snakes[side].heading];
  if (move.length !== 2 || ![...move].every(isWay)) return null;
  const ways = [...move] as Direction[];
  const moved = snakes.map(({ body }, side) => {
    const head = ahead(state, body[0], ways[side]);
    return [head, ...(head === state.food ? body : body.slice(0, -1))];
  });
  const [first, rival] = snakes.map(({ body }, side): Snake => {
    const crash = crashOf(moved[side], moved[1 - side]);
    return { body: crash ? body : moved[side], heading: ways[side], crash };
  });
  const next = { ...state, ...first, rival };
  if (first.body[0] !== state.food && rival.body[0] !== state.food) return next;
  const random = new Random(state.random);
  const food = freeCell(state.size, [...first.body, ...rival.body], random);
  return { ...next, food, random: random.state };
}

/** For the first player. A crash decides; on a full board, length does. */
export function duelStatus(state: State): Status {
  const [first, second] = snakesOf(state);
  if (first.crash) return second.crash ? 'draw' : 'lost';
  if (second.crash) return 'won';
  if (state.food >= 0) return 'playing';
  const lead = first.body.length - second.body.length;
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'draw';
}
