/** What went wrong, for a pupil who sees only blocks. */
import type { Phrase } from '../../../core/text.js';
import { say } from '../../challenges/family.js';
import type { Fault } from '../../runtime/fault.js';
import type { Words } from './words.js';

/** The sentences that speak of Python's values and signs, and what is said in their place. */
const REWORDED: Record<string, Phrase | undefined> = {
  'illegal.none': say('plain.none'),
  'illegal.number': say('plain.number'),
  'illegal.fraction': say('plain.number'),
  'illegal.direction': say('plain.direction'),
};

const FAULTS: Record<string, Phrase | undefined> = {
  StepLimit: say('plain.endless'),
  OutputLimit: say('plain.endless'),
  RecursionError: say('plain.endless'),
  NameError: say('plain.unset'),
  UnboundLocalError: say('plain.unset'),
  ZeroDivisionError: { key: 'fault.zero' },
};

export function inBlockWords(why: Phrase, fault?: Fault): Phrase {
  const reworded = REWORDED[fault?.problem?.key ?? why.key];
  if (reworded || !fault) return reworded ?? why;
  return FAULTS[fault.type] ?? say('plain.other');
}

const WAITING = ['python.downloading', 'python.starting'];

/** Says that something is loading, but not what. A failure keeps its words, for whoever must mend it. */
export const quietly =
  (words: Words): Words['say'] =>
  (phrase) =>
    words.say(WAITING.includes(phrase.key) ? say('plain.waiting') : phrase);
