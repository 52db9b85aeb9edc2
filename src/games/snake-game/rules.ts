import { DIRECTIONS, isDirection, OPPOSITE, range, type Direction } from '../../core/grid.js';
import { choice, int, type OptionsOf } from '../../core/options.js';
import { Random } from '../../core/random.js';
import { excerpt, refusals } from '../../core/refusal.js';
import type { Rules } from '../../core/rules.js';
import { texts } from '../../compiled/en/snake-game.js';
import { duelMoves, duelOpening, duelStatus, playDuel } from './logic/duel.js';
import { ahead, freeCell, wayTo, type Field, type Snake, type State } from './logic/field.js';

export { ahead, wayTo, type Field, type State };

const refuse = refusals(texts);
const SIZE = { min: 6, max: 40 };

const options = {
  size: int(16, SIZE.min, SIZE.max),
  speed: int(200, 40, 1000),
  walls: choice(['solid', 'wrap']),
  opponent: choice(['none', 'human']),
};
export type Options = OptionsOf<typeof options>;

const SOLO_PUZZLE = /^(\d+):([\d,]{1,9000}):(\d+):(\d{1,10})(?::(\d{1,4}))?$/;
const DUEL_PUZZLE = /^(\d+):([\d,]{1,9000}\/[\d,]{1,9000}):(\d+):(\d{1,10})$/;

const isForTwo = ({ opponent }: Options): boolean => opponent === 'human';

function readSnake(field: Field, text: string): Snake {
  const body = text.split(',').map((cell) => parseInt(cell));
  const joined = (cell: number, index: number): boolean =>
    cell < field.size ** 2 && (!index || !!wayTo(field, cell, body[index - 1]));
  if (body.length < 3 || !body.every(joined)) throw refuse('badSnake');
  return { body, heading: wayTo(field, body[1], body[0]) as Direction, crash: null };
}

/** The snake starts on an even row heading right, which is along the autopilot's loop. */
export function opening(size: number, random: Random): string {
  const head = 2 * Math.floor(size / 4) * size + Math.max(3, Math.floor(size / 4));
  const body = range(3).map((n) => head - n);
  return [size, body, freeCell(size, body, random), random.state].join(':');
}

export const rules: Rules<State, Options> = {
  options,
  presets: {
    gentle: { size: 10, speed: 300 },
    normal: { size: 16, speed: 200 },
    quick: { size: 16, speed: 110 },
    large: { size: 31, speed: 200 },
  },

  deal: (chosen, random) => (isForTwo(chosen) ? duelOpening : opening)(chosen.size, random),

  start(puzzle, chosen) {
    const two = isForTwo(chosen);
    const parts = (two ? DUEL_PUZZLE : SOLO_PUZZLE).exec(puzzle.replace(/\s/g, ''));
    if (!parts) throw refuse(two ? 'badDuel' : 'badPuzzle', { value: excerpt(puzzle) });
    const [, size, , food, random, goal] = parts.map(Number);
    if (size < SIZE.min || size > SIZE.max) throw refuse('badSize', SIZE);
    const field = { size, wrap: chosen.walls === 'wrap' };
    const snakes = parts[2].split('/').map((text) => readSnake(field, text));
    const taken = snakes.flatMap(({ body }) => body);
    if (new Set(taken).size < taken.length) throw refuse('badSnake');
    if (food >= size * size || taken.includes(food)) throw refuse('badFood');
    if (goal <= taken.length || goal > size * size) throw refuse('badGoal');
    const [first, rival] = snakes;
    return { ...field, ...first, food, random, ...(goal ? { goal } : {}), ...(two && { rival }) };
  },

  legalMoves(state) {
    if (rules.status(state) !== 'playing') return [];
    if (state.rival) return duelMoves(state);
    return DIRECTIONS.filter((way) => way !== OPPOSITE[state.heading]);
  },

  play(state, heading) {
    if (rules.status(state) !== 'playing') return null;
    if (state.rival) return playDuel(state, heading);
    if (!isDirection(heading) || heading === OPPOSITE[state.heading]) return null;
    const head = ahead(state, state.body[0], heading);
    if (head < 0) return { ...state, heading, crash: 'wall' };
    const body = [head].concat(state.body);
    if (head === state.food) {
      const random = new Random(state.random);
      const food = freeCell(state.size, body, random);
      return { ...state, heading, body, food, random: random.state };
    }
    body.pop();
    if (body.includes(head, 1)) return { ...state, heading, crash: 'self' };
    return { ...state, heading, body };
  },

  status(state) {
    const { crash, food, body, goal, rival } = state;
    if (rival) return duelStatus(state);
    if (crash) return 'lost';
    return food < 0 || body.length === goal ? 'won' : 'playing';
  },

  /** Each star takes a third of the way to the goal. With none, it takes as many apples as a row has cells. */
  targets({ body: { length }, size, rival, goal = Math.min(length + 3 * size, size * size) }) {
    if (rival) return undefined;
    const after = (thirds: number): number => length + Math.ceil(((goal - length) * thirds) / 3);
    return [after(1), after(2), goal];
  },

  stars: ({ rival }) => (rival ? 0 : undefined),
  score: ({ body, rival }) => (rival ? undefined : body.length),
  measure: (chosen) => (isForTwo(chosen) ? undefined : 'score'),
  twoPlayers: isForTwo,
};
