/** Holding a program's runs against a check. */
import { programsOf, type Sources } from '../project/project-data.js';
import type { Fault } from '../runtime/fault.js';
import { isRun, type Check, type Stroke } from './check.js';
import { constructsIn } from './constructs.js';
import { unlikeness } from './drawings.js';
import { isSameLiteral } from './literal.js';
import type { Miss, Outcome, Trial } from './outcome.js';
import { firstDifference, linesOf, linesOfText, textOf, wrongWord } from './printed.js';

export type Runner = (check: Check, seed: string) => Promise<Trial>;

const LONGEST_EXCERPT = 80;
/** For each outcome that chance may give. With fewer runs, a stray one could go unseen. */
const RUNS = { least: 10, most: 50 };

export const seedOf = ({ seed = 'check' }: Check, run = 0): string =>
  run ? `${seed} ${run}` : seed;

const cut = (text: string): string =>
  text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;

export const faultMiss = (fault: Fault): Miss => ({
  why: 'fault',
  got: fault.type,
  line: fault.line,
});

/** Whatever was expected, a run that went so fails. */
export function breakdownIn({ fault, starved, asksFirst, line }: Trial): Miss | undefined {
  if (asksFirst) return { why: 'asksFirst', line };
  if (fault) return faultMiss(fault);
  return starved ? { why: 'starved', line } : undefined;
}

function printedMiss({ prints, exact }: Check, { transcript }: Trial): Miss | undefined {
  const lines = linesOf(transcript);
  const at = prints === undefined ? undefined : firstDifference(prints, lines, exact);
  if (!at) return undefined;
  const [wanted, got] = [linesOfText(prints ?? '')[at.wanted], lines[at.got]].map(
    (line) => line && cut(line.text),
  );
  if (got === undefined) return { why: textOf(lines).trim() ? 'short' : 'silent', wanted };
  return { why: wanted === undefined ? 'long' : 'differs', wanted, got };
}

function wordMiss(check: Check, { transcript }: Trial): Miss | undefined {
  const wrong = wrongWord(linesOf(transcript), check);
  return wrong && { why: wrong.why, wanted: cut(wrong.word) };
}

function valueMiss({ gives }: Check, { value, transcript }: Trial): Miss | undefined {
  if (gives === undefined || (value && isSameLiteral(gives, value))) return undefined;
  if (value === undefined) return { why: 'noValue', wanted: cut(gives) };
  const onlyPrints = value === 'None' && linesOf(transcript).length > 0;
  return { why: onlyPrints ? 'printsValue' : 'value', wanted: cut(gives), got: cut(value) };
}

function drawingMiss(check: Check, { drawing }: Trial, model?: Stroke[]): Miss | undefined {
  const why = model && (drawing ? unlikeness(model, drawing, check.anywhere) : 'tooMuch');
  return why && { why: `drawing.${why}` };
}

function constructMiss({ uses = [], avoids = [] }: Check, sources: Sources): Miss | undefined {
  if (!uses.length && !avoids.length) return undefined;
  const { has, defines } = constructsIn(Object.values(programsOf(sources)));
  const lacking = uses.find((each) => !has(each));
  const banned = avoids.find((each) => has(each) && !defines(each));
  if (lacking !== undefined) return { why: 'uses', wanted: cut(lacking) };
  return banned === undefined ? undefined : { why: 'avoids', wanted: cut(banned) };
}

async function once(run: Runner, check: Check, seed: string, model?: Stroke[]): Promise<Outcome> {
  const trial = await run(check, seed);
  const miss =
    breakdownIn(trial) ??
    valueMiss(check, trial) ??
    printedMiss(check, trial) ??
    wordMiss(check, trial) ??
    drawingMiss(check, trial, model);
  return { miss, trial, model };
}

/** Runs it with one seed after another, until each of the outputs has come up. */
async function byChance(run: Runner, check: Check, outputs: string[]): Promise<Outcome> {
  const unseen = new Set(outputs);
  for (let runs = 1; ; runs++) {
    const outcome = await once(run, check, seedOf(check, runs - 1));
    if (outcome.miss) return outcome;
    const { value, transcript = [] } = outcome.trial ?? {};
    const [lines, returned] = [linesOf(transcript), value === 'None' ? undefined : value];
    const found = outputs.filter((each) =>
      returned ? isSameLiteral(each, returned) : !firstDifference(each, lines, check.exact),
    );
    if (!found.length) {
      const got = cut(returned ?? textOf(lines).trim());
      const why = returned ? 'strayValue' : got ? 'stray' : 'silent';
      return { ...outcome, miss: { why, got } };
    }
    for (const each of found) unseen.delete(each);
    const [wanted] = unseen;
    if (runs < RUNS[unseen.size ? 'most' : 'least'] * outputs.length) continue;
    return unseen.size
      ? { ...outcome, miss: { why: 'never', wanted: cut(wanted), runs } }
      : outcome;
  }
}

/** `model` is what the check `draws`. */
export async function outcomeOf(
  run: Runner,
  sources: Sources,
  check: Check,
  model?: Stroke[],
): Promise<Outcome> {
  let outcome: Outcome = {};
  if (check.oneOf?.length) outcome = await byChance(run, check, check.oneOf);
  else if (isRun(check)) outcome = await once(run, check, seedOf(check), model);
  return { ...outcome, miss: outcome.miss ?? constructMiss(check, sources) };
}
