import { Random } from '../../core/random.js';
import type { Translate } from '../../core/text.js';
import { label } from '../../shell/canvas/draw.js';
import type { Demo } from '../../shell/watch/step-player.js';
import { ON_ACCENT } from '../../ui/tokens.js';
import { placeBoards } from './layout.js';
import { area, gain, isFilled, repaint, type Board } from './logic/board.js';
import { countShortest, type Tally } from './logic/count.js';
import { pick } from './logic/strategies.js';
import { colourName } from './solver.js';
import type { Text } from '../../compiled/en/flood-it.js';
import { floodOf, paintTitle, waveMs, type BoardView, type Flood } from './view.js';

type T = Translate<Text>;

interface Ripple {
  flood: Flood;
  /** The rings that the wave has reached. */
  step: number;
}

/** The repaints of a greedy game from here, ring by ring. */
function* ripples(board: Board): Generator<Ripple> {
  do {
    const before = board;
    board = repaint(board, pick('cells', board, new Random(0)));
    const flood = floodOf(board, before);
    for (let step = 0; step <= flood.rings.length; step++) yield { flood, step };
  } while (!isFilled(board));
}

export function waveDemo(t: T, view: BoardView, board: Board): Demo<Ripple> {
  return {
    id: 'wave',
    title: t('wave.title'),
    code: t('wave.code'),
    steps: () => ripples(board),
    caption: ({ flood: { rings, colour }, step }) => ({
      says: step
        ? t(step < rings.length ? 'wave.ring' : 'wave.end', { step, n: rings[step - 1].length })
        : t('wave.pick', { colour: colourName(colour) }),
      line: step < 2 ? step : step < rings.length ? 2 : 3,
      counters: [
        [t('wave.step'), step],
        [t('cells'), rings.slice(0, step).flat().length],
      ],
    }),
    paint(frame, { flood, step }) {
      const [lattice] = placeBoards(frame, board, 1);
      const rings = flood.rings.slice(0, step);
      view.tray(frame, lattice);
      view.flood(frame, lattice, { ...flood, colour: flood.was, rings: [flood.before] });
      view.flood(frame, lattice, { ...flood, rings });
      // Numbering a whole large area on every step would be too slow to paint, and too small to read.
      const first = lattice.size < 26 ? step - 3 : 0;
      rings.forEach((ring, n) => {
        for (const cell of n < first ? [] : ring) {
          const size = lattice.size * (n === step - 1 ? 0.66 : 0.46);
          label(frame.ctx, String(n + 1), lattice.centre(cell), size, ON_ACCENT);
        }
      });
    },
  };
}

const RIVALS = ['random', 'cells', 'groups', 'best'] as const;

interface Contestant {
  board: Board;
  flood: Flood;
  moves: number;
}

/** Every strategy fills a copy of the board; `best` is the shortest solution known. */
function* contest(first: Board, best: readonly string[]): Generator<Contestant[]> {
  const random = new Random(first.cells.join(''));
  let runners = RIVALS.map(() => ({ board: first, flood: floodOf(first), moves: 0 }));
  yield runners;
  while (!runners.every(({ board }) => isFilled(board))) {
    runners = runners.map(({ board: before, moves }, n) => {
      if (isFilled(before)) return { board: before, flood: floodOf(before), moves };
      const rival = RIVALS[n];
      const board = repaint(
        before,
        rival === 'best' ? +best[moves] - 1 : pick(rival, before, random),
      );
      return { board, flood: floodOf(board, before), moves: moves + 1 };
    });
    yield runners;
  }
}

export function contestDemo(
  t: T,
  view: BoardView,
  first: Board,
  best: readonly string[],
): Demo<Contestant[]> {
  const name = (n: number): string => t(`opt.opponent.${RIVALS[n]}`);
  return {
    id: 'contest',
    title: t('contest.title'),
    code: t('contest.code'),
    steps: () => contest(first, best),
    caption(runners) {
      const totals = runners.map(({ moves }) => moves);
      const busy = runners.filter(({ board }) => !isFilled(board)).length;
      const results = totals.map((moves, n) => `${name(n)}: ${moves}`).join(' · ');
      return {
        says: busy ? t('contest.busy') : results,
        line: busy ? 1 : 2,
        counters: [
          [t('contest.round'), Math.max(...totals)],
          [t('contest.done'), `${RIVALS.length - busy}/${RIVALS.length}`],
        ],
      };
    },
    paint(frame, runners, since, ms) {
      placeBoards(frame, first, runners.length).forEach((lattice, n) => {
        const { board, flood, moves } = runners[n];
        const still = flood.was === flood.colour;
        const done = isFilled(board);
        view.tray(frame, lattice);
        view.flood(
          frame,
          lattice,
          flood,
          still ? 1 : frame.progress(since, Math.min(ms, waveMs(flood))),
        );
        paintTitle(frame, lattice, `${name(n)}: ${moves}${done ? ' ✓' : ''}`, done);
      });
    },
  };
}

export function countDemo(t: T, view: BoardView, first: Board, target: number): Demo<Tally> {
  return {
    id: 'count',
    title: t('count.title'),
    code: t('count.code'),
    speed: 1,
    steps: () => countShortest(first, target),
    caption: ({ depth, ways, good, total }) => ({
      says: good.length
        ? t('count.on', { ways, n: good.length })
        : t('count.filled', { ways, total }),
      line: depth ? (good.length ? 2 : 3) : 0,
      counters: [
        [t('contest.round'), depth],
        [t('count.ways'), ways],
        [t('count.total'), total],
      ],
    }),
    paint(frame, { board, good }) {
      const [lattice] = placeBoards(frame, first, 1);
      view.tray(frame, lattice);
      view.spotlight(
        frame,
        lattice,
        [...area(board), ...good.flatMap((colour) => gain(board, colour))],
        1,
      );
      view.flood(frame, lattice, floodOf(board));
    },
  };
}
