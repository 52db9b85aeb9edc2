import type { OptionSpec } from '../../core/options.js';
import type { Params, Phrase } from '../../core/text.js';
import { valueName } from '../../shell/panels/option-fields.js';
import type { AnyDefinition } from './catalogue.js';
import type { Page } from './page.js';

/** Translates a game's own phrases. */
export function gameText(page: Page, game: AnyDefinition): (phrase: Phrase) => string {
  const translate = page.translator(game.texts) as (key: string, params?: Params) => string;
  return ({ key, params }) => translate(key, params);
}

/** Options as a player reads them: `Size: 14 · Mode: Duel`. */
export function optionWords(
  page: Page,
  game: AnyDefinition,
  options: Record<string, string>,
): string {
  const text = gameText(page, game);
  const words = Object.entries<OptionSpec>(game.rules.options)
    .filter(([name, spec]) => name in options && spec.kind !== 'text')
    .map(([name, spec]) => {
      const label = text({ key: `opt.${name}` });
      return spec.kind === 'flag' ? label : `${label}: ${valueName(text, name, options[name])}`;
    });
  return words.join(' · ');
}
