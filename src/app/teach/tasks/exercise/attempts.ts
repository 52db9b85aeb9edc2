import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import { openedHints } from '../../../../classroom/tasks/exercise/collections.js';
import {
  attemptWith,
  checkedExercise,
  isStale,
  sourcesIn,
} from '../../../../classroom/tasks/exercise/marking.js';
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import type { Attempt } from '../../../../classroom/tasks/shapes.js';
import { forChecking, type Outcome } from '../../../../coding/exercise/outcome.js';
import type { Sources } from '../../../../coding/project/project-data.js';
import { hash } from '../../../../core/random.js';
import { unlessSlow } from '../../../../storage/health.js';
import type { Page } from '../../../frame/page.js';
import { toolsOf } from '../marking-tools.js';
import { openCopy } from './pupil-copy.js';

/** Keeps a pupil's programs as their attempts at one task. */
export class Attempts {
  readonly #task: Exercise;
  readonly #work: PupilWork;
  readonly #language?: string;

  constructor(task: Exercise, work: PupilWork) {
    this.#task = task;
    this.#work = work;
    this.#language = work.now.lesson.language;
  }

  /** The attempt that counts, if it was written for the task as the pupil now reads it. */
  get kept(): Attempt | undefined {
    const { attempt } = this.#work.on(this.#task);
    return attempt?.answer !== undefined && attempt.language === this.#language
      ? attempt
      : undefined;
  }

  /** The program that goes in, where these have been checked and did worse. */
  betterThan(sources: Sources): Sources | undefined {
    const better = this.kept && this.hasBeenChecked(sources) && sourcesIn(this.#task, this.kept);
    return better && this.#idOf(better) !== this.#idOf(sources) ? better : undefined;
  }

  /** Checking it could change nothing. */
  hasBeenChecked(sources: Sources): boolean {
    const { tried, attempt } = this.#work.on(this.#task);
    return !!attempt && !isStale(this.#task, attempt) && tried.includes(this.#idOf(sources));
  }

  checked(sources: Sources, hints: number, outcomes: readonly Outcome[]): void {
    const task = this.#task;
    const number = this.#work.tried(task, this.#idOf(sources));
    const attempt = checkedExercise(task, { ...this.#of(sources, hints), number }, outcomes);
    // A hint that is read afterwards takes no star away.
    const stars = Math.max(
      attempt.stars ?? 0,
      (attempt.passed && this.#work.on(task).attempt?.stars) || 0,
    );
    this.#work.finish(task, { ...attempt, stars }, (old) =>
      isStale(task, old) ? { ...old, merits: [-1] } : old,
    );
  }

  /** As it is, with no verdict. */
  written(sources: Sources | undefined, hints: number): void {
    const attempt = sources && { ...this.#of(sources, hints), solved: !this.#task.checks.length };
    const now = this.#work.on(this.#task).attempt;
    const workIn = (each?: Attempt): string =>
      JSON.stringify([each?.answer, each?.files, each?.main]);
    if (workIn(attempt) !== workIn(now))
      this.#work.set(this.#task, attempt && { ...attempt, passed: null, merits: [-1] });
  }

  #of(sources: Sources, hints: number): Attempt {
    return { ...attemptWith(this.#task, sources, hints), language: this.#language };
  }

  #idOf(sources: Sources): string {
    return hash(JSON.stringify(forChecking(this.#task.starter, sources))).toString(36);
  }
}

/** What was typed since the last Check goes in too, unless it does worse. */
export async function settle(page: Page, task: Exercise, work: PupilWork): Promise<void> {
  const { slot, attempt } = work.on(task);
  const [copy, hints] = await Promise.all([
    openCopy(task, work, slot),
    unlessSlow(openedHints.get(slot)),
  ]);
  const [{ sources }, attempts] = [copy, new Attempts(task, work)];
  copy.close();
  if (!copy.differs) return;
  if (!task.checks.length) return attempts.written(sources, hints ?? 0);
  if (attempts.hasBeenChecked(sources)) return;
  await toolsOf(page)
    .runChecks(forChecking(task.starter, sources), task.checks, 'pupil')
    .then(
      (outcomes) => attempts.checked(sources, hints ?? 0, outcomes),
      // The teacher's device will check it.
      () => attempt?.passed || attempts.written(sources, hints ?? 0),
    );
}
