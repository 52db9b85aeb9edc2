import { range } from '../../../../core/grid.js';
import { fillRound, label } from '../../../../shell/canvas/draw.js';
import { fillMark, HUES } from '../../../../shell/canvas/hues.js';
import { Memo } from '../../../../shell/canvas/memo.js';
import { ON_ACCENT } from '../../../../ui/tokens.js';
import { spread } from '../../../../games/bachet-game/layout.js';
import type { State as Pile } from '../../../../games/bachet-game/rules.js';
import { paintTable } from '../../../../games/bachet-game/view.js';
import { placeBoards } from '../../../../games/flood-it/layout.js';
import { homeOf, owned, type State as Flooding } from '../../../../games/flood-it/rules.js';
import { BoardView, floodOf, paintHome } from '../../../../games/flood-it/view.js';
import { found, type State as Guessing } from '../../../../games/guess-number/rules.js';
import { paintScene } from '../../../../games/guess-number/view.js';
import { paintField } from '../../../../games/snake-game/view.js';
import type { FamilyName } from '../../../challenges/families.js';
import type { State as Snake } from '../../../challenges/families/snake.js';
import { withNames } from './duel.js';
import { mazeView } from './maze.js';
import { sortView } from './sort.js';
import type { View } from './view.js';

const STRIP = 34;

const guessView =
  (): View<Guessing> =>
  (frame, { state, previous, at, say }) => {
    const clue = state.clues.at(-1);
    paintScene(frame, {
      known: state,
      before: previous,
      at,
      card: found(state) ? state.low : 0,
      pin: found(state) ? state.low : 0,
      says: say({ key: `owl.${clue?.answer ?? 'think'}` }),
    });
  };

const bachetView =
  (): View<Pile> =>
  (frame, { state, previous, at }) => {
    const { ctx, width, height, palette } = frame;
    const table = { ...frame, height: height - STRIP };
    const taken = range(previous.pile - state.pile).map((n) => state.pile + n);
    const slide = taken.length
      ? { from: spread(table, previous), taken, away: previous.turn === 1, at }
      : undefined;
    // The names are the program's own, so they are the same in every language.
    const values = `pile = ${state.pile}     most = ${state.take}`;
    label(ctx, values, { x: width / 2, y: height - STRIP / 2 + 2 }, 18, palette.ink, width);
    paintTable(table, {
      layout: spread(table, state),
      lifted: new Map(),
      bundleSize: state.take + 1,
      slide,
    });
  };

/** How many matches a side took on its last turn. */
function lastTake(states: readonly Pile[], side: number): string {
  const n = states.findLastIndex(
    ({ turn, pile }, n) => turn === side && states[n + 1]?.pile < pile,
  );
  return n < 0 ? '' : `−${states[n].pile - states[n + 1].pile}`;
}

const tilesOwned = (states: readonly Flooding[], side: number): string =>
  String(owned(states[states.length - 1], side));

function floodView(): View<Flooding> {
  const views = new Memo<BoardView>();
  return (frame, { state, previous, at, ms, names }) => {
    const { ctx, width, height } = frame;
    const { first, boards, mode } = state;
    const view = views.get([first], () => new BoardView(first));
    const [lattice] = placeBoards({ ...frame, height: height - (names ? 0 : STRIP) }, first, 1);
    view.tray(frame, lattice);
    for (const side of range(mode === 'duel' ? 2 : 1)) {
      const flood = floodOf(boards[0], previous.boards[0], homeOf(state, side));
      const moved = state !== previous && previous.turn === side;
      view.flood(frame, lattice, flood, moved ? frame.progress(at, ms) : 1, side === 1);
      paintHome(frame, lattice, flood, side === 1);
    }
    if (names) return;
    // Programs know the colours by number.
    const pitch = Math.min(58, width / first.colours);
    for (const colour of range(first.colours)) {
      const [x, y] = [
        width / 2 + (colour - first.colours / 2) * pitch,
        lattice.y + lattice.height + 26,
      ];
      fillRound(ctx, { x: x + 2, y: y - 14, width: pitch - 4, height: 28 }, 10, HUES[colour].fill);
      ctx.fillStyle = ON_ACCENT;
      fillMark(ctx, colour, { x: x + pitch * 0.32, y }, 14);
      label(ctx, String(colour + 1), { x: x + pitch * 0.68, y }, 17, ON_ACCENT);
    }
  };
}

const snakeView =
  (): View<Snake> =>
  (frame, { state, previous, at, ms }) =>
    paintField(frame, { state, previous, phase: () => frame.progress(at, ms) });

/** Each makes a painter, which may keep pictures of its own between frames. */
export const VIEWS = {
  maze: mazeView,
  guess: guessView,
  sort: sortView,
  bachet: () => withNames(bachetView(), { top: 1, figure: lastTake }),
  flood: () => withNames(floodView(), { top: 0, corners: true, figure: tilesOwned }),
  snake: snakeView,
} satisfies Record<FamilyName, () => View<never>> as Record<FamilyName, () => View<unknown>>;
