/** What each kind of task supplies to the classroom. Its form and its play are in src/app/teach/tasks. */
import type { Check as ProgramCheck } from '../../coding/exercise/check.js';
import type { Outcome } from '../../coding/exercise/outcome.js';
import type { Sources } from '../../coding/project/project-data.js';
import type { GameJobs, Think } from '../../core/jobs.js';
import type { OptionValues } from '../../core/options.js';
import type { Rules } from '../../core/rules.js';
import type { Attempt, CheckedAttempt, Position, RatedAttempt } from './shapes.js';

export interface TaskModel<T> {
  /** Which of a pupil's attempts counts. Where it is the best, they are told at once how they did. */
  counts(task: T): 'best' | 'latest';
  /** What work on the task depends on. Its words, answers and pass mark are no part of that. */
  substance(task: T): unknown[];
  /** What its marking depends on, where that is less than all but its words. */
  markedBy?(task: T): unknown[];
  /** The task as pupils get it, where that is less. A `ready` lesson is on every device anyway. */
  withoutAnswers?(task: T, ready: boolean): T;
  /** The task with what checks its answers in place of them, for marking on a pupil's device. */
  sealed?(task: T): T;
  /** Only the teacher can say whether it passes. */
  markedByHand?(task: T): boolean;
  /** Each pupil gets a puzzle of their own. */
  dealsOwn?(task: T): boolean;
  /** The game whose autosave holds an attempt that is not finished. */
  savedBy?(task: T): string;
  /** An attempt as one line of a school system's report. */
  response(task: T, attempt: RatedAttempt): string;
  /** The work may be more than that line holds; with `always`, it is. */
  outgrowsReport?(task: T): 'always' | boolean;
}

export type Thinker = Think<GameJobs<unknown, OptionValues>>;

/** What marking needs of the device. Each rejects if it cannot be done just now. */
export interface MarkingTools {
  /** Aborted when nobody waits for the marks any more. */
  readonly signal: AbortSignal;
  game(tag: string): Promise<{ rules: Rules<unknown, OptionValues>; think: Thinker }>;
  /** Each choice that a game's algorithm makes, in order. */
  choices(board: Position, demo: string): Promise<string[]>;
  /** With a `puzzle`, the challenge is a family's name. */
  judge(
    program: string,
    challenge: string,
    puzzle?: string,
  ): Promise<{ status: string; stars: number; moves: number }>;
  runChecks(sources: Sources, checks: readonly ProgramCheck[], author: string): Promise<Outcome[]>;
  /** A ready lesson's task in the language that a pupil read it in. Any other task as it is. */
  asRead<T extends { id: string }>(task: T, lesson: string, language?: string): Promise<T>;
}

/** Gives nothing if the attempt cannot have come from this task. Rejects if it cannot tell. */
export type Check = (
  attempt: Attempt,
  from: { lesson: string; name: string; pupil?: string },
) => Promise<CheckedAttempt | undefined>;

export interface Marking<T> {
  /** Findings hold for the same work in another code: from `anyone`, or from that `sender` alone. */
  reuse?: 'anyone' | 'sender';
  /** One check serves a whole class, so it can remember what all their attempts share. */
  check(task: T, tools: MarkingTools): Check;
  /** On the pupil's device, whose own findings are believed: the attempt, as the task is now. */
  rate?(
    task: T,
    attempt: RatedAttempt,
    tools: MarkingTools,
  ): Promise<CheckedAttempt> | CheckedAttempt;
}
