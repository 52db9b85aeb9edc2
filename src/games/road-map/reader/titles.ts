/** Finds the titles that read as roads, such as `Year 7 - Lesson 3`. */
import { excerpt } from '../../../core/refusal.js';
import { roadHeadingWords } from '../../../import/headings/roads.js';
import { keyOf } from '../logic/names.js';
import { namesIn, refuse, roadsIn, tally, type Line, type RoadEntry } from './entries.js';

/** A line that is one road and no more, with no unit of distance. */
interface Lone {
  line: Line;
  road: RoadEntry;
}

export const isTitleWord = (text: string): boolean =>
  roadHeadingWords(text).at(-1)?.kind === 'title';

const numbersWork = ({ road }: Lone): boolean => !road.length.unit && isTitleWord(road.ends[1]);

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

export function markTitles(lines: readonly Line[]): void {
  const lone = lines.flatMap(loneOf);
  const titled = new Set(lone.filter(numbersWork).map(({ line }) => line));
  const others = lines.filter((line) => !titled.has(line));
  const mentions = tally(others.flatMap(({ entries = [] }) => entries.flatMap(namesIn).map(keyOf)));
  const isNew = (name: string, line: Line): boolean =>
    (mentions.get(keyOf(name)) ?? 0) <= (titled.has(line) ? 0 : 1);
  const apart = new Set(
    lone
      .filter(({ line, road }) => road.ends.every((name) => isNew(name, line)))
      .map(({ line }) => line),
  );
  const withRoads = others.filter((line) => roadsIn(line).length);
  const joined = withRoads.filter((line) => !apart.has(line));
  const body = joined.length ? joined : withRoads.slice(-1);
  if (!body.length) return;
  const roads = body.flatMap(roadsIn);
  const isOdd = unlike(roads);
  const hasCapitals = roads.every(({ ends }) => ends.every((name) => /^\p{Lu}/u.test(name)));
  const neighbourLists = roads.filter(({ form }) => form === 'neighbours').length;
  for (const { line, road } of lone) {
    const [from, to] = road.ends;
    const isAround = line.line < body[0].line || line.line > body[body.length - 1].line;
    // `York map 2` and `Answer: York 2` do name one of the towns.
    const isCaption = titled.has(line)
      ? isNew(to, line) && hasCapitals && /^\p{Ll}/u.test(to)
      : road.form === 'neighbours' && neighbourLists === 1 && roads.length > 2 && isNew(from, line);
    if (apart.has(line) && titled.has(line)) line.aside = 'heading';
    else if (isCaption || (apart.has(line) && isAround && isOdd(road))) {
      line.aside = 'heading';
      const isDated = !!line.problem && /^20\d\d$/.test(road.length.number);
      if (!isDated)
        line.doubt = refuse('mayBeTitle', { line: line.line, value: excerpt(line.text.trim()) });
    }
  }
}
