/** Finds the titles that read as roads, such as `Year 7 - Lesson 3`. */
import { excerpt, type Refusal } from '../../../../core/refusal.js';
import { roadHeadingWords } from '../../../../import/headings/roads.js';
import { LIMITS } from '../atlas.js';
import { keyOf } from '../names.js';
import {
  namesIn,
  refuse,
  roadsIn,
  tally,
  townsOf,
  unreadable,
  type Line,
  type RoadEntry,
} from './entries.js';
import { oddLabelOf } from './statements.js';
import { isRemark } from './words.js';

/** A line that is one road and no more, with no unit of distance. */
interface Lone {
  line: Line;
  road: RoadEntry;
}

const YEAR = /^20\d\d$/;

const mayBeTitle = ({ line, text }: Line): Refusal =>
  refuse('mayBeTitle', { line, value: excerpt(text.trim()) });

export const isTitleWord = (text: string): boolean =>
  roadHeadingWords(text).at(-1)?.kind === 'title';

/** `Lesson 3`, but not `High Road 3`. */
function numbersWork({ road: { ends, length } }: Lone): boolean {
  const isPlace = /^\p{Lu}\S* \p{Lu}/u.test(ends[1]) && !/\d/.test(ends[0]);
  return !length.unit && !isPlace && isTitleWord(ends[1]);
}

/** Those that no chain of roads joins to the other lines. */
function unjoined(titles: Lone[], others: readonly Line[]): Lone[] {
  const towns = new Set(others.flatMap(({ entries = [] }) => entries.flatMap(namesIn).map(keyOf)));
  let left = titles;
  for (let round = 0; round < LIMITS.towns; round++) {
    const joined = new Set(
      left.filter(({ road }) => road.ends.some((name) => towns.has(keyOf(name)))),
    );
    if (!joined.size) break;
    for (const { road } of joined) for (const name of road.ends) towns.add(keyOf(name));
    left = left.filter((title) => !joined.has(title));
  }
  return left;
}

function loneOf(line: Line): Lone[] {
  const [road] = roadsIn(line);
  const isDistance = ['km', 'm', 'mi'].includes(road?.length.unit ?? '');
  // Any few words and a number may be two towns that cannot be told apart.
  if (line.problem && road?.form !== 'spaces') return [];
  return road && line.entries?.length === 1 && !isDistance ? [{ line, road }] : [];
}

/** Gives a test of whether a road is written unlike all of these. */
function unlike(roads: readonly RoadEntry[]): (road: RoadEntry) => boolean {
  const traits = [
    ({ form }: RoadEntry): unknown => form,
    ({ length }: RoadEntry): unknown => length.unit,
    ({ ends }: RoadEntry): unknown => /\d/.test(ends.join()),
  ];
  const seen = traits.map((trait) => new Set(roads.map(trait)));
  return (road) => traits.some((trait, at) => !seen[at].has(trait(road)));
}

/** `Total: York to Hull 137 km` is a remark. Where most roads have a label, it is their name. */
function markLabelled(lines: readonly Line[]): void {
  const withRoads = lines.filter((line) => roadsIn(line).length);
  const labelled = new Set(withRoads.filter(({ text, cells }) => !cells && oddLabelOf(text)));
  const others = withRoads.filter((line) => !labelled.has(line));
  const towns = townsOf(others);
  for (const line of labelled) {
    const label = oddLabelOf(line.text) ?? '';
    if (towns.has(keyOf(label)) || (labelled.size > others.length && !isRemark(label))) continue;
    line.aside = 'heading';
    // Such as `Name: Tom Year 6`.
    const isTitle =
      line.line < others[0]?.line &&
      roadsIn(line).every(({ form, ends }) => form === 'neighbours' && !towns.has(keyOf(ends[1])));
    if (!isTitle) line.doubt = unreadable(line);
  }
}

/** `Trip to York 2026`, above roads that are all far shorter. */
function markDated(lines: readonly Line[]): void {
  const [first, ...rest] = lines.filter((line) => !line.aside && roadsIn(line).length);
  const [lone] = first ? loneOf(first) : [];
  const roads = rest.flatMap(roadsIn);
  if (!lone || lone.road.form === 'table' || !YEAR.test(lone.road.length.number)) return;
  const longest = Math.max(...roads.map(({ length }) => Number(length.number.replace(/\D/g, ''))));
  if (!roads.length || longest >= (unlike(roads)(lone.road) ? 1000 : 200)) return;
  first.aside = 'heading';
  first.doubt = mayBeTitle(first);
}

export function markTitles(lines: readonly Line[]): void {
  markLabelled(lines);
  markUnjoined(lines.filter(({ aside }) => !aside));
  markDated(lines);
}

function markUnjoined(lines: readonly Line[]): void {
  const lone = lines.flatMap(loneOf);
  const numbering = lone.filter(numbersWork);
  const suspects = new Set(numbering.map(({ line }) => line));
  const plain = lines.filter((line) => !suspects.has(line));
  const titled = new Set(unjoined(numbering, plain).map(({ line }) => line));
  const others = lines.filter((line) => !titled.has(line));
  const mentions = tally(others.flatMap(({ entries = [] }) => entries.flatMap(namesIn).map(keyOf)));
  const isNew = (name: string): boolean => (mentions.get(keyOf(name)) ?? 0) <= 1;
  const apart = new Set(lone.filter(({ road }) => road.ends.every(isNew)).map(({ line }) => line));
  const withRoads = others.filter((line) => roadsIn(line).length);
  const joined = withRoads.filter((line) => !apart.has(line));
  const last = withRoads.slice(-1).filter((line) => roadsIn(line)[0].form !== 'spaces');
  const body = joined.length ? joined : last;
  if (withRoads.length) for (const line of titled) line.aside = 'heading';
  if (!body.length) return;
  const roads = body.filter((line) => !suspects.has(line)).flatMap(roadsIn);
  const isOdd = unlike(roads);
  const hasCapitals = roads.every(({ ends }) => ends.every((name) => /^\p{Lu}/u.test(name)));
  const neighbourLists = roads.filter(({ form }) => form === 'neighbours').length;
  for (const { line, road } of lone) {
    const [from, to] = road.ends;
    const isAround = line.line < body[0].line || line.line > body[body.length - 1].line;
    // `York map 2` and `Answer: York 2` do name one of the towns.
    const isCaption = suspects.has(line)
      ? isNew(to) && hasCapitals && /^\p{Ll}/u.test(to)
      : road.form === 'neighbours' && neighbourLists === 1 && roads.length > 2 && isNew(from);
    if (!titled.has(line) && (isCaption || (apart.has(line) && isAround && isOdd(road)))) {
      line.aside = 'heading';
      const isDated = !!line.problem && YEAR.test(road.length.number);
      if (!isDated) line.doubt = mayBeTitle(line);
    }
  }
}
