/** Puts a pupil's name together from the cells that hold its parts. */
import { mostly } from '../../../import/cells.js';
import { UNUSED } from '../../../import/reading.js';
import type { Row } from '../../../import/table.js';
import {
  bareName,
  isCapitalised,
  isNameLike,
  isNoAnswer,
  noted,
  PARTICLE,
  wordsIn,
} from './name-cells.js';

export const NAME_ROLES = [
  'whole',
  'familyFirst',
  'given',
  'middle',
  'family',
  'secondFamily',
  'preferred',
  'preferredFamily',
] as const;
export type Role = (typeof NAME_ROLES)[number] | typeof UNUSED;

export const isWholeRole = (role: Role): boolean => role === 'whole' || role === 'familyFirst';

export interface Named {
  name: string;
  /** What else the row calls the pupil, such as their legal name. For matching, and never stored. */
  others?: string[];
}

export interface NamedRow extends Row, Named {}

/** How a list as a whole writes its names, which one row does not show. */
export interface Style {
  /** Its surnames are in capitals. */
  usesCapitals?: boolean;
  /** Its preferred names have surnames of their own. */
  prefersWhole?: boolean;
  /** Its headings are Vietnamese, whose names begin with the surname. */
  endsWithGiven?: boolean;
}

interface Parts {
  given: string;
  family: string;
  /** The name that they were taken from, where its order is to stay. */
  written?: string;
}

const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]+$/u;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
/** Programs write these in a cell that has nothing. */
const PLACEHOLDER = /^(n\/a|N\/A|null|NULL|nil|NIL|FNU|LNU|\P{L}*)$/u;

