import { directionTo } from '../../core/grid.js';
import type { Translate } from '../../core/text.js';
import type { Plan } from '../../maze/build.js';
import { middleOf, type Maze } from '../../maze/maze.js';
import type { SolverName } from '../../maze/solve.js';
import { easeOut, label, lerp, type Rect } from '../../shell/canvas/draw.js';
import type { Gestures } from '../../shell/input/input.js';
import type { Frame } from '../../shell/canvas/frame.js';
import { SPEEDS, type Caption, type Demo } from '../../shell/watch/step-player.js';
import type { Placing } from './lens.js';
import { building, solving, together, winnerOf, type Run, type RunEvent } from './logic/runs.js';
import type { Text } from '../../compiled/en/maze-lab.js';
import type { Actor, Picture } from './view.js';

/** What the demos need of the element. */
export interface Studio {
  t: Translate<Text>;
  gestures: Gestures;
  show(frame: Frame, picture: Picture, box?: Rect): Placing;
}

/** The line of pseudocode for each event. Any other event is on line 1. */
const LINES: Partial<Record<RunEvent, number>> = {
  ...Object.fromEntries(['solid', 'begin', 'clear'].map((event) => [event, 0])),
  ...Object.fromEntries(
    ['back', 'gaps', 'join', 'keep', 'erase', 'down', 'hunt', 'up', 'retreat', 'hand', 'fill'].map(
      (event) => [event, 2],
    ),
  ),
  attach: 3,
};
const LISTS: Partial<Record<string, 'stack' | 'queue' | 'waiting'>> = {
  depth: 'stack',
  wilson: 'stack',
  breadth: 'queue',
  prim: 'waiting',
  astar: 'waiting',
};
const ACTORS: Partial<Record<SolverName, Actor['kind']>> = { depth: 'turtle', follower: 'hunter' };
const LISTED = 5;
const NAME_HEIGHT = 24;

/** A speed at which the whole takes about a minute or less. */
function speedFor({ cols, rows }: Pick<Maze, 'cols' | 'rows'>): number {
  const enough = SPEEDS.findIndex((speed) => speed >= (cols * rows) / 120);
  return enough < 0 ? SPEEDS.length - 1 : Math.max(3, enough);
}

function captionOf(t: Studio['t'], name: string, code: string, run: Run): Caption {
  const { event, trace, over } = run;
  const { list, head, maze, route, at } = trace;
  const kind = LISTS[name];
  const first = kind === 'queue' ? list.slice(head, head + LISTED) : list.slice(-LISTED).reverse();
  const { next, count } = trace.waiting?.(LISTED) ?? { next: first, count: list.length - head };
  const items = next.map((tile) => `${Math.floor(tile / maze.cols) + 1},${(tile % maze.cols) + 1}`);
  const lastLine = code.split('\n').length - 1;
  return {
    says: t(`ev.${event}`, { n: route ? route.length - 1 : (trace.label?.(at) ?? 0) }),
    line: event === 'loop' || over ? lastLine : (LINES[event] ?? 1),
    counters: [[t('steps'), run.steps]],
    list: kind && { label: t(kind), items, length: count },
  };
}

function pictureOf(
  frame: Frame,
  run: Run,
  kind: Actor['kind'],
  since: number,
  ms: number,
): Picture {
  const { trace, from, over } = run;
  const { maze, at } = trace;
  const [a, b] = [from, at].map((tile) => middleOf(maze, tile));
  const near = !over && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 2;
  const t = near && ms > 30 ? frame.progress(since, Math.min(ms, 220)) : 1;
  const actor = {
    kind,
    at: { x: lerp(a.x, b.x, easeOut(t)), y: lerp(a.y, b.y, easeOut(t)) },
    facing: directionTo(from, at, maze.cols),
    walk: run.steps + t,
  };
  return { maze, trace, actor: over && kind === 'ring' ? undefined : actor };
}

