/** The `checks` attribute. */
import * as v from 'valibot';
import { texts } from '../../compiled/en/checks.js';
import { refusals } from '../../core/refusal.js';
import { CHECK_LIMITS, checkShape, expectsSomething, type Check } from './check.js';
import { isLiteral } from './literal.js';

export const refuseChecks = refusals(texts);

const EXAMPLES: Check = {
  input: ['7'],
  prints: 'The area is 49',
  includes: ['low'],
  excludes: ['high'],
  call: 'half(7)',
  gives: '[3.5, True]',
  uses: ['for'],
  avoids: ['while'],
};

function exampleFor(name: string): string {
  const example = Object.entries(EXAMPLES).find(([field]) => field === name);
  return example ? `✓ "${name}": ${JSON.stringify(example[1])}` : '';
}

function checked(given: unknown, place: number): Check {
  const n = place + 1;
  const { success, output, issues } = v.safeParse(checkShape, given);
  if (!success) {
    const name = issues[0].path?.[0].key;
    throw name
      ? refuseChecks('badField', { n, name: String(name), example: exampleFor(String(name)) })
      : refuseChecks('badChecks');
  }
  if (!expectsSomething(output)) throw refuseChecks('expectsNothing', { n });
  if (output.gives !== undefined && !(output.call && isLiteral(output.gives)))
    throw refuseChecks('badGives', { n });
  return output;
}

/** Throws a `Refusal` that names what is wrong. */
export function parseChecks(json: string): Check[] {
  const list = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));
  const { success, output } = v.safeParse(list, json.trim() || '[]');
  if (!success) throw refuseChecks('badChecks');
  if (output.length > CHECK_LIMITS.checks)
    throw refuseChecks('manyChecks', { max: CHECK_LIMITS.checks });
  return output.map(checked);
}
