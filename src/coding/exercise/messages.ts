/** One true sentence on a check's outcome. Its keys are in checks.json and python.json. */
import type { Phrase } from '../../core/text.js';
import { explainFault } from '../runtime/fault.js';
import { placeOf } from '../runtime/panels.js';
import type { Check } from './check.js';
import type { Miss, Outcome } from './outcome.js';

export type Say = (phrase: Phrase) => string;

export const missPhrase = ({ why, got = '', wanted = '', runs = 0, line = 0 }: Miss): Phrase => ({
  key: `miss.${why}`,
  params: { got, wanted, runs, line },
});

/** `main` is the path of the program that was run. */
export function messageFor(say: Say, check: Check, { miss, trial }: Outcome, main: string): string {
  if (!miss) return say({ key: 'checkPassed' });
  if (check.hidden) return say({ key: 'miss.hidden' });
  const { fault } = trial ?? {};
  if (!fault) return say(missPhrase(miss));
  return [...(fault.line ? [placeOf(fault, main)] : []), explainFault(fault)].map(say).join(' ');
}
