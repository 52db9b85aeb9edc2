import { isReady } from '../../../classroom/course/names.js';
import type { MarkingTools } from '../../../classroom/tasks/task-kind.js';
import type { Judge } from '../../../coding/exercise/judge.js';
import { WorkerPool } from '../../../shell/jobs/worker-pool.js';
import type { Page } from '../../frame/page.js';
import { loadGame } from './boards.js';
import { choicesFor } from './predict/choices.js';

/** One worker for each game and one Python, however many lessons are marked, until it is closed. */
export function markingTools(): MarkingTools & { close(): void } {
  const pool = new WorkerPool();
  let holding = false;
  let exercises: Judge | undefined;
  return {
    signal: pool.signal,
    close: () => pool.close(),

    async game(tag) {
      const game = await loadGame({ tag });
      return { rules: game.rules, think: pool.thinkerFor(game) };
    },

    async choices(board, demo) {
      const choices = await choicesFor(board, demo);
      if (!choices) throw new Error(`${board.tag} has no ${demo} to predict`);
      return choices.made.map(({ choice }) => String(choice));
    },

    async judge(program, challenge, puzzle) {
      const { judge, holdSandbox } = await import('./code/judge.js');
      pool.signal.throwIfAborted();
      if (!holding) pool.signal.addEventListener('abort', holdSandbox());
      holding = true;
      return judge(program, challenge, puzzle ? { puzzle } : undefined);
    },

    async runChecks(sources, checks, author) {
      const { Judge } = await import('../../../coding/exercise/judge.js');
      pool.signal.throwIfAborted();
      if (!exercises) pool.signal.addEventListener('abort', () => exercises?.close());
      return (exercises ??= new Judge()).check(sources, checks, { author });
    },

    async asRead(task, lesson, language) {
      if (!language || !isReady(lesson)) return task;
      const { taskInLanguage } = await import('../lessons/ready-tasks.js');
      return ((await taskInLanguage(lesson, task.id, language)) ?? task) as typeof task;
    },
  };
}

const byPage = new WeakMap<Page, MarkingTools>();

/** The same ones for as long as the page is open. */
export function toolsOf(page: Page): MarkingTools {
  const tools = byPage.get(page) ?? page.keep(markingTools());
  byPage.set(page, tools);
  return tools;
}