const inCapitals = (word: string): boolean =>
  /^(Ma?c|[dl]['’]|de|al-|el-)?\p{Lu}[\p{Lu}\p{M}'’-]*\p{Lu}\p{M}*$/u.test(word) &&
  !SUFFIX.test(word);

/** The small letter of Turkish İ would keep a second dot. */
const withOneCapital = (run: string): string =>
  run[0] + run.replaceAll('İ', 'I').toLowerCase().slice(1);

/** `McDONALD` is McDonald, and `O'BRIEN` O'Brien. */
function recased(word: string): string {
  if (!inCapitals(word)) return word;
  return word
    .replace(/\p{Lu}[\p{Lu}\p{M}]+/gu, withOneCapital)
    .replace(/^Mc\p{Ll}/u, (start) => `Mc${start[2].toUpperCase()}`);
}

/** Where capitals mark the surname, as in `LEE Ann` and `Ann LEE`. */
function byCapitals(name: string): Parts | undefined {
  const words = wordsIn(name);
  const [first, last] = [words.findIndex(inCapitals), words.findLastIndex(inCapitals)];
  if (first < 0) return undefined;
  const leads = words.slice(0, first).every((word) => PARTICLE.test(word) && /^\p{Ll}/u.test(word));
  const cut = leads ? last + 1 : first;
  const [head, tail] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
  const [given, family] = leads ? [tail, head] : [head, tail];
  return /\p{Ll}/u.test(given) ? { given, family } : undefined;
}

export function styleOf(rows: string[][], roles: readonly Role[]): Style {
  const usesCapitals = mostly(rows, (cells) =>
    cells.some((cell, column) => roles[column] !== UNUSED && byCapitals(bareName(cell))),
  );
  const preferred = rows
    .map((cells) => cells[roles.indexOf('preferred')] ?? '')
    .filter((cell) => isNameLike(cell) && !isNoAnswer(cell));
  // One "Mary Jo" beside a column of surnames is a given name.
  const isEnough = preferred.length > 1 || !roles.includes('family');
  return {
    usesCapitals,
    prefersWhole: isEnough && mostly(preferred, (name) => name.includes(' ')),
  };
}

/** `Lee, Ann` and `King, Jr., Sam`. What follows a comma and is no name is a note. */
function byComma(name: string): Parts {
  const [family, ...rest] = name.split(/ ?[,，،] ?/);
  const given = rest.find((part) => !SUFFIX.test(part)) ?? '';
  const surname = [family, ...rest.filter((part) => SUFFIX.test(part))].join(' ');
  const isName = /^\p{L}\.?$/u.test(given) || isNameLike(given);
  const isGiven = isName && (isCapitalised(given) || !isCapitalised(family));
  return isGiven ? { given, family: surname } : asWritten(surname);
}

function asWritten(name: string): Parts {
  const [given = '', ...rest] = wordsIn(name);
  return { given, family: rest.join(' '), written: name };
}

/** With three words or more there is no telling where the surname ends, so their order stays. */
function surnameFirst(name: string): Parts {
  const words = wordsIn(name);
  const isPlain = words.length > 1 && words.slice(0, -2).every((word) => PARTICLE.test(word));
  return isPlain
    ? { given: words[words.length - 1], family: words.slice(0, -1).join(' ') }
    : asWritten(name);
}

function partsOf(name: string, isFamilyFirst: boolean, usesCapitals: boolean): Parts {
  if (/[,，،]/.test(name)) return byComma(name);
  // On its own, `AJ Smith` has initials and not a surname.
  const marked = usesCapitals || /^\S{3}/.test(name) ? byCapitals(name) : undefined;
  const isSure = marked && (usesCapitals || name.startsWith(marked.family));
  if (isSure) return marked;
  return isFamilyFirst ? surnameFirst(name) : asWritten(name);
}

function joined(given: string, middle: string, family: string): string {
  if (!middle && UNSPACED.test(given) && UNSPACED.test(family)) return family + given;
  const surname = /\p{Ll}/u.test(given) ? wordsIn(family).map(recased).join(' ') : family;
  return [given, middle, surname].filter(Boolean).join(' ');
}

/** A preferred name may be a whole one already. */
function preferring(preferred: string, family: string, style: Style): string {
  const { given, family: own, written } = partsOf(preferred, false, false);
  const lower = (text: string): string[] => wordsIn(text.toLowerCase());
  const hasFamily = lower(preferred).includes(lower(family).at(-1) ?? '');
  const isWhole = !written || hasFamily || (style.prefersWhole && !!own);
  if (isWhole) return written ?? joined(given, '', own);
  if (UNSPACED.test(preferred) && preferred.startsWith(family)) return preferred;
  const rest = wordsIn(family).filter((word) => !lower(preferred).includes(word.toLowerCase()));
  return joined(preferred, '', rest.join(' '));
}

/** As the Dutch `van der` and `in 't`, which have a column of their own. */
const isParticle = (middle: string, family: string): boolean =>
  !!middle &&
  !!family &&
  (wordsIn(middle).every((word) => word.length > 1 && PARTICLE.test(word)) ||
    (/^[\p{Ll}'’. /]+$/u.test(middle) && /^\p{Lu}/u.test(family)));

export function nameIn(cells: readonly string[], roles: readonly Role[], style: Style = {}): Named {
  const of = (role: Role): string =>
    cells
      .filter((_, column) => roles[column] === role)
      .map((cell) => bareName(noted(cell)[0]))
      .filter((part) => !PLACEHOLDER.test(part))
      .join(' ');
  const whole = partsOf(of('whole') || of('familyFirst'), !of('whole'), !!style.usesCapitals);
  const [between, last] = [of('middle'), of('family')];
  const [middle, particle] = isParticle(between, last) ? ['', between] : [between, ''];
  const surnames = [particle, last, of('secondFamily')].filter(Boolean).join(' ');
  const hasParts = !!(of('given') || surnames);
  const entire = whole.written ?? joined(whole.given, '', whole.family);
  // Beside one part of the name, a column of whole names is taken for the other part.
  const given = hasParts ? of('given') || entire : whole.given;
  const family = hasParts ? surnames || (of('given') && entire) : whole.family;
  if (hasParts && style.endsWithGiven) {
    return { name: [family, middle, given].filter(Boolean).join(' '), others: [] };
  }
  const legal = hasParts || middle ? joined(given, middle, family) : entire;
  const answer = (role: Role, otherwise: string): string => {
    const cell = of(role);
    return cell && otherwise && isNoAnswer(cell) ? '' : cell;
  };
  const [preferred, preferredFamily] = [
    answer('preferred', given),
    answer('preferredFamily', family),
  ];
  const name =
    preferred || preferredFamily
      ? preferring(preferred || given, preferredFamily || family, style)
      : legal;
  const others = [...new Set([legal, joined(given, '', family)])].filter((other) => other !== name);
  return { name, others };
}
