/** What each kind of task supplies, for the editor, the pupil and the teacher's check. */
import type { Attempt, Lesson, Task } from '../../codes/shapes.js';
import type { Page } from '../../../frame/page.js';
import type { View } from '../../../frame/view.js';
import type { WorkerPool } from '../../../../shell/jobs/worker-pool.js';
import type { Mark } from '../marks.js';
import type { PupilWork } from '../pupil-work.js';

/** One pupil at one task. */
export interface Desk<T extends Task> {
  page: Page;
  lesson: Lesson;
  task: T;
  index: number;
  work: PupilWork;
}

export interface Fields<T extends Task> {
  /** Lays out the kind's own fields between the form's. */
  render(above: unknown, below: unknown): unknown;
  /** Why the task cannot be set as it stands; an empty text where the preview says why. */
  obstacle?(): string | undefined;
  /** The task, once a preview has settled. Nothing if that was refused. */
  settled?(): Promise<T | undefined>;
}

/** The task in the form. `change` also keeps it as a draft. */
export interface Draft<T extends Task> {
  readonly task: T;
  change(changes: Partial<T>): void;
}

export interface Exam {
  lesson: Lesson;
  index: number;
  pool: WorkerPool;
}

/** Gives nothing if the attempt cannot have come from this task. */
export type Check = (attempt: Attempt, name: string) => Promise<Mark | undefined>;

export interface Kind<T extends Task> {
  blank(): T;
  /** Fetches what `name` and `details` need. Throws if this release does not know the task. */
  load?(page: Page, task: T): Promise<unknown>;
  /** The game whose picture stands for the task. */
  tag?(task: T): string;
  /** For a task without a title. */
  name(page: Page, task: T): string;
  details(page: Page, task: T): (string | false | undefined)[];
  fields(page: Page, draft: Draft<T>): Promise<Fields<T>> | Fields<T>;
  play(desk: Desk<T>): Promise<Playing> | Playing;
  /** What goes into the code, where that is more than is stored. */
  handIn?(attempt: Attempt): Promise<Attempt | null>;
  checker(task: T, exam: Exam): Check;
  /** A few words on a mark. */
  summary(page: Page, task: T, mark: Mark): string;
  /** The work itself, for the teacher. */
  review?(page: Page, task: T, mark: Mark): Promise<() => unknown> | (() => unknown);
}

export type Playing = Pick<View, 'body' | 'focus' | 'leave'>;

export const NO_MOVES = { moves: [], hints: 0, time: 0 };
