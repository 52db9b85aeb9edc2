/** How far a player has come in First Python, from the work that is stored. */
import { countedTasks, type Lesson } from '../lesson/lesson.js';
import type { StoredAttempt, Work } from '../pupils/work.js';
import { modelOf, workKey, type Task } from '../tasks/kinds.js';
import { MOST_STARS } from '../tasks/stars.js';
import { isPython } from './names.js';

export interface Progress {
  /** Of the tasks that are not optional. */
  done: number;
  tasks: number;
  stars: number;
  mostStars: number;
}

/** A lesson can have several rows of work, such as a copy that was kept. Each task's best counts. */
function attemptsAt(task: Task, { id }: Lesson, work: readonly Work[]): StoredAttempt[] {
  const key = workKey(task);
  return work.flatMap(({ lesson, tasks }) => (lesson.id === id && tasks[key]?.attempt) || []);
}

const starsIn = ({ passed, stars = MOST_STARS }: StoredAttempt): number => (passed ? stars : 0);

const isOwnGame = (task: Task): boolean =>
  task.kind === 'exercise' && !!modelOf(task).markedByHand?.(task);

/** Nobody marks a child's own game at home. It earns no stars, and is done once they have worked on it. */
export function progressIn(lesson: Lesson, work: readonly Work[]): Progress {
  const counted = countedTasks(lesson.tasks);
  const starred = lesson.tasks.filter((task) => !isOwnGame(task));
  const isDone = (task: Task): boolean =>
    attemptsAt(task, lesson, work).some(({ passed }) => passed || isOwnGame(task));
  const best = (task: Task): number => Math.max(0, ...attemptsAt(task, lesson, work).map(starsIn));
  return {
    done: counted.filter(isDone).length,
    tasks: counted.length,
    stars: starred.reduce((sum, task) => sum + best(task), 0),
    mostStars: starred.length * MOST_STARS,
  };
}

/** The first that is unfinished, from the one last worked on and then round. `work` is latest first. */
export function lessonToDoNext(
  lessons: readonly Lesson[],
  work: readonly Work[],
): Lesson | undefined {
  const latest = work.find(
    ({ lesson, tasks }) =>
      isPython(lesson.id) && Object.values(tasks).some(({ attempt }) => attempt),
  );
  const from = lessons.findIndex(({ id }) => id === latest?.lesson.id);
  return [...lessons.slice(Math.max(0, from)), ...lessons].find((lesson) => {
    const { done, tasks } = progressIn(lesson, work);
    return done < tasks;
  });
}

/** From the lessons as the work holds them, so that the home screen needs none of the course. */
export function firstPythonStars(work: readonly Work[]): number {
  const opened = new Map(work.map(({ lesson }) => [lesson.id, lesson]));
  return [...opened.values()]
    .filter(({ id }) => isPython(id))
    .reduce((sum, lesson) => sum + progressIn(lesson, work).stars, 0);
}
