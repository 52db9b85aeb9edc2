/** Reads a statement of one road: two towns and a length, in every way that it can be meant. */
import { roadOf, type Length, type RoadEntry, type Way } from './entries.js';
import { NUMBER, UNIT, unitOf } from './lengths.js';
import {
  GAP,
  hasSentenceWord,
  isLink,
  isParticle,
  townsInSentence,
  withoutFillers,
} from './sentences.js';

const LAST_LENGTH = new RegExp(
  String.raw`(?<![\d.]|\d[,'’])(${NUMBER})(?: ?(${UNIT}))?[)\]]?\.?$`,
  'iu',
);
const WITH_UNIT = new RegExp(String.raw`(?<![\d.]|\d[,'’])(${NUMBER}) ?(${UNIT})`, 'giu');
const BEFORE_LENGTH = /(?:[\s:=,;|([]|\.\.+|-+(?= )|(?<=\S)-$|(?<= )(?:-+>|=>|→))+$/;
const MEASURE_WORD = / (?:approx\.?|about|ca\.?|etwa|distance|length|weight|cost)$/;
/** What is left of `1:30` or `40-45` without its last number. */
const HALF_NUMBER = /\p{L} \d+[:/-]$/u;
const ARROW = / ?(?:<?[-=]{1,9}>|[↔→⇄⟷⇒]) ?/;
const DASH = / -+ |--+/;
const CELL_MARK = / ?[,;|\t] ?/;
const OLD_LINK = / (?:to|nach|bis|до|إلى) /i;
/** A name does not end with one of these, so `Hull New York` has one reading. */
const FIRST_WORDS = /(?:^| )(?:new|san|santa|são|st\.?|saint|los|las|el|la|le|bad|fort|the)$/i;

export const hasLink = (text: string): boolean =>
  [ARROW, DASH, OLD_LINK].some((link) => link.test(text));

/** It has nothing in it that belongs between two names. */
export const isName = (text: string): boolean =>
  /[\p{L}\p{N}]/u.test(text) &&
  !isLink(text) &&
  !/[,;|\t:=?<>→↔{}]| - | (?:via|über|через) /.test(text) &&
  text.includes('(') === text.includes(')');

interface Pair {
  form: RoadEntry['form'];
  ends: string[][];
}

function cutsAt(text: string, mark: string): string[][] {
  const parts = text.split(mark);
  return parts
    .slice(1)
    .map((_, at) =>
      [parts.slice(0, at + 1), parts.slice(at + 1)].map((side) => side.join(mark).trim()),
    );
}

/** With nothing but spaces and hyphens, any of them may be the one between the towns. */
function loosePairs(text: string): Pair {
  const isWhole = ([from, to]: string[]): boolean =>
    ![from, to].some((name) => /^\p{L}+ /u.test(text) && FIRST_WORDS.test(name)) &&
    !isParticle(from.split(' ').slice(1).at(-1) ?? '') &&
    !(to.includes(' ') && isParticle(to.split(' ')[0]));
  const [atHyphens, atSpaces] = [cutsAt(text, '-'), cutsAt(text, ' ')];
  const spaced = atSpaces.length > 1 ? atSpaces.filter(isWhole) : atSpaces;
  if (atHyphens.length === 1) return { form: 'link', ends: [...atHyphens, ...spaced] };
  if (/^[A-Z]{2}$/.test(text)) return { form: 'spaces', ends: [[...text]] };
  return { form: 'spaces', ends: atSpaces.length ? spaced : atHyphens };
}

function markedPair(text: string): Pair | undefined {
  const link = [CELL_MARK, ARROW, DASH].find((each) => each.test(text));
  const ends = link && text.split(link).map((name) => name.trim());
  if (!ends) return undefined;
  // `A-B 4, C 3` and `A-B, B-C 3` are two roads, one of them with a slip.
  const isTwoRoads =
    link === CELL_MARK && (ends.some(hasLink) || /-.*(?: \d+[,;]|[,;].*-)/.test(text));
  return { form: 'link', ends: ends.length === 2 && !isTwoRoads ? [withoutFillers(ends)] : [] };
}

function sentencePair(text: string): Pair | undefined {
  const ends = townsInSentence(text);
  return ends && { form: 'sentence', ends: [ends] };
}

/** `text` is all that stands before the length. */
function pairIn(text: string): Pair | undefined {
  const single = text.replace(/ +/g, ' ');
  const marked = markedPair(single);
  if (marked) return marked;
  const gapped = text.split('  ');
  if (gapped.length === 2 && !hasSentenceWord(single)) return { form: 'link', ends: [gapped] };
  const isSentence = hasSentenceWord(single) || !/[ -]/.test(single) || /^(?:de|от) /i.test(single);
  const sentence = isSentence ? sentencePair(`${single} ${GAP}`) : undefined;
  if (sentence) return sentence;
  // Names of several words may have one that sentences have too, as `Ring road` does.
  const linked = single.replace(/^(?:from|von) /i, '').split(OLD_LINK);
  if (linked.length === 2) {
    const ends = withoutFillers(linked);
    return /\b(?:is|are|not)\b/.test(ends.join(' ')) ? undefined : { form: 'link', ends: [ends] };
  }
  return hasSentenceWord(single) && !single.includes('-') ? undefined : loosePairs(single);
}

/** The two towns of a cell such as `York - Leeds`. */
export function endsIn(cell: string): string[] | undefined {
  const pair = pairIn(cell);
  return pair?.form === 'spaces' ? undefined : pair?.ends[0];
}

/** The text before a length, and the length: `Rome 1 420` is Rome and 1420, or `Rome 1` and 420. */
function cutsBefore(before: string, length: Length): [string, Length][] {
  const [thousands] = /(?<=^|[\s:=(;|,])[1-9]\d{0,2} $/.exec(before) ?? [];
  if (!thousands || !/^\d{3}$/.test(length.number)) return [[before, length]];
  const grouped: [string, Length] = [
    before.slice(0, -thousands.length),
    { ...length, number: thousands + length.number },
  ];
  return length.number.startsWith('0') ? [grouped] : [grouped, [before, length]];
}

/** The ways to read a text that ends with a length. */
export function lengthAtEnd(text: string): [before: string, length: Length][] {
  const found = LAST_LENGTH.exec(text);
  if (!found) return [];
  const before = text.slice(0, found.index);
  const sign = /[\s:=(,]-$/.test(before) ? '-' : '';
  const length = { number: sign + found[1], unit: unitOf(found[2]) };
  return cutsBefore(before.slice(0, before.length - sign.length), length).flatMap(
    ([head, each]) => {
      const isApart = BEFORE_LENGTH.test(head) || /[^\p{sc=Latin}\p{sc=Cyrillic}\d]$/u.test(head);
      const rest = head
        .replace(BEFORE_LENGTH, '')
        .replace(MEASURE_WORD, '')
        .replace(/[\s,:-]+$/, '');
      return isApart && !HALF_NUMBER.test(head) ? [[rest, each] as [string, Length]] : [];
    },
  );
}

function roadWith(readings: [Pair | undefined, Length][]): RoadEntry | undefined {
  const found = readings.flatMap(([pair, length]) =>
    (pair?.ends ?? []).filter((ends) => ends.every(isName)).map((ends) => ({ ends, length, pair })),
  );
  if (!found[0]?.pair) return undefined;
  const ways = found.map(({ ends, length }): Way => ({ ends, length }));
  const road = roadOf(ways[0].ends, ways[0].length, found[0].pair.form);
  return ways.length > 1 || road.form === 'spaces' ? { ...road, ways } : road;
}

export function roadIn(text: string): RoadEntry | undefined {
  const measures = [...text.matchAll(WITH_UNIT)];
  const atEnd = lengthAtEnd(text);
  if (measures.length > 1) return undefined;
  if (!measures.length || atEnd[0]?.[1].unit)
    return roadWith(atEnd.map(([before, length]) => [pairIn(before), length]));
  const [{ 0: whole, 1: number, 2: unit, index }] = measures;
  const after = text.slice(index + whole.length).replace(/\.$/, '');
  return roadWith(
    cutsBefore(text.slice(0, index), { number, unit: unitOf(unit) }).map(([before, length]) => {
      // The length may come first, or have a word such as `long` after it.
      const rest = before
        ? /^ (?:long|lang)$/.test(after) && before
        : after.replace(/^[\s:,]+/, '');
      const marked = rest && markedPair(rest.trim());
      return [marked || sentencePair(before + GAP + after), length];
    }),
  );
}
