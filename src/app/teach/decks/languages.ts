/** The languages that a deck can be in. */
import { range } from '../../../core/grid.js';
import { Memo } from '../../../shell/canvas/memo.js';
import { DEFAULT_LANGUAGE } from '../../../words/deck.js';
import type { Page } from '../../frame/page.js';

export function languageName(page: Page, code: string): string {
  try {
    return new Intl.DisplayNames(page.language, { type: 'language' }).of(code) ?? code;
  } catch {
    // A file can declare a tag that looks right but breaks the rules of BCP 47.
    return code;
  }
}

/**
 * Languages of schools and homes that have no two-letter code. They are listed because asking the
 * browser about all 17,576 codes of three letters would hold up the page.
 */
const THREE_LETTERS = `
  ace ang arc arn ast bal ban bem bho bik brx bua bug ceb chr ckb cop crh crs csb dar din doi dsb
  fil fon frr fur gaa gag gil grc gsw hak haw hil hmn hsb ilo inh kab kbd kea kha kok krc kri
  krl lad lez lkt lmo luo mad mag mai mdf mfe min mni moh mos myv nah nan nap nds new niu non nso
  pag pam pap pcm quc rom rup sah sat scn sco shn sma smj smn sms srn syr szl tet tig tpi tvl tyv
  tzm udm vec war wuu xal yua yue zgh zza`;

const letter = (n: number): string => String.fromCharCode(97 + n);

const named = new Memo<[code: string, name: string][]>();

/** Every language that the browser has a name for, each under one code. */
function namedLanguages(speaker: string): [code: string, name: string][] {
  const names = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
  const short = range(26 * 26).map((n) => letter(Math.floor(n / 26)) + letter(n % 26));
  return [...short, ...THREE_LETTERS.trim().split(/\s+/)].flatMap((code): [string, string][] => {
    const name = names.of(code);
    return name && new Intl.Locale(code).baseName === code ? [[code, name]] : [];
  });
}

/** In the order of their names. The one in use is among them, whatever it is. */
export function allLanguages(page: Page, chosen: string): [code: string, name: string][] {
  const all = named.get([page.language], () => namedLanguages(page.language));
  const own: [string, string] = [chosen, languageName(page, chosen)];
  const { compare } = new Intl.Collator(page.language);
  return [...all.filter(([code]) => code !== chosen), own].sort((a, b) => compare(a[1], b[1]));
}

/** A guess at the language of the meanings: the teacher's own, unless the words are in that. */
export function otherLanguage(page: Page, language: string): string {
  const taken = language.split('-')[0].toLowerCase();
  return [page.language, 'en'].find((code) => code !== taken) ?? DEFAULT_LANGUAGE;
}
