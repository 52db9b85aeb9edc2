/** Guesses which of a table's columns make the word and the meaning. */
import { isRepeated, kindOf } from '../import/cells.js';
import { ROW_NUMBER } from '../import/list-marks.js';
import type { Heading } from './list-heading.js';

export const ROLES = [
  'word',
  'meaning',
  'beforeWord',
  'afterWord',
  'beforeMeaning',
  'afterMeaning',
  'unused',
] as const;
export type Role = (typeof ROLES)[number];

/** Guesses look no further down. */
const SAMPLE_ROWS = 300;

const ARTICLE =
  /^(der|die|das|de|het|le|la|les|l['’]|une?|el|los|las|il|lo|gli|os?|as?|en|ett?)(\/\p{L}{1,3})?$/iu;
const GRAMMAR =
  /^\(?([mfnv]|pl|adj|adv|prep|conj|pron|v[ti]|noun|verb|adjective|adverb|preposition|pronoun|nomen|adjektiv)\.?\)?$/i;
const PHONETIC = /^(\/.*\/|\[.*\])$|[ˈˌːəɪʊ]/;
const FILE = /^(data:|https?:)|\.(mp3|ogg|wav|jpe?g|png|gif)$/i;
/** As a form adds to each answer. A date or a time alone may be what a card teaches. */
const TIME_STAMP = /^\d{1,4}[-./]\d\d?[-./]\d{1,4},? \d\d?:\d\d/;
const ENDING = /^,? ?["¨]?-["¨]?\p{Ll}{0,3}$/u;
const HAN = /\p{sc=Han}/u;
const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}\p{P}\p{S}\s]+$/u;
const PINYIN = /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|^([a-zü:]+[1-5] ?)+$/i;

/** A column's cells, without the empty ones. */
type Cells = string[];

const mostly = (cells: Cells, pattern: RegExp): boolean =>
  cells.length > 0 && cells.filter((cell) => pattern.test(cell)).length >= cells.length * 0.6;

/** Signs that a column is neither word nor meaning, surest first. `before` is those to its left. */
function signs(fullest: number): ((cells: Cells, before: Cells[]) => boolean)[] {
  const afterHan = (before: Cells[]): boolean =>
    before.some((cells) => cells.filter((cell) => HAN.test(cell)).length * 3 > cells.length);
  const sameLengths = (cells: Cells, other: Cells = []): boolean =>
    cells.every((cell, row) => cell.length === other[row]?.length);
  return [
    (cells) => !cells.length,
    (cells) => mostly(cells, FILE),
    (cells) => mostly(cells, ROW_NUMBER),
    (cells) => cells.every((cell) => kindOf(cell) === 'address' || TIME_STAMP.test(cell)),
    (cells) => [ARTICLE, GRAMMAR, PHONETIC, ENDING].some((pattern) => mostly(cells, pattern)),
    (cells, before) => afterHan(before) && (mostly(cells, KANA) || mostly(cells, PINYIN)),
    // Traditional characters beside the simplified ones.
    (cells, before) => mostly(cells, HAN) && afterHan(before) && sameLengths(cells, before.at(-1)),
    // A topic or a level, which many rows share.
    isRepeated,
    (cells) => cells.length < fullest * 0.8,
  ];
}

/** Rules columns out, from the right, for as long as two are left. */
function likelyColumns(columns: Cells[], names: Heading): number[] {
  let left = columns.map((_, column) => column);
  const drop = (unlikely: (column: number) => boolean): void => {
    for (const column of left.filter(unlikely).reverse()) {
      if (left.length > 2) left = left.filter((other) => other !== column);
    }
  };
  const [empty, ...others] = signs(Math.max(...columns.map((cells) => cells.length)));
  drop((column) => !names[column] && empty(columns[column], []));
  drop((column) => names[column]?.role === 'aside');
  for (const sign of others) {
    drop((column) => !names[column] && sign(columns[column], columns.slice(0, column)));
  }
  return left;
}

/** `rows` are the rows under the heading that have two cells or more. */
export function guessRoles(rows: string[][], width: number, names: Heading): Role[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const columns = Array.from({ length: width }, (_, column) =>
    sample.map((cells) => cells[column]).filter(Boolean),
  );
  const likely = likelyColumns(columns, names);
  const article = columns.findIndex(
    (cells, column) => !likely.includes(column) && mostly(cells, ARTICLE),
  );
  const possible = likely.filter((column) => names[column]?.role !== 'meaning');
  // English has no use for a column of articles.
  const foreign = possible.filter((column) => article < 0 || names[column]?.language !== 'en');
  const named = foreign.filter((column) => names[column]);
  const nextToArticle = [article + 1, article - 1].find((column) => foreign.includes(column));
  const onlyMeaningNamed = likely.filter((column) => names[column]).length < 2;
  const word =
    (article >= 0 ? nextToArticle : undefined) ??
    (onlyMeaningNamed ? named.find((column) => names[column]?.role) : named[0]) ??
    possible[0] ??
    likely[0];
  const others = likely.filter((column) => column !== word);
  const translates = (column: number): boolean => {
    const { role, language } = names[column] ?? {};
    return role === 'meaning' || (!!language && language !== names[word]?.language);
  };
  const meaning = others.find(translates) ?? others.find((column) => names[column]) ?? others[0];
  return columns.map((_, column) => {
    if (column === word) return 'word';
    if (column === meaning) return 'meaning';
    return column === article && Math.abs(article - word) === 1 ? 'beforeWord' : 'unused';
  });
}

const PARTS = {
  word: ['beforeWord', 'afterWord'],
  meaning: ['beforeMeaning', 'afterMeaning'],
} as const;

/** One side of a row's card: `der`, `Hund` and `-e` make `der Hund, -e`. Empty without its main part. */
export function sideOf(cells: string[], roles: readonly Role[], side: 'word' | 'meaning'): string {
  const main = cells[roles.indexOf(side)];
  if (!main) return '';
  const [before, after] = PARTS[side].map((part) =>
    cells.filter((cell, column) => cell && roles[column] === part),
  );
  const start = before.map((cell) => (/['’]$/.test(cell) ? cell : `${cell} `)).join('');
  return [main.startsWith(start) ? main : start + main, ...after].join(', ');
}

/** Gives a column a role. There is one word and one meaning, so their old column takes this one's. */
export function withRole(roles: readonly Role[], column: number, role: Role): Role[] {
  const isSide = (each: Role): boolean => each === 'word' || each === 'meaning';
  const vacated = isSide(roles[column]) ? roles[column] : 'unused';
  return roles.map((old) => (old === role && isSide(role) ? vacated : old)).with(column, role);
}

const OTHER_SIDE: Record<Role, Role> = {
  word: 'meaning',
  meaning: 'word',
  beforeWord: 'beforeMeaning',
  beforeMeaning: 'beforeWord',
  afterWord: 'afterMeaning',
  afterMeaning: 'afterWord',
  unused: 'unused',
};

export const swappedRoles = (roles: readonly Role[]): Role[] =>
  roles.map((role) => OTHER_SIDE[role]);
