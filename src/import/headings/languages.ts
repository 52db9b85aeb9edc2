/** Languages' names, which often head a word list's columns. The browser knows them. */
import { spellingsOf } from './match.js';

/** The languages that a column may be named after. */
const TAUGHT = `af am ar bg bn bs ca cs cy da de el en es et eu fa fi fil fr ga gd gu he hi hr hu hy id is it ja ka kk
  ko ku la lt lv mk ms nb ne nl no pa pl ps pt ro ru sk sl so sq sr sv sw ta te th ti tr uk ur uz vi zh`;
/** Those that it may be named in, beside its own: ours, and their near neighbours. */
const SPOKEN = 'en de es fr id ja pt ru zh zh-Hant ar it nl pl tr uk ms ko';

let codes: Map<string, string> | undefined;

function allNames(): Map<string, string> {
  const names = new Map([['latein', 'la']]);
  const namesIn = (speaker: string): Intl.DisplayNames =>
    new Intl.DisplayNames([speaker, 'en'], { type: 'language' });
  const speakers = SPOKEN.split(' ').map(namesIn);
  for (const code of TAUGHT.split(/\s+/)) {
    for (const speaker of [namesIn(code), ...speakers]) {
      for (const name of spellingsOf(`${speaker.of(code)}`)) names.set(name, code);
    }
  }
  return names;
}

/** The code of the language with this folded name. */
export const languageNamed = (name: string): string | undefined => (codes ??= allNames()).get(name);