export function buildDemo(
  studio: Studio,
  plan: Plan,
  seed: string,
  built: (maze: Maze) => void,
): Demo<Run[]> {
  const { t, gestures } = studio;
  const code = `${t(`code.${plan.builder}`)}\n${t(plan.loops ? 'code.loops' : 'code.done')}`;
  return {
    id: `build-${plan.builder}`,
    title: t(`opt.builder.${plan.builder}`),
    code,
    gestures,
    speed: speedFor(plan),
    steps() {
      const run = building(plan, seed);
      return together([run], () => built(run.trace.maze));
    },
    caption: ([run]) => captionOf(t, plan.builder, code, run),
    paint: (frame, [run], since, ms) =>
      studio.show(frame, pictureOf(frame, run, 'ring', since, ms)),
  };
}

export function solveDemo(
  studio: Studio,
  maze: Maze,
  solver: SolverName,
  chosen: () => void,
): Demo<Run[]> {
  const { t, gestures } = studio;
  const code = `${t(`solve.${solver}`)}\n${t('code.route')}`;
  return {
    id: solver,
    title: t(`opt.solver.${solver}`),
    code,
    gestures,
    speed: speedFor(maze),
    steps() {
      chosen();
      return together([solving(maze, solver)]);
    },
    caption([run]) {
      const { list, route, deadEnds } = run.trace;
      const path = [t('path'), Math.max(0, (route ?? list).length - 1)] as const;
      const steps = [t('steps'), run.steps] as const;
      const counters =
        solver === 'breadth' || solver === 'astar'
          ? [steps, route ? path : ([t('path'), '?'] as const)]
          : [solver === 'filling' ? steps : path, [t('deadEnds'), deadEnds] as const];
      return { ...captionOf(t, solver, code, run), counters };
    },
    paint(frame, [run], since, ms) {
      const picture = pictureOf(frame, run, ACTORS[solver] ?? 'ring', since, ms);
      studio.show(frame, { ...picture, drawn: run.trace.route ? frame.progress(since, 700) : 1 });
    },
  };
}

export function raceDemo(studio: Studio, maze: Maze, solvers: SolverName[]): Demo<Run[]> {
  const { t, gestures } = studio;
  const names = solvers.map((solver) => t(`opt.solver.${solver}`));
  const tags = ['①', '②'];
  return {
    id: `race-${solvers.join('-')}`,
    title: names.join(' – '),
    code: t('code.race'),
    gestures,
    speed: speedFor(maze),
    steps: () => together(solvers.map((solver) => solving(maze, solver))),
    caption(runs) {
      const winner = winnerOf(runs);
      const over = runs.every((run) => run.over);
      const undecided = !over ? 'racing' : runs[0].trace.route ? 'tie' : 'nobody';
      return {
        says:
          winner < 0 ? t(undecided) : t('raceWon', { who: names[winner], n: runs[winner].steps }),
        line: +(winner >= 0 || over),
        counters: runs.map((run, n) => [`${tags[n]} ${t('steps')}`, run.steps]),
      };
    },
    paint(frame, runs, since, ms) {
      const fit = (across: number): number =>
        Math.min(
          frame.width / across / maze.cols,
          ((frame.height * across) / 2 - NAME_HEIGHT) / maze.rows,
        );
      const across = fit(2) > fit(1) ? 2 : 1;
      const [width, height] = [frame.width / across, (frame.height * across) / 2];
      runs.forEach((run, n) => {
        const [x, y] = across > 1 ? [n * width, 0] : [0, n * height];
        const verdict = run.trace.route
          ? ` ✓ ${t('path')}: ${run.trace.route.length - 1}`
          : run.over
            ? ' ✗'
            : '';
        const box = {
          x: x + 3,
          y: y + NAME_HEIGHT,
          width: width - 6,
          height: height - NAME_HEIGHT,
        };
        const picture = pictureOf(frame, run, ACTORS[solvers[n]] ?? 'ring', since, ms);
        const top = Math.max(box.y, studio.show(frame, picture, box).y);
        const above = { x: x + width / 2, y: top - NAME_HEIGHT / 2 };
        label(
          frame.ctx,
          `${tags[n]} ${names[n]}${verdict}`,
          above,
          15,
          frame.palette.ink,
          width - 8,
        );
      });
    },
  };
}
