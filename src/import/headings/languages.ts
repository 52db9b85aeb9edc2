/** Languages' names, which often head a word list's columns. The browser knows them. */
import { spellingsOf } from './match.js';

/** The languages that a column may be named after. */
const TAUGHT =
  'ar bg ca cs cy da de el en es fa fi fil fr ga he hi hr hu id it ja ko la nb nl pl pt ro ru sk sr sv sw th tr uk ur vi zh';
/** Those that it may be named in, beside its own: ours, and their near neighbours. */
const SPOKEN = 'en de es fr id ja pt ru zh zh-Hant ar it nl pl tr uk ms ko';

let codes: Map<string, string> | undefined;

function allNames(): Map<string, string> {
  const names = new Map([['latein', 'la']]);
  const namesIn = (speaker: string): Intl.DisplayNames =>
    new Intl.DisplayNames([speaker, 'en'], { type: 'language' });
  const speakers = SPOKEN.split(' ').map(namesIn);
  for (const code of TAUGHT.split(' ')) {
    for (const speaker of [namesIn(code), ...speakers]) {
      for (const name of spellingsOf(`${speaker.of(code)}`)) names.set(name, code);
    }
  }
  return names;
}

/** The code of the language with this folded name. */
export const languageNamed = (name: string): string | undefined => (codes ??= allNames()).get(name);
