import { DIRECTIONS, type Direction } from '../../core/grid.js';
import type { Solver } from '../../core/rules.js';
import { phrases } from '../../core/text.js';
import { loopRoute, onLoop } from './logic/loop.js';
import { ahead, rules, wayTo, type State } from './rules.js';
import type { Text } from '../../compiled/en/snake-game.js';

const say = phrases<Text>();

/** Steps from the head to each cell that it can reach, through cells that the body has left by then. */
function distances(state: State): Map<number, number> {
  const { body } = state;
  const freeAt = new Map(body.map((cell, index) => [cell, body.length - index]));
  const steps = new Map([[body[0], 0]]);
  for (const [cell, taken] of steps) {
    for (const way of DIRECTIONS) {
      const next = ahead(state, cell, way);
      const open = next >= 0 && (freeAt.get(next) ?? 0) <= taken + 1;
      if (open && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

export const solver: Solver<State> = {
  hint(state) {
    const { body, food, rival } = state;
    if (rival) return 'unknown';
    if (onLoop(state)) {
      const marks = loopRoute(state);
      const move = wayTo(state, body[0], marks[0]) as Direction;
      return { move, marks, why: say('hint.loop', { way: { key: `dir.${move}` } }) };
    }
    const [best] = rules
      .legalMoves(state)
      .map((move) => ({ move, next: rules.play(state, move) as State }))
      .filter(({ next }) => !next.crash)
      .map(({ move, next }) => {
        const steps = distances(next);
        // A head that can get to where its body was has a way out.
        const safe = next.food < 0 || next.body.some((cell) => steps.get(cell));
        const far = safe ? (steps.get(food) ?? 1e4) : 1e5 - steps.size;
        return { move, far, head: next.body[0] };
      })
      .sort((a, b) => a.far - b.far);
    if (!best) return null;
    const key = best.far < 1e4 ? 'hint.food' : 'hint.room';
    const why = say(key, { way: { key: `dir.${best.move}` } });
    return { move: best.move, marks: [best.head], why };
  },
};
