import type { Completion } from '@codemirror/autocomplete';
import { referenceFor } from '../libraries/reference.js';
import type { Library } from '../libraries/table.js';
import { SOUND_NAMES } from '../media/sounds.js';

const prefixed = (prefix: string, names: string): string[] =>
  names.split(' ').map((name) => prefix + name);

/** Names that are worth completing, and would only lengthen the reference. */
const MORE: Partial<Record<Library['name'], string[]>> = {
  pgzero: SOUND_NAMES.map((name) => `sounds.${name}.play()`),
  pygame: [
    ...prefixed('pygame.K_', 'LEFT RIGHT UP DOWN SPACE RETURN ESCAPE w a s d'),
    ...prefixed('pygame.', 'QUIT KEYDOWN KEYUP MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEMOTION'),
    ...prefixed('pygame.', 'USEREVENT SRCALPHA sprite.Sprite display.update()'),
  ],
  arcade: [
    ...prefixed('arcade.key.', 'LEFT RIGHT UP DOWN SPACE ENTER ESCAPE W A S D'),
    ...prefixed('arcade.color.', 'BLACK WHITE RED GREEN BLUE YELLOW ORANGE PURPLE GOLD SKY_BLUE'),
    ...prefixed('arcade.', 'Window View'),
  ],
};

/** The reference's own names for a pupil's things. Their methods are offered after any name. */
const VARIABLE = /^(alien|box|coins?|group|player|self|event|font)\./;
/** A line's first call or, if it has none, its first name. */
const CALL = /([A-Za-z_][\w.]*)(\(.*\)(?=:?$))/;
const NAME = /^[A-Za-z_][\w.]*/;

export function completionsFor(library?: Library['name']): Completion[] {
  const lines = referenceFor(library).flatMap(([, lines]) => lines);
  const details = new Map<string, string>();
  for (const line of [...lines, ...((library && MORE[library]) ?? [])]) {
    if (/^(class|super|if|while|print|def greet)\b|input\(| range\(| == |^keys\[/.test(line))
      continue;
    const [found, name = found, detail = ''] = CALL.exec(line) ?? NAME.exec(line) ?? [''];
    details.set(name.replace(VARIABLE, ''), detail);
  }
  return [...details].map(([label, detail]) => ({ label, detail }));
}
