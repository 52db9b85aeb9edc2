/** Reads a statement of one road: two towns and a length. */
import type { Length, RoadEntry, Way } from './entries.js';
import { NUMBER, UNIT, unitOf } from './lengths.js';
import { isName, markedPairs, pairsIn, sentencePairs, type Pair } from './pairs.js';
import { GAP } from './sentences.js';

const LAST_LENGTH = new RegExp(
  String.raw`(?<![\d.]|\d[,'’])(${NUMBER})(?: ?(${UNIT}))?[)\]]?\.?$`,
  'iu',
);
const WITH_UNIT = new RegExp(String.raw`(?<![\d.]|\d[,'’])(${NUMBER}) ?(${UNIT})`, 'giu');
const BEFORE_LENGTH = /(?:[\s:=,;|([]|\.\.+|-+(?= )|(?<=\S)-$|(?<= )(?:-+>|=>|→))+$/;
const MEASURE_WORD = / (?:approx\.?|about|ca\.?|etwa|distance|length|weight|cost)$/;
/** What is left of `1:30` or `40-45` without its last number. */
const HALF_NUMBER = /\p{L} \d+[:/-]$/u;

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

/** It goes by the first way until the other lines have had their say. */
export function roadAmong(ways: Way[]): RoadEntry | undefined {
  if (!ways.length) return undefined;
  const road: RoadEntry = { kind: 'road', ...ways[0] };
  return ways.length > 1 || road.form === 'spaces' ? { ...road, ways } : road;
}

const waysOf = (pairs: Pair[], length: Length): Way[] =>
  pairs.filter(({ ends }) => ends.every(isName)).map((pair) => ({ ...pair, length }));

/** The length is elsewhere than at the end: first, in a sentence, or before a word such as `long`. */
function pairsAround(before: string, after: string): Pair[] {
  const first = before ? '' : after.replace(/^[\s:,]+/, '');
  const alone = /^ (?:long|lang)$/.test(after) ? before.trim() : first;
  return markedPairs(alone) ?? sentencePairs(before + GAP + after) ?? [];
}

export function roadIn(text: string): RoadEntry | undefined {
  const measures = [...text.matchAll(WITH_UNIT)];
  const atEnd = lengthAtEnd(text);
  if (measures.length > 1) return undefined;
  if (!measures.length || atEnd[0]?.[1].unit)
    return roadAmong(atEnd.flatMap(([before, length]) => waysOf(pairsIn(before), length)));
  const [whole, number, unit] = measures[0];
  const { index } = measures[0];
  const after = text.slice(index + whole.length).replace(/\.$/, '');
  const cuts = cutsBefore(text.slice(0, index), { number, unit: unitOf(unit) });
  return roadAmong(cuts.flatMap(([before, length]) => waysOf(pairsAround(before, after), length)));
}
