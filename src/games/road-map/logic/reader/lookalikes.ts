/** Finds names that are most likely another town's, with something by accident around them. */
import { range } from '../../../../core/grid.js';
import { excerpt } from '../../../../core/refusal.js';
import { keyOf } from '../names.js';
import { namesIn, refuse, roadsIn, tally, townsOf, type Line, type RoadEntry } from './entries.js';
import { areSentenceWords } from './sentences.js';
import { isNumbered, isPlace } from './words.js';

/** A table's cells are taken as they are. */
const typedRoadsIn = (line: Line): RoadEntry[] =>
  roadsIn(line).filter(({ form }) => form !== 'table');

/** In Russian, a sentence changes a name's ending, which would make two towns of one. */
function markInflected(lines: readonly Line[]): void {
  const spellings = new Map<string, { name: string; inSentence: boolean }>();
  for (const line of lines) {
    for (const { ends, form } of roadsIn(line)) {
      for (const name of ends.filter((end) => /\p{sc=Cyrillic}{3}$/u.test(end))) {
        const stem = keyOf(name).replace(/(?:[оеё][йм]|ью|[аяыиуюеоь])$/, '');
        const other = spellings.get(stem) ?? { name, inSentence: form === 'sentence' };
        spellings.set(stem, other);
        if (keyOf(other.name) !== keyOf(name) && (other.inSentence || form === 'sentence'))
          line.problem = refuse('twoSpellings', { line: line.line, a: name, b: other.name });
      }
    }
  }
}

const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+$/u;
/** No name has more words, or more letters of a script without spaces. */
const MOST_PARTS = 8;

interface Longer {
  before: string;
  town: string;
  after: string;
}

/** Every way in which a name is one of the towns with more around it. */
function townsWithin(name: string, towns: ReadonlySet<string>): Longer[] {
  const glue = UNSPACED.test(name) ? '' : ' ';
  const parts = name
    .trim()
    .replace(/(?<=\S)\(/, ' (')
    .split(glue)
    .slice(0, MOST_PARTS);
  const text = (from: number, to?: number): string => parts.slice(from, to).join(glue);
  return range(parts.length).flatMap((from) =>
    range(parts.length - from)
      .map((more) => from + more + 1)
      .map((to) => ({ before: text(0, from), town: text(from, to), after: text(to) }))
      .filter(({ town }) => towns.has(keyOf(town)) && keyOf(town) !== keyOf(name)),
  );
}

/** `Then York`, `Hull direct` and `Leeds 40`, but not `New York`, `School gate` or `Shop 2`. */
function isStray({ before, town, after }: Longer, road: RoadEntry, isAlone: boolean): boolean {
  if (UNSPACED.test(town))
    return isAlone && road.form === 'sentence' && town.length > 1 && !isPlace(before + after);
  if (before && areSentenceWords(before)) return isAlone || road.form === 'sentence';
  if (before) return isAlone && /^\p{Lu}?\d+$/u.test(before);
  if (/^\((?:\p{Ll}|.*\d)/u.test(after)) return isAlone || /\p{L}/u.test(after);
  if (!isAlone || isNumbered(town)) return false;
  if (/^\d+$/.test(after)) {
    const isBeforeLength = road.ends[1].trim() === `${town} ${after}`;
    return isBeforeLength && (Number(after) > 3 || town.length === 1);
  }
  const isLowerCase = /^\p{Lu}/u.test(town) && !/\p{Lu}/u.test(after) && !isPlace(after);
  return isLowerCase || /^\p{Lu}\d+$/u.test(after);
}

/** A name that is another town's with stray words is asked about. */
function markLonger(lines: readonly Line[]): void {
  const keys = lines.flatMap(({ entries = [] }) => entries.flatMap(namesIn).map(keyOf));
  const mentions = tally(keys);
  const towns = townsOf(lines);
  for (const line of lines) {
    for (const road of typedRoadsIn(line)) {
      road.ends.forEach((a, end) => {
        const isAlone = mentions.get(keyOf(a)) === 1;
        const found = townsWithin(a, towns).find(
          (longer) =>
            keyOf(longer.town) !== keyOf(road.ends[1 - end]) && isStray(longer, road, isAlone),
        );
        if (found)
          line.problem ??= refuse('twoSpellings', {
            line: line.line,
            a: excerpt(a.trim()),
            b: found.town,
          });
      });
    }
  }
}

/** Cyrillic capitals, and the Latin ones that look the same. */
const TWINS = new Map([...'АВЕКМНОРСТХ'].map((letter, at) => [letter, 'ABEKMHOPCTX'[at]]));

function markTwinLetters(lines: readonly Line[]): void {
  const towns = townsOf(lines);
  for (const line of lines) {
    for (const a of typedRoadsIn(line).flatMap(({ ends }) => ends)) {
      const b = TWINS.get(a);
      if (b && towns.has(keyOf(b)))
        line.problem = refuse('twoSpellings', { line: line.line, a, b });
    }
  }
}

/** A full stop may be part of a name, but hardly makes another town. */
function markFullStops(lines: readonly Line[]): void {
  const towns = townsOf(lines);
  for (const line of lines) {
    for (const a of roadsIn(line).flatMap(({ ends }) => ends)) {
      const b = a.slice(0, -1);
      if (a.endsWith('.') && keyOf(a) !== keyOf(b) && towns.has(keyOf(b)))
        line.problem = refuse('twoSpellings', { line: line.line, a, b });
    }
  }
}

export function markLookalikes(lines: readonly Line[]): void {
  markInflected(lines);
  markFullStops(lines);
  markTwinLetters(lines);
  markLonger(lines);
}
