import * as v from 'valibot';
import { hash } from '../../core/random.js';
import { isReady } from '../course/names.js';
import { modelOf, taskShape, workKey, type Task } from '../tasks/kinds.js';
import { textUpTo } from '../tasks/shapes.js';
import { asPlain, oldTaskShape, upgradedTasks } from './format-2.js';
import { LIMITS } from './limits.js';

export const FORMAT = 3;

const common = {
  id: v.string(),
  title: textUpTo(LIMITS.title),
  instructions: textUpTo(LIMITS.instructions),
  /** The right answers have been taken out. */
  blanked: v.optional(v.boolean()),
};

const currentShape = v.object({
  ...common,
  format: v.literal(FORMAT),
  tasks: v.pipe(
    v.array(taskShape),
    v.maxLength(LIMITS.tasks),
    v.check((tasks) => new Set(tasks.map(({ id }) => id)).size === tasks.length),
  ),
  /** The instructions are from before Markdown, and their signs stay as they are. */
  plain: v.optional(v.boolean()),
  /** While the tasks are as an earlier format had them: the name that its codes know them by. */
  fingerprint: v.optional(v.string()),
  /** What a ready lesson's programs are worded in. A file or a package keeps it, whoever opens it. */
  language: v.optional(textUpTo(20)),
  /** In a SCORM package: by place, the work key that is certain to have stood there in format 2. */
  places: v.optional(v.array(v.nullable(v.string()))),
});
export type Lesson = v.InferOutput<typeof currentShape>;

const oldShape = v.pipe(
  v.object({
    ...common,
    format: v.optional(v.never()),
    tasks: v.pipe(v.array(oldTaskShape), v.maxLength(LIMITS.tasks)),
  }),
  v.transform((old): Lesson => ({
    ...old,
    ...asPlain(old.instructions),
    format: FORMAT,
    ...upgradedTasks(old.id, old.tasks),
  })),
);

/** Of any format. */
export const lessonShape: v.GenericSchema<unknown, Lesson> = v.union([currentShape, oldShape]);

export function blankLesson(id: string): Lesson {
  return { format: FORMAT, id, title: '', instructions: '', tasks: [] };
}

const without = (task: Task, ...fields: string[]): Task =>
  Object.fromEntries(Object.entries(task).filter(([name]) => !fields.includes(name))) as Task;

/** A copy is in one language, and has no hidden checks but its own. */
const detached = (task: Task): Task => without(task, 'translated', 'unseen');

/** A seal is made from its task's id, so it would fit no answer to the copy. */
export const copyOfTask = (task: Task, id: string): Task => ({
  ...without(detached(task), 'seal'),
  id,
});

/** A lesson of its own, which none of this one's results belong to. */
export function copyOf(lesson: Lesson, id: string, title = lesson.title): Lesson {
  return {
    ...lesson,
    id,
    title: title.slice(-LIMITS.title),
    tasks: lesson.tasks.map(detached),
    blanked: undefined,
    fingerprint: undefined,
    language: undefined,
    places: undefined,
  };
}

/** The same for two states of a lesson on which the same work can be done. */
export function versionId({ id, tasks, fingerprint }: Lesson): string {
  return fingerprint ?? `${id}-${hash(tasks.map(workKey).sort().join()).toString(36)}`;
}

/** The lesson as pupils get it. */
export function withoutAnswers(lesson: Lesson): Lesson {
  if (!lesson.tasks.some((task) => modelOf(task).withoutAnswers)) return lesson;
  const ready = isReady(lesson.id);
  const tasks = lesson.tasks.map((task) => modelOf(task).withoutAnswers?.(task, ready) ?? task);
  return { ...lesson, tasks, blanked: true };
}

/** The lesson with what checks its answers in place of them. */
export function sealed(lesson: Lesson): Lesson {
  return { ...lesson, tasks: lesson.tasks.map((task) => modelOf(task).sealed?.(task) ?? task) };
}

/** The tasks that make the mark: those that are required or, with none such, all. */
export function countedTasks(tasks: readonly Task[]): readonly Task[] {
  const required = tasks.filter(({ optional }) => !optional);
  return required.length ? required : tasks;
}

export const pointsOf = ({ points = 1 }: Task): number => points;

/** `share` gives the part of a task's points that was earned, from 0 to 1. */
export function percentOf(tasks: readonly Task[], share: (task: Task) => number): number {
  const sum = (of: (task: Task) => number): number =>
    countedTasks(tasks).reduce((total, task) => total + of(task), 0);
  return Math.round(
    (100 * sum((task) => share(task) * pointsOf(task))) / Math.max(1, sum(pointsOf)),
  );
}
