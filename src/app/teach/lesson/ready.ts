/** The lessons that come with Recess: the course, and three quick ones. */
import { parseOptions } from '../../../core/options.js';
import { WorkerPool } from '../../../shell/jobs/worker-pool.js';
import { loadDefinition } from '../../frame/catalogue.js';
import type { Lesson, Task } from '../codes/shapes.js';
import { aboutLesson, courseWords, wordedLesson } from '../course/lessons.js';
import {
  inCourse,
  JUNIOR,
  QUICK,
  WEEKS,
  type CourseName,
  type QuickName,
} from '../course/names.js';
import { PLANS } from '../course/plans.js';
import { wordsOf, type T } from '../../frame/page-parts.js';
import type { Page } from '../../frame/page.js';

type Plan = readonly [tag: string, options: Record<string, string>][];

/** Each goes from easy to hard. Its words are `ready.<name>` and `ready.<name>.text`. */
const QUICK_PLANS: Record<QuickName, Plan> = {
  searching: [
    ['guess-number', { max: '20' }],
    ['guess-number', {}],
    ['guess-number', { max: '1000' }],
    ['space-route', { size: '4' }],
    ['sudoku-game', { size: '4' }],
  ],
  mazes: [
    ['maze-hunter', { mode: 'classic', cols: '15', rows: '11' }],
    ['maze-hunter', { mode: 'classic', cols: '21', rows: '15', builder: 'hunt' }],
    ['maze-hunter', {}],
    ['space-route', { size: '5' }],
  ],
  strategies: [
    ['bachet-game', { pile: '10', take: '2', opponent: 'perfect' }],
    ['bachet-game', { pile: '15', take: '5', opponent: 'perfect' }],
    ['bachet-game', { pile: '20', take: '3', opponent: 'perfect', last: 'loses' }],
    ['glass-flip', { glasses: '7', flip: '3' }],
    ['flood-it', { size: '5', colors: '4' }],
  ],
};

export interface Listed {
  name: string;
  /** The game whose picture stands for it. */
  tag: string;
  title(): string;
  about(): string;
  /** The route of its notes for the teacher. */
  notes?: string;
}

export interface ReadyGroup {
  heading(): string;
  lessons: Listed[];
  notes?: string;
}

export function readyList(page: Page): ReadyGroup[] {
  const [t, words] = [wordsOf(page), courseWords(page)];
  const taught = (name: CourseName): Listed => ({
    name,
    tag: PLANS[name].tag,
    title: () => words(name),
    about: () => aboutLesson(name, words),
    notes: `#/course/${name}`,
  });
  const quick = (name: QuickName): Listed => ({
    name,
    tag: QUICK_PLANS[name][0][0],
    title: () => t(`ready.${name}`),
    about: () => t('taskCount', { n: QUICK_PLANS[name].length }),
  });
  return [
    { heading: () => words('weeks'), lessons: WEEKS.map(taught), notes: '#/course' },
    { heading: () => words('junior'), lessons: JUNIOR.map(taught) },
    { heading: () => t('readyLessons'), lessons: QUICK.map(quick) },
  ];
}

/** Deals each missing puzzle from a fixed seed, so that it is the same lesson on every device. */
async function dealt(name: string, tasks: Task[]): Promise<Task[]> {
  const pool = new WorkerPool();
  const deal = async (task: Task, index: number): Promise<Task> => {
    if (!('tag' in task) || task.puzzle) return task;
    const game = await loadDefinition(task.tag);
    const values = parseOptions(game.rules.options, task.options);
    const puzzle = await pool.thinkerFor(game)('deal', [values, `${name}-${index}`], pool.signal);
    return { ...task, puzzle: puzzle as string };
  };
  return Promise.all(tasks.map(deal)).finally(() => pool.close());
}

function quickLesson(name: QuickName, t: T): Lesson {
  const tasks = QUICK_PLANS[name].map(([tag, options]) => ({
    tag,
    options,
    puzzle: '',
    hints: true,
  }));
  return { id: name, title: t(`ready.${name}`), instructions: t(`ready.${name}.text`), tasks };
}

export async function readyLesson(page: Page, name: string): Promise<Lesson> {
  const [t, words] = [wordsOf(page), courseWords(page)];
  await page.textsFetched();
  const lesson = inCourse(name) ? wordedLesson(name, words) : quickLesson(name as QuickName, t);
  return { ...lesson, tasks: await dealt(name, lesson.tasks) };
}
