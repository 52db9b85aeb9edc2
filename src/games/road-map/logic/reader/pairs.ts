/** Finds the two towns in the words of a road, in every way that they can be meant. */
import type { Way } from './entries.js';
import {
  areSentenceWords,
  GAP,
  hasSentenceWord,
  hasUnspacedLink,
  isLink,
  isParticle,
  townsInSentence,
  withoutFillers,
} from './sentences.js';

export type Pair = Omit<Way, 'length'>;

const ARROW = / ?(?:<?[-=]{1,9}>|[↔→⇄⟷⇒]) ?/;
const DASH = / -+ |--+/;
const CELL_MARK = / ?[,;|\t] ?/;
const WORD_LINK = / (?:to|nach|bis|до|إلى) /i;
/** A name does not end with one of these, so `Hull New York` has one reading. */
const FIRST_WORDS = /(?:^|[ -])(?:new|san|santa|são|st\.?|saint|los|las|el|la|le|bad|fort|the)$/i;

export const hasLink = (text: string): boolean =>
  [ARROW, DASH, WORD_LINK].some((link) => link.test(text));

/** It has nothing in it that belongs between two names. */
export const isName = (text: string): boolean =>
  /[\p{L}\p{N}]/u.test(text) &&
  !isLink(text) &&
  !/[,;|\t:=?<>→↔{}]| - | (?:via|über|через) /.test(text) &&
  text.includes('(') === text.includes(')') &&
  text.includes('[') === text.includes(']');

function cutsAt(text: string, mark: string): string[][] {
  const parts = text.split(mark);
  return parts
    .slice(1)
    .map((_, at) =>
      [parts.slice(0, at + 1), parts.slice(at + 1)].map((side) => side.join(mark).trim()),
    );
}

/** A cut through a name leaves an end such as `New`, `on` or `2`. */
function leavesNamesWhole([from, to]: string[]): boolean {
  const [last, first] = [
    from.split(/[ -]/).slice(1).at(-1) ?? '',
    to.split(/[ -]/).slice(0, -1)[0] ?? '',
  ];
  return !FIRST_WORDS.test(from) && !isParticle(last) && !isParticle(first) && !/^\d+$/.test(first);
}

/** With nothing but spaces and hyphens, any of them may be the one between the towns. */
function loosePairs(text: string): Pair[] {
  if (/^[A-Z]{2}$/.test(text)) return [{ ends: [...text], form: 'spaces' }];
  const atHyphens = cutsAt(text, '-');
  // A lone hyphen joins the towns, unless the other lines say otherwise.
  const hyphenForm = atHyphens.length === 1 ? 'link' : 'spaces';
  const pairs = [
    ...atHyphens.map((ends): Pair => ({ ends, form: hyphenForm })),
    ...cutsAt(text, ' ').map((ends): Pair => ({ ends, form: 'spaces' })),
  ];
  return pairs.filter(
    ({ ends, form }) => pairs.length === 1 || form === 'link' || leavesNamesWhole(ends),
  );
}

/** Nothing if the text has no such mark as a dash, and no pair if it has too many. */
export function markedPairs(text: string): Pair[] | undefined {
  const link = [CELL_MARK, ARROW, DASH].find((each) => each.test(text));
  if (!link) return undefined;
  const ends = text.split(link).map((name) => name.trim());
  // `A-B 4, C 3` and `A-B, B-C 3` are two roads, one of them with a slip.
  const isTwoRoads =
    link === CELL_MARK && (ends.some(hasLink) || /-.*(?: \d+[,;]|[,;].*-)/.test(text));
  return ends.length === 2 && !isTwoRoads ? [{ ends: withoutFillers(ends), form: 'link' }] : [];
}

export function sentencePairs(text: string): Pair[] | undefined {
  const ends = townsInSentence(text);
  return ends && [{ ends, form: 'sentence' }];
}

/** Names of several words may have one that sentences have too, as `Ring road` does. */
function linkedPairs(text: string): Pair[] | undefined {
  const linked = text.replace(/^(?:from|von) /i, '').split(WORD_LINK);
  if (linked.length !== 2) return undefined;
  const ends = withoutFillers(linked);
  return /\b(?:is|are|not)\b/.test(ends.join(' ')) ? [] : [{ ends, form: 'sentence' }];
}

/** In `Between York and Leeds, it is`, the comma parts two clauses and not two towns. */
function hasClauses(text: string): boolean {
  const [first, second, ...more] = text.split(/ ?, ?/);
  if (!second || more.length) return false;
  const isFiller = second.length > 1 && !/\p{Lu}/u.test(second) && areSentenceWords(second);
  const goesOn = /\p{Lu}/u.test(first) ? /^\p{Ll}/u.test(second) : hasUnspacedLink(first);
  return isFiller || (goesOn && !!townsInSentence(`${first} ${GAP}`));
}

/** `text` is all that stands before the length. */
export function pairsIn(text: string): Pair[] {
  const single = text.replace(/ +/g, ' ').replace(/^\(([^()]+)\)$/, '$1');
  if (hasClauses(single)) {
    const pairs = sentencePairs(`${single.replace(/ ?, ?/, ' ')} ${GAP}`) ?? [];
    return pairs.filter(({ ends }) => single.includes(ends[1]));
  }
  const marked = markedPairs(single);
  if (marked) return marked;
  const isWordy = hasSentenceWord(single);
  const gapped = text.split('  ');
  if (gapped.length === 2 && !isWordy) return [{ ends: gapped, form: 'link' }];
  const isUnspaced = !/[ -]/.test(single);
  return (
    (isWordy || isUnspaced ? sentencePairs(`${single} ${GAP}`) : undefined) ??
    linkedPairs(single) ??
    (isWordy && !single.includes('-') ? [] : loosePairs(single))
  );
}

/** The two towns of a cell such as `York - Leeds`. */
export const endsIn = (cell: string): string[] | undefined =>
  cell.length < 80 ? pairsIn(cell).find(({ form }) => form !== 'spaces')?.ends : undefined;
