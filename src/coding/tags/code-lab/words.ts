import type { Text } from '../../../compiled/en/code-lab.js';
import type { Text as ShellText } from '../../../compiled/en/shell.js';
import type { Phrase, Translate } from '../../../core/text.js';

/** The tag's words: `t` for keys that are known here, `say` for those that come from data. */
export interface Words {
  t: Translate<Text> & Translate<ShellText>;
  say(phrase: Phrase): string;
}

export const titleOf = ({ say }: Pick<Words, 'say'>, id: string): string =>
  say({ key: `opt.challenge.${id}` });
