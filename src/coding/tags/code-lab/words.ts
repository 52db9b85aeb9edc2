import type { Text } from '../../../compiled/en/code-lab.js';
import type { Text as ShellText } from '../../../compiled/en/shell.js';
import type { Phrase, Translate } from '../../../core/text.js';
import type { Wording } from '../../../shell/language/read-aloud.js';
import type { Exercise } from '../../challenges/challenges.js';

/** The tag's words: `t` for keys that are known here, `say` for those that come from data. */
export interface Words {
  t: Translate<Text> & Translate<ShellText>;
  say(phrase: Phrase): string;
  locale: Wording;
}

export const titleOf = ({ say }: Pick<Words, 'say'>, id: string): string =>
  say({ key: `opt.challenge.${id}` });

/** The programs to mend share their goal and their first hint. */
export const goalOf = ({ say }: Words, { id, challenge }: Exercise): string =>
  say({ key: `goal.${challenge?.faulty ? 'mend' : id}` });

export const hintOf = ({ say }: Words, { id, challenge }: Exercise, n: number): string =>
  say({ key: challenge?.faulty && n === 1 ? 'hint.mend' : `hint.${id}.${n}` });
