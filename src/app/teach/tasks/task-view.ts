/** What each kind of task supplies to the pages. Its model and marking are in src/classroom/tasks. */
import type { PupilWork } from '../../../classroom/pupils/work-store.js';
import type { Attempt, CheckedAttempt, RatedAttempt } from '../../../classroom/tasks/shapes.js';
import type { PythonStudio } from '../../../coding/tags/python-studio/index.js';
import type { Page } from '../../frame/page.js';

/** A task on show. */
export interface Playing {
  body(): unknown;
  focus?(): void;
  /** What goes beneath the instructions, such as hints. */
  aside?(): unknown;
  /** The editor, in which comments can stand at their lines. */
  studio?: PythonStudio;
}

/** The words for the columns of a task's own figures, in Save all details. */
export type Figure =
  'solved' | 'moves' | 'par' | 'score' | 'hints' | 'seconds' | 'attempts' | 'answer';

/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;

export const PROGRAM_FIGURES = {
  answer: ({ answer = '' }: CheckedAttempt): string => answer.slice(0, LONGEST_CELL),
};

export interface TaskView<T> {
  /** Fetches what `name` and `details` need. Throws if this release does not know the task. */
  load?(task: T): Promise<unknown>;
  /** The game whose picture stands for the task. */
  tag?(task: T): string;
  /** The parts of the app that play it, if not that game alone. */
  parts?(task: T): string[];
  /** For a task without a title. */
  name(page: Page, task: T): string;
  details(page: Page, task: T): (string | false | undefined)[];
  /** What it takes to pass, where winning is not enough. */
  passMark?(page: Page, task: T): string | undefined;
  /** What is read aloud after the prompt. */
  spoken?(task: T): string[];
  play(page: Page, task: T, work: PupilWork): Promise<Playing> | Playing;
  /** What a pupil is told of a finished attempt, where they are not told whether it passes. */
  done?(task: T): 'answered' | 'watched' | 'chosen' | undefined;
  /** It is played in an editor, which has its instructions beside it. */
  beside?: boolean;
  /** Whether there is work under way that is not yet an attempt, where no game's save tells. */
  isBegun?(task: T, work: PupilWork): Promise<boolean>;
  /** Makes such work an attempt, before a code is made. */
  settle?(page: Page, task: T, work: PupilWork): Promise<void>;
  /** Whether what an attempt names has been deleted since. */
  isGone?(attempt: Attempt): Promise<boolean>;
  /** What goes into the code, where that is more than is stored. Nothing if it is gone. */
  whole?(attempt: Attempt): Promise<Attempt | undefined>;
  /** A few words on an attempt. */
  summary(page: Page, task: T, attempt: RatedAttempt): string;
  /** By column, where there is more to save than the summary. */
  figures?: Partial<Record<Figure, (attempt: CheckedAttempt) => unknown>>;
  /** In words, what is wrong with an attempt. Those with the same words are grouped. */
  mistake?(page: Page, task: T, attempt: CheckedAttempt): string;
  /** By path, the programs in an attempt as its code carries it, the main one first. */
  listing?(task: T, attempt: Attempt): Record<string, string>;
  /** The work itself, for the teacher. Where there is a `listing`, it is the program running. */
  review?(
    page: Page,
    task: T,
    attempt: RatedAttempt,
    lesson: string,
  ): Promise<() => unknown> | (() => unknown);
  /** The task with its right answer, for a teacher's notes. */
  key?(task: T): unknown;
  /** Lets the class's work on the task compete. */
  toArena?(task: T, entrants: { name: string; program: string }[]): void;
}
