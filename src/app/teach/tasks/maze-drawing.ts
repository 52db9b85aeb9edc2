/** Drawing a task's maze in maze-lab, which also opens files, pasted text and the mazes that are kept. */
import { html, type TemplateResult } from 'lit';
import { refuseLesson } from '../../../classroom/lesson/errors.js';
import { wave } from '../../../maze/route.js';
import { parseMaze } from '../../../maze/text.js';
import { button } from '../../../ui/button.js';
import { CHECK, PENCIL } from '../../../ui/icons.js';
import { wordsOf } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';
import { createElement } from '../../frame/tags.js';

/** Throws a `Refusal` if the text is no maze, or the hunter cannot get through it. */
export function checkMaze(text: string): void {
  const maze = parseMaze(text);
  const reached = wave(maze, maze.start);
  if (![maze.exit, ...maze.coins].every((tile) => reached[tile])) throw refuseLesson('noWayOut');
}

/** `use` may throw a `Refusal`, which keeps the drawing open. */
async function draw(page: Page, puzzle: string, use: (maze: string) => void): Promise<void> {
  const t = wordsOf(page);
  const start: Record<string, string> = puzzle ? { puzzle } : { cols: '13', rows: '11' };
  // With nothing of the app's routes, so that "Play this maze" stays in the dialog.
  const lab = await createElement('maze-lab', { ...start, hints: 'off', save: 'task' }, {});
  const { theme, muted } = page.preferences.values;
  Object.assign(lab, { theme, muted, className: 'guest drawn' });
  let refused: { maze: string; error: unknown } | undefined;
  for (const type of ['pointerup', 'keyup']) lab.addEventListener(type, page.refresh);
  const run = (): void => {
    try {
      checkMaze(lab.puzzle);
      use(lab.puzzle);
      page.dialogs.close();
    } catch (error) {
      refused = { maze: lab.puzzle, error };
      page.requestUpdate();
    }
  };
  page.dialogs.open(t('drawMaze'), () => [
    lab,
    page.problem(refused && refused.maze === lab.puzzle && refused.error),
    html`<footer>${button({ label: t('useMaze'), icon: CHECK, look: 'primary', run })}</footer>`,
  ]);
}

/** The drawing starts from `puzzle`, or from a new maze if that is empty. */
export function drawMazeButton(
  page: Page,
  puzzle: string,
  use: (maze: string) => void,
): TemplateResult {
  const run = (): Promise<void> =>
    draw(page, puzzle, use).catch((error: unknown) => page.notify(page.explain(error)));
  return button({ label: wordsOf(page)('drawMaze'), icon: PENCIL, run });
}
