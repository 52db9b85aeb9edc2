/** What a guide's card says of a check. */
import type { Verdict } from '../../../coding/guides/checker.js';
import { explainFault, type Fault } from '../../../coding/runtime/fault.js';
import { texts as guideTexts } from '../../../compiled/en/guides.js';
import type { Params, Phrase, Translate } from '../../../core/text.js';
import type { Page } from '../../frame/page.js';
import { makeWords } from './words.js';

const QUOTED_OR_COMMENT = /"[^"]*"|'[^']*'|#.*/g;

export function say<D>(t: Translate<D>, { key, params }: Phrase): string {
  return (t as (key: string, params?: Params) => string)(key, params);
}

/** The card's own marks are easily taken for something to type. */
function copiedMark({ type, line = 0 }: Fault, program: string): Phrase | undefined {
  const code = program.split('\n')[line - 1] ?? '';
  // Further in, a + may carry on the sum of the line above.
  if ((type === 'SyntaxError' ? code.trimStart() : code).startsWith('+'))
    return { key: 'copiedPlus' };
  const unread = type === 'SyntaxError' && code.replace(QUOTED_OR_COMMENT, '').includes('?');
  return unread || /\("\?"/.test(code) ? { key: 'copiedGap' } : undefined;
}

/** A step that `wasDone` may fail only because the pupil has since changed the game's rules. */
export function verdictWords(
  page: Page,
  { fault, miss, question }: Verdict,
  program: string,
  wasDone: boolean,
): string {
  const [t, words] = [makeWords(page), page.translator(guideTexts)];
  if (miss) {
    const found = [...miss.tried, miss.seen].map((each) => say(words, each));
    return [t(wasDone ? 'changedSince' : 'notYet'), ...found].join(' ');
  }
  if (!fault) return question ? say(words, question) : t('passed');
  const advice = say(t, copiedMark(fault, program) ?? explainFault(fault));
  return `${fault.line ? t('fault.line', { n: fault.line }) : ''} ${advice}`;
}
