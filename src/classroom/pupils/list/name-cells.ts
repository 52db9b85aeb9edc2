/** What a cell of a class list says, as far as its own words tell. */
import { kindOf } from '../../../import/cells.js';
import { peopleWords, type PeopleWord } from '../../../import/headings/people.js';
import { LIST_MARK, ROW_NUMBER } from '../../../import/list-marks.js';
import { LIMITS } from '../../lesson/limits.js';

/** Beyond this a cell is a note, and is not worth taking apart. */
const LONGEST_CELL = LIMITS.name * 4;
const MOST_WORDS = 7;
export const BRACKETED_ADDRESS = /<[^<>\s@]{1,64}@[^<>\s]{1,255}>/g;
/** They stand before a surname, and belong to it. */
export const PARTICLE =
  /^(van|von|der|den|ter|ten|te|de|del|della|di|da|dos|das|do|du|la|las|le|los|el|al|bin|binti|zu|y|e|i)$/i;

/** Two characters may be a Japanese surname alone, unless the first is a common Chinese one. */
const UNSPACED_NAME =
  /^([\p{sc=Han}\p{sc=Hangul}]{2}|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何罗羅郑鄭梁谢謝宋唐许許韩冯邓曹彭曾])[\p{sc=Han}\p{sc=Hangul}]+$/u;

export const wordsIn = (text: string): string[] => text.split(' ').filter(Boolean);

/** The kind of each word that says something, or nothing for one that is not known. */
export const kindsIn = (cell: string): (PeopleWord | undefined)[] =>
  peopleWords(cell)
    .map(({ kind }) => kind)
    .filter((kind) => kind !== 'filler');

/** It has words, and all are of these kinds. */
export function isOnly(cell: string, ...wanted: PeopleWord[]): boolean {
  const kinds = kindsIn(cell);
  return kinds.length > 0 && kinds.every((kind) => kind && wanted.includes(kind));
}

export const isFigure = (cell: string): boolean => ['number', 'date'].includes(kindOf(cell));

const isDetail = (word: string): boolean =>
  ['address', 'date'].includes(kindOf(word)) || /^\(?(\d{5}|\+\d)/.test(word);

/** Without its number or bullet, its markup, and an address, a date or "(Guest)" after it. */
export function bareName(cell: string): string {
  if (cell.length > LONGEST_CELL) return cell;
  const plain = cell
    .replace(/\*\*|`/g, '')
    .replace(LIST_MARK, '')
    .replace(/^\[[ x]?\]/i, '')
    .replace(BRACKETED_ADDRESS, '')
    .replace(/\(([^()]*)\)/g, (all, inside) =>
      isOnly(inside, 'value', 'pupil', 'aside') ? '' : all,
    );
  const words = wordsIn(plain);
  if (words.length > 1 && ROW_NUMBER.test(words[0])) words.shift();
  const end = words.findIndex(isDetail);
  const name = words.slice(0, end < 0 ? undefined : end).join(' ');
  return name.replace(/^["“](.*)["”]$/, '$1').replace(/^[\s,;]+|[\s,;–-]+$/g, '');
}

/** A name, and the note that follows it after a colon. */
export function noted(cell: string): [name: string, note?: string] {
  const colon = cell.search(/[:：]/);
  const name = cell.slice(0, Math.max(0, colon));
  return /\p{L}/u.test(name) ? [name.trim(), cell.slice(colon + 1).trim()] : [cell];
}

/** Words with no digits, and not what people write about a pupil. */
export function isNameLike(cell: string): boolean {
  const name = bareName(cell);
  if (name.length > LIMITS.name || wordsIn(name).length > MOST_WORDS) return false;
  if (!/\p{L}/u.test(name) || /[\p{N}_@/:;!?=]|\p{Ll}\.\p{Ll}/u.test(name)) return false;
  const isInitial = /^[\p{Lu}\p{Ll}]\.?$/u.test(name);
  return !isInitial && !isOnly(name, 'value', 'pupil', 'staff', 'other', 'aside');
}

/** As names are, and user names and notes are not. A script with no capitals passes. */
export const isCapitalised = (cell: string): boolean =>
  wordsIn(bareName(cell)).every((word) => PARTICLE.test(word) || !/^\p{Ll}\P{Lu}*$/u.test(word));

/** As "Same" and "just my name", where a form asks for a preferred name. */
export const isNoAnswer = (cell: string): boolean =>
  isOnly(cell, 'value', 'aside') ||
  (cell.includes(' ') && (!isCapitalised(cell) || kindsIn(cell)[0] === 'value'));

/** It has a given name and a surname, by its look. */
export function isWholeName(cell: string): boolean {
  const name = bareName(cell);
  const words = wordsIn(name).filter(
    (word, at, all) => at === all.length - 1 || !PARTICLE.test(word),
  );
  return words.length > 1 || UNSPACED_NAME.test(name);
}
