/** Tries an exercise as it is being written: its solution, and its starter. */
import type { Exercise } from '../../../../classroom/tasks/exercise/model.js';
import { expectsSomething, isRun, type Check } from '../../../../coding/exercise/check.js';
import type { Judge } from '../../../../coding/exercise/judge.js';
import { missPhrase } from '../../../../coding/exercise/messages.js';
import { linesOf, withoutQuestions } from '../../../../coding/exercise/printed.js';
import { breakdownIn } from '../../../../coding/exercise/verdicts.js';
import {
  isAboutLooks,
  isWorkedOut,
  mayUseChance,
  readsCalendar,
  workOut,
} from '../../../../coding/exercise/work-out.js';
import { mainOf, type Sources } from '../../../../coding/project/project-data.js';
import { codeOf } from '../../../../coding/run/unpack.js';
import type { Page } from '../../../frame/page.js';
import type { Finding } from './check-row.js';
import { exerciseWords, sayOn } from './words.js';
import { breakdownText } from './form-python.js';

const author = 'teacher';

export interface Tried {
  checks: Check[];
  findings: Finding[];
  starterPasses: boolean;
}

/** It is for the solution to say what it expects. */
export const isOpen = (check: Check): boolean => isWorkedOut(check) && !isRun(check);

async function workedOut(
  page: Page,
  judge: Judge,
  solved: Sources,
  given: Check,
): Promise<Finding> {
  const t = exerciseWords(page);
  const code = codeOf(solved);
  const random = mayUseChance(code);
  const { check, trial, trouble } = await judge.running(
    solved,
    (run) => workOut(run, given, random),
    author,
  );
  if (trouble === 'breakdown')
    return { problem: breakdownText(page, trial, mainOf(solved)), asks: trial.starved };
  if (trouble && trouble !== 'chance') return { problem: t(`trouble.${trouble}`) };
  const line = withoutQuestions(linesOf(trial.transcript)).find(({ asks }) => asks)?.text;
  const warnings = [
    trouble && t('trouble.chance'),
    readsCalendar(code) && t('trouble.calendar'),
    line && t('trouble.question', { line }),
  ];
  const exact = check.exact ?? (isAboutLooks(code, check) || undefined);
  return { shown: { ...check, exact }, warning: warnings.filter(Boolean).join(' ') };
}

/** What the teacher has typed, or an earlier solution has given, must hold of this one. */
async function verified(page: Page, judge: Judge, solved: Sources, check: Check): Promise<Finding> {
  const [{ miss, trial, model }] = await judge.check(solved, [check], { author });
  if (!miss) return { shown: { ...check, draws: model ?? check.draws } };
  if (trial && breakdownIn(trial)) return { problem: breakdownText(page, trial, mainOf(solved)) };
  return { problem: exerciseWords(page)('solutionFails', { why: sayOn(page)(missPhrase(miss)) }) };
}

export async function tryExercise(page: Page, judge: Judge, task: Exercise): Promise<Tried> {
  const { starter, solution = '' } = task;
  const solved = { ...starter, program: solution };
  const findings: Finding[] = [];
  for (const check of task.checks) {
    const isBlank = check.call?.trim() === '' || !(isOpen(check) || expectsSomething(check));
    if (isBlank || !solution.trim()) findings.push({});
    else if (!isOpen(check)) findings.push(await verified(page, judge, solved, check));
    else {
      const found = await workedOut(page, judge, solved, check);
      const { problem } = found.shown ? await verified(page, judge, solved, found.shown) : found;
      findings.push({ ...found, problem });
    }
  }
  const checks = task.checks.map((check, place) => findings[place].shown ?? check);
  const ready = checks.filter(expectsSomething);
  const outcomes = ready.length ? await judge.check(starter, ready, { author }) : [];
  return { checks, findings, starterPasses: !!ready.length && !outcomes.some(({ miss }) => miss) };
}
