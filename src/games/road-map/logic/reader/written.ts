/** The form that the game itself writes. It is read to the letter, whatever the towns are called. */
import { joinNames } from '../atlas.js';
import { alphabetical, keyOf, tidyName } from '../names.js';
import { namesIn, roadOf, type Entry, type Line, type RoadEntry } from './entries.js';
import { unitIn } from './trip-ends.js';

const NAME = '[^:@;,]{1,60}';
const ROAD = new RegExp(String.raw`^(${NAME}?):? (\d{1,4})$`);
const END = new RegExp(`^(start|goal): (${NAME})$`);
const SPOT = new RegExp(String.raw`^(${NAME})@(\d{1,3}),(\d{1,3})$`);

/** Without the colon, `Rome 1` and 420 would look like Rome and 1 420. */
export function writeRoad(ends: readonly string[], length: number): string {
  const mayGroup = / \d{1,3}$/.test(ends[1]) && String(length).length === 3;
  return `${joinNames(ends)}${mayGroup ? ':' : ''} ${length}`;
}

function entryOf(text: string): Entry | undefined {
  const unit = unitIn(text);
  if (unit) return unit;
  const [, name, x, y] = SPOT.exec(text) ?? [];
  if (name) return { kind: 'spot', name, x: Number(x), y: Number(y) };
  const [, kind, town] = END.exec(text) ?? [];
  if (town) return { kind: kind as 'start' | 'goal', name: town };
  const [, pair = '', number] = ROAD.exec(text) ?? [];
  const ends = pair.split(pair.includes(' - ') ? ' - ' : '-');
  if (ends.length !== 2 || ends.some((end) => !end || tidyName(end) !== end)) return undefined;
  return joinNames(ends) === pair ? roadOf(ends, { number }, 'link') : undefined;
}

/** As a map without places is written: by the alphabet. */
function isSorted(roads: readonly RoadEntry[]): boolean {
  return roads.every(({ ends: [a, b] }, at) => {
    const [c, d] = roads[at - 1]?.ends ?? ['', ''];
    return alphabetical(a, b) <= 0 && (alphabetical(c, a) || alphabetical(d, b)) <= 0;
  });
}

/** Reads all of the lines, or none. The game always names the start last, or before goal and places. */
export function readWritten(lines: readonly Line[]): boolean {
  const statements = lines.map(({ text }) => text.trim().split('; '));
  const placed = new Set(statements.flat().flatMap((text) => SPOT.exec(text)?.[1] ?? []));
  const read = statements.map((texts) => texts.flatMap((text) => entryOf(text) ?? []));
  const entries = read.flat();
  if (entries.length < statements.flat().length) return false;
  const roads = entries.filter((entry) => entry.kind === 'road');
  const towns = new Set([...roads.flatMap(({ ends }) => ends), ...placed].map(keyOf));
  const rest = entries.slice(roads.length);
  // Links and drafts may lack the colon of `Room 1: 420`. All else must then be as the game has it.
  const texts = statements.flat();
  const isClear = roads.every(
    ({ ends, length }, at) =>
      placed.has(ends[1]) || writeRoad(ends, Number(length.number)) === texts[at],
  );
  const isWritten =
    (isClear || (isSorted(roads) && rest[1]?.kind === 'goal')) &&
    rest[0]?.kind === 'start' &&
    rest.every(
      (entry) => entry.kind !== 'road' && namesIn(entry).every((name) => towns.has(keyOf(name))),
    );
  if (isWritten) lines.forEach((line, at) => (line.entries = read[at]));
  return isWritten;
}
