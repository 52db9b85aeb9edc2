/** Tells remarks from roads with a slip in them. */
import { keyOf } from '../names.js';
import { namesIn, roadsIn, townsOf, unreadable, type Line } from './entries.js';
import { UNIT } from './lengths.js';
import { withoutMark } from './statements.js';
import { isTitleWord } from './titles.js';
import { speaksOfEnds } from './trip-ends.js';
import { isRemark } from './words.js';

const MEASURE = new RegExp(String.raw`\d ?${UNIT}`, 'iu');
const TASK =
  /shortest|quickest|kürzeste|más cort|plus court|terpendek|mais curt|кратчайш|最短|أقصر/i;
const FROM = /^(?:from|between|von|de|desde|entre|dari|из|от|من)$/;
const NAME = String.raw`(?:\p{Lu}\p{L}{0,24} ){0,2}([\p{Lu}\p{Lo}]\p{L}{0,24})`;
/** Two names and a number that is no year, whatever comes after them. */
const ROAD_START = new RegExp(
  String.raw`^${NAME}(?: ?(?:-|->|→) ?| to )${NAME}[ :=(]+(?!20\d\d)\d`,
  'u',
);
const NUMBERS = /^\d+(?:[\s,;]+\d+){2}/;
/** A town's name has no more words than this. */
const NAME_WORDS = 4;

/** The towns that a text names, in order, each with the word before it. */
function mentionsIn(text: string, towns: ReadonlySet<string>): { name: string; after: string }[] {
  const words = text.split(/[^\p{L}\p{M}\p{N}'’]+/u);
  const found = [];
  for (let at = 0; at < words.length; at++) {
    for (let count = NAME_WORDS; count > 0; count--) {
      const part = words.slice(at, at + count);
      const name = [part.join(' '), part.join('-')].find((each) => towns.has(each.toLowerCase()));
      // The word `a` is not the town A.
      if (!name || /^\p{Ll}$/u.test(name)) continue;
      found.push({ name, after: words[at - 1] ?? '' });
      at += count - 1;
      break;
    }
  }
  return found;
}

/** A road whose length is missing or mistyped must not pass for a title. */
function isBrokenRoad(text: string, towns: ReadonlySet<string>, isAmongRoads: boolean): boolean {
  const isTown = (part: string): boolean => towns.has(keyOf(part));
  const listsTowns = !/\d/.test(text) && mentionsIn(text, towns).length > 2 && text.includes(',');
  const isQuestion = /[?؟]$/.test(text) && !/\d/.test(text) && text.split(' ').length > 4;
  if (listsTowns || isQuestion || isRemark(/^([^:]+):/.exec(text)?.[1] ?? '')) return false;
  const lastWord = ROAD_START.exec(text)?.[2];
  if ((lastWord && !isTitleWord(lastWord)) || NUMBERS.test(text)) return true;
  const parts = text
    .split(/[-,;|\t:→>]+| to /, 2)
    .flatMap((part, at) => (at ? [part, part.replace(/ \d+$/, '')] : part));
  const words = text.split(/[-\s]+/, 2);
  if ((parts.length > 1 && parts.some(isTown)) || words.every(isTown)) return true;
  const hasNumber = [...text.matchAll(/(\p{L}{0,20}) ?\d+/gu)].some(
    ([, word]) => !isTitleWord(word),
  );
  const named = mentionsIn(text, towns).filter(({ name }) => !/^\d+$/.test(name));
  const isMeasured = MEASURE.test(text) && text.split(/[\s:]+/).length > 3;
  return isMeasured || (hasNumber && (isAmongRoads || named.length > 0));
}

/** `Find the shortest way from York to Hull` names the trip, where no other line does. */
function readTask(line: Line, towns: ReadonlySet<string>): void {
  const named = mentionsIn(line.text, towns);
  const isTask = TASK.test(line.text) && named.length === 2 && FROM.test(named[0].after);
  if (isTask && !MEASURE.test(line.text))
    line.entries = [
      { kind: 'start', name: named[0].name },
      { kind: 'goal', name: named[1].name },
    ];
}

/** Decides about each line that nothing could read. */
export function markRemarks(lines: readonly Line[]): void {
  const used = lines.filter(({ aside }) => !aside);
  const names = used.flatMap(({ entries = [] }) => entries.filter(({ kind }) => kind === 'name'));
  const towns = new Set([...townsOf(used), ...names.flatMap(namesIn).map(keyOf)]);
  for (const line of used) {
    const isLoose = line.entries?.some(
      (entry) => 'loose' in entry && entry.loose && !towns.has(keyOf(entry.name)),
    );
    if (isLoose) line.entries = undefined;
  }
  const withRoads = used.filter((line) => roadsIn(line).length);
  const [first, last] = [withRoads[0]?.line, withRoads.at(-1)?.line ?? 0];
  let hasTrip = used.some(({ entries }) =>
    entries?.some(({ kind }) => kind === 'start' || kind === 'goal'),
  );
  for (const line of used.filter(({ entries, problem }) => !entries && !problem)) {
    const text = withoutMark(line.text);
    // A town with no neighbours of its own left to list.
    if (towns.has(keyOf(/^(.{1,60}?) ?(?::|->|→) ?(?:-|none|\[\]|\{\})?$/.exec(text)?.[1] ?? '')))
      line.entries = [];
    else if (!hasTrip) readTask(line, towns);
    hasTrip ||= !!line.entries?.length;
    if (line.entries) continue;
    const isUnder = line.line > first;
    const isPair = isUnder && /^[^\s-]+ ?(?:-|->|→|,|\t) ?[^\s-]+(?:[ ,\t]\S*)?$/.test(text);
    if (!withRoads.length || isPair || isBrokenRoad(text, towns, isUnder && line.line < last))
      line.problem = unreadable(line);
    else {
      const mayMatter =
        speaksOfEnds(text) && (mentionsIn(text, towns).length > 0 || text.split(' ').length < 3);
      line.aside = 'heading';
      if (isUnder || mayMatter) line.doubt = unreadable(line);
    }
  }
}
