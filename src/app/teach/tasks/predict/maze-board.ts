/** A maze's search, stopped, with tiles to pick as its next steps. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { traceAfter } from '../../../../classroom/tasks/predict/marking.js';
import type { MazeSearch, Prediction } from '../../../../classroom/tasks/predict/model.js';
import { range } from '../../../../core/grid.js';
import { DEAD, TRIED, WAITING } from '../../../../maze/trace.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';

const STATES = { [TRIED]: 'tried', [WAITING]: 'waiting', [DEAD]: 'dead' } as const;

/** A board that is wider than the screen starts with the search's tiles in the middle. */
function showSearch(board?: Element): void {
  requestAnimationFrame(() => {
    const tiles = [...(board?.querySelectorAll('.here, .waiting') ?? [])];
    if (!board || !tiles.length) return;
    const boxes = tiles.map((tile) => tile.getBoundingClientRect());
    const left = Math.min(...boxes.map((box) => box.left));
    const right = Math.max(...boxes.map((box) => box.right));
    const frame = board.getBoundingClientRect();
    board.scrollLeft += (left + right - frame.left - frame.right) / 2;
  });
}

export function mazeBoard(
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
    const place = task.demo === 'breadth' ? list.indexOf(tile, head) - head + 1 : 0;
    const turns = [...picked.keys()].filter((n) => picked[n] === String(tile)).map((n) => n + 1);
    const words = [
      t('tileAt', { row: Math.floor(tile / maze.cols) + 1, col: (tile % maze.cols) + 1 }),
      state && t(`tile.${state}`),
      place > 0 && place,
      turns.length > 0 && t('yourPick', { n: turns.join(', ') }),
    ];
    const sign = place > 0 ? place : tile === maze.exit ? '⚑' : nothing;
    return html`<button
      class=${state ?? ''}
      ?disabled=${!pick}
      @click=${() => pick?.(String(tile))}
    >
      <span class="unseen">${words.filter(Boolean).join(', ')}</span
      ><span aria-hidden="true">${turns.length ? html`<b>${turns.join()}</b>` : sign}</span>
    </button>`;
  };
  const states = ['here', 'tried', task.demo === 'breadth' ? 'waiting' : 'dead'] as const;
  return html`<div class="prediction">
    <div class="maze-window" dir="ltr" ?data-picking=${!!pick} ${ref(showSearch)}>
      <div class="tiles" .style=${`--cols:${maze.cols};--rows:${maze.rows}`}>
        ${range(maze.walls.length).map(tile)}
      </div>
    </div>
    <div class="tasks">
      <p>${t(`rule.${task.demo as MazeSearch}`)}</p>
      <p class="row legend">
        ${states.map((state) => html`<span><i class=${state}></i>${t(`tile.${state}`)}</span>`)}
      </p>
    </div>
  </div>`;
}
