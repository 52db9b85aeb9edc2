/** The lessons that come with Recess, put into words. */
import { parseOptions } from '../../core/options.js';
import { READY_IN_FORMAT_2 } from '../lesson/format-2.js';
import { FORMAT, type Lesson } from '../lesson/lesson.js';
import type { Task } from '../tasks/kinds.js';
import type { MarkingTools } from '../tasks/task-kind.js';
import type { GamesName } from './names.js';
import { PLANS } from './plans.js';

/** Its keys are put together from the plans, and a test checks that each exists. */
export type Words = (key: string, values?: Record<string, unknown>) => string;

export function lessonOf(id: string, t: Words, tasks: Task[]): Lesson {
  return {
    format: FORMAT,
    id,
    title: t(id),
    instructions: t(`${id}.text`),
    tasks,
    fingerprint: READY_IN_FORMAT_2.get(id)?.[0],
  };
}

/** With its puzzles still to be dealt. */
export function wordedLesson(name: GamesName, t: Words): Lesson {
  const tasks = Object.entries(PLANS[name].tasks).map(([id, plan]) =>
    plan(id, (part) => t([name, id, part].filter(Boolean).join('.'))),
  );
  return lessonOf(name, t, tasks);
}

/** Deals each missing puzzle from a fixed seed, so that it is the same lesson on every device. */
export async function dealt(
  lesson: Lesson,
  tools: Pick<MarkingTools, 'game' | 'signal'>,
): Promise<Lesson> {
  const deal = async (task: Task, place: number): Promise<Task> => {
    if (!('puzzle' in task) || task.puzzle) return task;
    const { rules, think } = await tools.game(task.tag);
    const values = parseOptions(rules.options, task.options);
    return {
      ...task,
      puzzle: (await think('deal', [values, `${lesson.id}-${place}`], tools.signal)) as string,
    };
  };
  return { ...lesson, tasks: await Promise.all(lesson.tasks.map(deal)) };
}
