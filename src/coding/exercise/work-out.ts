/** What a check should expect, found by running a teacher's solution. */
import { range } from '../../core/grid.js';
import { isEqual } from '../../storage/three-way.js';
import { CHECK_LIMITS, sizeOfDrawing, type Check } from './check.js';
import { isLiteral } from './literal.js';
import type { Trial } from './outcome.js';
import { lineKey, linesOf, textOf, withoutQuestions } from './printed.js';
import { breakdownIn, seedOf, type Runner } from './verdicts.js';

const RUNS = 400;
/** An outcome that came up less often may have rarer neighbours, and a right program may not show it. */
const FEWEST = 6;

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

const printedIn = ({ transcript }: Trial): string =>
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

/** Every output or value that chance gives. Nothing if they are many or rare, or are drawings. */
async function outcomesOf(run: Runner, check: Check): Promise<string[] | undefined> {
  const seen = new Map<string, { text: string; times: number }>();
  for (const n of range(RUNS)) {
    const trial = await run(check, seedOf(check, n));
    const { prints, gives, draws } = expectedIn(trial);
    const text = gives === 'None' ? undefined : (gives ?? prints);
    if (breakdownIn(trial) || !text || draws) return undefined;
    const key = gives ?? String(text.split('\n').map((line) => lineKey(line, check.exact)));
    seen.set(key, { text, times: (seen.get(key)?.times ?? 0) + 1 });
    if (seen.size > CHECK_LIMITS.outcomes) return undefined;
  }
  const all = [...seen.values()];
  const { compare } = new Intl.Collator('en', { numeric: true });
  return all.some(({ times }) => times < FEWEST)
    ? undefined
    : all.map(({ text }) => text).sort(compare);
}

/** `random` says whether the solution may draw on chance at all. */
export async function workOut(run: Runner, given: Check, random: boolean): Promise<WorkedOut> {
  const check = withoutExpected(given);
  const trial = await run(check, seedOf(check));
  const expected = expectedIn(trial);
  const trouble = troubleIn(trial, expected);
  if (trouble) return { check, trial, trouble };
  const seeded = { check: { ...check, ...expected }, trial };
  if (!random) return seeded;
  if (expected.draws) {
    const other = expectedIn(await run(check, seedOf(check, 1)));
    return isEqual(other, expected) ? seeded : { ...seeded, trouble: 'chance' };
  }
  const oneOf = await outcomesOf(run, check);
  if (!oneOf) return { ...seeded, trouble: 'chance' };
  return oneOf.length > 1 ? { check: { ...check, oneOf }, trial } : seeded;
}

/** Indenting, or changing the case of what was typed, is the point of the program. */
export function isAboutLooks(code: string, { prints = '', input = [] }: Check): boolean {
  const isRecased = (answer: string): boolean =>
    !prints.includes(answer) && prints.toLowerCase().includes(answer.toLowerCase());
  const recases = /\.(upper|lower|title|capitalize|swapcase)\(/.test(code) && input.some(isRecased);
  return recases || /^ +\S/m.test(prints);
}

export const readsCalendar = (code: string): boolean =>
  /\b(today|now|utcnow|localtime|gmtime|ctime|asctime|time\.strftime)\(/.test(code);

export const mayUseChance = (code: string): boolean =>
  /\b(random|secrets|uuid|urandom)\b/.test(code);
