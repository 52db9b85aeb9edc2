import { shareOf } from '../../../coding/exercise/check.js';
import { forChecking, type Outcome } from '../../../coding/exercise/outcome.js';
import {
  allFiles,
  changesBetween,
  mainOf,
  sourcesOf,
  withChanges,
} from '../../../coding/project/project-data.js';
import type { Sources } from '../../../coding/project/project-data.js';
import { LIMITS as PYTHON } from '../../../coding/runtime/limits.js';
import { hash } from '../../../core/random.js';
import { senderKey } from '../../pupils/school-class.js';
import { NO_MOVES, type Attempt, type CheckedAttempt, type RatedAttempt } from '../shapes.js';
import { starsForPass } from '../stars.js';
import type { Marking } from '../task-kind.js';
import type { Exercise } from './model.js';

/** The pupil's project. */
export function sourcesIn({ starter }: Exercise, { answer = '', files, main }: Attempt): Sources {
  const path = main ?? mainOf(starter);
  return sourcesOf({ ...withChanges(allFiles(starter), files ?? {}), [path]: answer }, path);
}

/** The reverse of `sourcesIn`. */
export function attemptWith({ starter }: Exercise, sources: Sources, hints: number): Attempt {
  const main = mainOf(sources);
  const files = changesBetween(
    { ...allFiles(starter), [main]: sources.program },
    allFiles(sources),
  );
  return {
    ...NO_MOVES,
    hints,
    solved: true,
    answer: sources.program,
    ...(Object.keys(files).length > 0 && { files }),
    ...(main !== mainOf(starter) && { main }),
  };
}

const digestOf = (checks: Exercise['checks']): string => hash(JSON.stringify(checks)).toString(36);

/** The teacher has changed the checks since. A ready lesson's differ only by language. */
export const isStale = ({ checks }: Exercise, { checkedBy, language }: RatedAttempt): boolean =>
  !language && !!checkedBy && checkedBy !== digestOf(checks);

export function checkedExercise(
  { checks, starter }: Exercise,
  attempt: Attempt,
  outcomes: readonly Outcome[],
): CheckedAttempt {
  if (!checks.length) return { ...attempt, passed: null };
  const passes = outcomes.map(({ miss }) => !miss);
  const first = passes.indexOf(false);
  const passed = first < 0;
  // What the starter gets right by itself is none of the pupil's work.
  const isUntouched = attempt.answer?.trim() === starter.program.trim() && !attempt.files;
  const share = isUntouched && !passed ? 0 : shareOf(checks, passes);
  return {
    ...attempt,
    passed,
    share,
    solved: passed,
    merits: [share],
    count: passes.filter(Boolean).length,
    par: checks.length,
    checkedBy: digestOf(checks),
    stars: passed ? starsForPass(attempt.hints > 0) : 0,
    slip: passed ? undefined : { check: first, miss: outcomes[first].miss },
  };
}

export const markExercise: Marking<Exercise> = {
  // One pupil's programs share an interpreter, so what comes of them says nothing of another's.
  reuse: 'sender',

  /** The teacher's device runs the program again, and believes only that. */
  check: (given, tools) => async (attempt, from) => {
    if ((attempt.answer ?? '').length > PYTHON.program) return undefined;
    const task = await tools.asRead(given, from.lesson, attempt.language);
    // Without the hidden checks, the others would give too high a mark.
    if (task.unseen || !task.checks.length) return { ...attempt, files: undefined, passed: null };
    const sources = forChecking(task.starter, sourcesIn(task, attempt));
    const outcomes = await tools.runChecks(sources, task.checks, senderKey(from));
    return { ...checkedExercise(task, attempt, outcomes), files: undefined };
  },

  rate: (task, attempt) =>
    isStale(task, attempt)
      ? { ...attempt, passed: false, stars: 0 }
      : { ...attempt, passed: attempt.passed ?? null },
};
