/** What a check should expect, found by running a teacher's solution. */
import { range } from '../../core/grid.js';
import { CHECK_LIMITS, sizeOfDrawing, type Check } from './check.js';
import { isLiteral } from './literal.js';
import type { Trial } from './outcome.js';
import { lineKey, linesOf, textOf, withoutQuestions } from './printed.js';
import { breakdownIn, seedOf, type Runner } from './verdicts.js';

/** So many runs tell whether chance plays a part, and so many what it can give. */
const RUNS = { toNotice: 24, toCollect: 400 };

export interface WorkedOut {
  /** Without what it expects, if there is a `trouble` other than `chance`. */
  check: Check;
  trial: Trial;
  trouble?: 'breakdown' | 'nothing' | 'notLiteral' | 'bigDrawing' | 'chance';
}

/** What it expects comes from the solution. The teacher types that of the others. */
export function isWorkedOut({
  input,
  call,
  prints,
  draws,
  oneOf,
  includes,
  excludes,
}: Check): boolean {
  return !includes && !excludes && (input ?? call ?? prints ?? draws ?? oneOf) !== undefined;
}

export function withoutExpected(check: Check): Check {
  if (!isWorkedOut(check)) return check;
  const nothing = { prints: undefined, gives: undefined, draws: undefined, oneOf: undefined };
  return { ...check, ...nothing, input: check.input ?? [] };
}

export const printedIn = ({ transcript }: Trial): string =>
  textOf(withoutQuestions(linesOf(transcript))).trimEnd();

/** A function that returns something is judged by that alone. */
function expectedIn(trial: Trial): Partial<Check> {
  const { value, drawing } = trial;
  if (value !== undefined && value !== 'None') return { gives: value };
  const [prints, draws] = [printedIn(trial) || undefined, drawing?.length ? drawing : undefined];
  return prints || draws ? { prints, draws } : { gives: value };
}

function troubleIn(trial: Trial, { prints, draws, gives }: Partial<Check>): WorkedOut['trouble'] {
  if (breakdownIn(trial)) return 'breakdown';
  if (!trial.drawing || sizeOfDrawing(trial.drawing) > CHECK_LIMITS.drawing) return 'bigDrawing';
  if (gives !== undefined) return isLiteral(gives) ? undefined : 'notLiteral';
  return prints || draws ? undefined : 'nothing';
}

/** Every output that chance gives. Nothing if they are many, or more than printing varies. */
async function outputsOf(run: Runner, check: Check): Promise<string[] | undefined> {
  const outputs = new Map<string, string>();
  for (const n of range(RUNS.toCollect)) {
    const trial = await run(check, seedOf(check, n));
    const { prints, draws } = expectedIn(trial);
    if (breakdownIn(trial) || !prints || draws) return undefined;
    outputs.set(
      prints
        .split('\n')
        .map((line) => lineKey(line, check.exact))
        .join('\n'),
      prints,
    );
    if (outputs.size > CHECK_LIMITS.outcomes) return undefined;
  }
  return [...outputs.values()].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** `random` says whether the solution may draw on chance at all. */
export async function workOut(run: Runner, given: Check, random: boolean): Promise<WorkedOut> {
  const check = withoutExpected(given);
  const trial = await run(check, seedOf(check));
  const expected = expectedIn(trial);
  const trouble = troubleIn(trial, expected);
  if (trouble) return { check, trial, trouble };
  const seeded = { check: { ...check, ...expected }, trial };
  for (const n of range(random ? RUNS.toNotice : 0)) {
    const other = await run(check, seedOf(check, n + 1));
    if (!breakdownIn(other) && JSON.stringify(expectedIn(other)) === JSON.stringify(expected))
      continue;
    const oneOf = await outputsOf(run, check);
    return oneOf ? { check: { ...check, oneOf }, trial } : { ...seeded, trouble: 'chance' };
  }
  return seeded;
}

export const mayUseChance = (code: string): boolean =>
  /\b(random|secrets|uuid|urandom)\b/.test(code);
