import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../../core/grid.js';
import { Random } from '../../../../core/random.js';
import { finish } from '../../../../core/search.js';
import { buildMaze } from '../../../../maze/build.js';
import { SOLVERS } from '../../../../maze/solve.js';
import { formatMaze, parseMaze } from '../../../../maze/text.js';
import { DEAD, Trace, TRIED, WAITING } from '../../../../maze/trace.js';
import { button } from '../../../../ui/button.js';
import { RESTART, UNDO } from '../../../../ui/icons.js';
import { newId } from '../../../../storage/database.js';
import { PREDICTED, type TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import type { Mark } from '../marks.js';
import { countField, formSheet, menuField } from '../../../../ui/fields.js';
import { NO_MOVES, type Kind } from './kind.js';

type Prediction = TaskOf<'predict'>;

const STATES = { [TRIED]: 'tried', [WAITING]: 'waiting', [DEAD]: 'dead' } as const;

export function predictionMaze(seed: string): string {
  return formatMaze(
    finish(buildMaze({ builder: 'prim', cols: 11, rows: 9, loops: 30 }, new Random(seed))),
  );
}

/** The search after some steps. */
function traceAfter({ puzzle, solver }: Prediction, steps: number): Trace {
  const trace = new Trace(parseMaze(puzzle));
  const search = SOLVERS[solver](trace);
  for (let step = 0; step < steps; step++) search.next();
  return trace;
}

/** The tiles that the search is on at each of the steps to be predicted. */
export function nextTiles(task: Prediction): string[] {
  return range(task.steps).map((n) => String(traceAfter(task, task.after + n + 1).at));
}

function markOf(task: Prediction, moves: string[]): Mark {
  const right = nextTiles(task);
  const wrong = right.findIndex((tile, n) => tile !== moves[n]);
  const count = wrong < 0 ? right.length : wrong;
  return { ...NO_MOVES, moves, count, solved: moves.length === task.steps, passed: wrong < 0 };
}

function board(
  page: Page,
  task: Prediction,
  picked: string[],
  pick?: (tile: string) => void,
): TemplateResult {
  const t = wordsOf(page);
  const { maze, marks, at, list, head } = traceAfter(task, task.after);
  const tile = (tile: number): TemplateResult => {
    if (maze.walls[tile]) return html`<span></span>`;
    const state = tile === at ? 'here' : STATES[marks[tile] as keyof typeof STATES];
    const place = task.solver === 'breadth' ? list.indexOf(tile, head) - head + 1 : 0;
    const turns = [...picked.keys()].filter((n) => picked[n] === String(tile)).map((n) => n + 1);
    const words = [
      t('tileAt', { row: Math.floor(tile / maze.cols) + 1, col: (tile % maze.cols) + 1 }),
      state && t(`tile.${state}`),
      place > 0 && place,
      turns.length > 0 && t('yourPick', { n: turns.join(', ') }),
    ];
    return html`<button
      class=${state ?? ''}
      ?disabled=${!pick}
      @click=${() => pick?.(String(tile))}
    >
      <span class="unseen">${words.filter(Boolean).join(', ')}</span
      ><span aria-hidden="true"
        >${place > 0 ? place : tile === maze.exit ? '⚑' : nothing}${turns.length ? html`<b>${turns.join()}</b>` : nothing}</span
      >
    </button>`;
  };
  const states = ['here', 'tried', task.solver === 'breadth' ? 'waiting' : 'dead'] as const;
  return html`<div class="prediction">
    <div class="tiles" dir="ltr" .style=${`--cols:${maze.cols};--rows:${maze.rows}`}>
      ${range(maze.walls.length).map(tile)}
    </div>
    <div class="tasks">
      <p>${t(`rule.${task.solver}`)}</p>
      <p class="row legend">
        ${states.map((state) => html`<span><i class=${state}></i>${t(`tile.${state}`)}</span>`)}
      </p>
    </div>
  </div>`;
}

/** Which tiles does a search of a maze visit next? */
export const predict: Kind<Prediction> = {
  blank: () => ({
    kind: 'predict',
    puzzle: predictionMaze(newId()),
    solver: 'breadth',
    after: 6,
    steps: 6,
  }),
  load: async (_, task) => nextTiles(task),
  tag: () => 'maze-lab',
  name: (page) => wordsOf(page)('kind.predict'),
  details: (page, { solver }) => [wordsOf(page)(`search.${solver}`)],

  fields(page, draft) {
    const t = wordsOf(page);
    const { change } = draft;
    const searches = PREDICTED.map((solver) => [solver, t(`search.${solver}`)] as const);
    const render = (above: unknown, below: unknown): unknown => {
      const { task } = draft;
      const own = [
        menuField(t('algorithm'), searches, task.solver, (solver) => change({ solver })),
        countField(t('stepsShown'), task.after, [1, 40], (after) => change({ after })),
        countField(t('stepsAsked'), task.steps, [1, 9], (steps) => change({ steps })),
        button({
          label: t('another'),
          icon: RESTART,
          run: () => change({ puzzle: predictionMaze(newId()) }),
        }),
      ];
      return formSheet(
        [above, own, below],
        html`<div class="sheet">${board(page, task, nextTiles(task))}</div>`,
      );
    };
    const endsEarly = (task: Prediction): boolean =>
      !!traceAfter(task, task.after + task.steps).route;
    return { render, obstacle: () => (endsEarly(draft.task) ? t('searchEnds') : undefined) };
  },

  play({ page, task, index, work }) {
    const t = wordsOf(page);
    const picked = (): string[] => work.attempt(index)?.moves ?? [];
    const set = (moves: string[]): void =>
      work.set(index, moves.length ? markOf(task, moves) : undefined);
    const pick = (tile: string): void => {
      if (picked().length < task.steps && tile !== picked().at(-1)) set([...picked(), tile]);
    };
    const back = { label: page.t('undo'), icon: UNDO, look: 'flip', repeats: true };
    return {
      body: () =>
        html`<section class="sheet answer">
          <div class="row">
            <strong class="grow" role="status"
              >${t('pickTiles', { n: picked().length, total: task.steps })}</strong
            >
            ${button({ ...back, disabled: !picked().length, run: () => set(picked().slice(0, -1)) })}
          </div>
          ${board(page, task, picked(), pick)}
        </section>`,
    };
  },

  checker:
    (task) =>
    async ({ moves }) =>
      markOf(task, moves.slice(0, task.steps)),
  summary: (page, { steps }, { count = 0 }) =>
    wordsOf(page)('stepsRight', { n: count, total: steps }),
  review:
    (page, task, { moves }) =>
    () =>
      board(page, task, moves),
};
