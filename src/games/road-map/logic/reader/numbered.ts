/** What comes with a list of numbered towns: a line that counts them, and a key to their names. */
import { keyOf } from '../names.js';
import { refuse, roadsIn, townsOf, unreadable, type Entry, type Line } from './entries.js';

const KEY = /^(?:(\d{1,3})(?: ?[=:.)|\t-] ?| )|(\p{Lu}) ?[=:)|\t-] ?)(\p{L}[^=:]*)$/u;

function keysIn({ text, cells }: Line): Extract<Entry, { kind: 'name' }>[] {
  const filled = cells?.filter(Boolean);
  const isPair = filled?.length === 2 && /^(?:\d+|\p{Lu})$/u.test(filled[0]);
  const pieces = isPair ? [filled.join('=')] : text.replace(/^\p{L}{3,12}: /u, '').split(/[,;]/);
  const found = pieces.filter((piece) => piece.trim()).map((piece) => KEY.exec(piece.trim()));
  return found.every((each) => each !== null)
    ? found.map(([, number, letter, name]) => ({ kind: 'name', short: number ?? letter, name }))
    : [];
}

/** Lines such as `1 York` or `A = York`, if the roads go by those numbers or letters. */
export function readKey(lines: readonly Line[]): void {
  const towns = townsOf(lines);
  const found = lines
    .filter(({ entries }) => !entries)
    .map((line) => ({ line, keys: keysIn(line) }));
  const all = found.flatMap(({ keys }) => keys);
  const used = all.filter(({ short }) => towns.has(keyOf(short)));
  if (used.length < 2 || used.length * 2 <= all.length) return;
  const seen = new Set<string>();
  for (const { line, keys } of found.filter((each) => each.keys.length)) {
    const words = keys.flatMap(({ short, name }) => [keyOf(short), keyOf(name)]);
    // `A - B` is a road that lacks its length, and two towns of one name would become one.
    const isSound =
      words.every((word) => !seen.has(word) && seen.add(word)) &&
      !keys.some(({ name }) => name.length < 2 || towns.has(keyOf(name)));
    const spare = keys.find(({ short }) => !towns.has(keyOf(short)));
    line.entries = keys;
    line.problem = isSound
      ? spare && refuse('cutOff', { a: used[0].name, b: spare.name })
      : unreadable(line);
  }
}

/** `5 6` above the roads says that there are five towns and six roads. It must be true. */
export function readCounts(lines: readonly Line[]): void {
  const roads = lines.flatMap(roadsIn).length;
  const towns = townsOf(lines).size;
  const first = lines.findIndex((line) => roadsIn(line).length);
  for (const line of lines.slice(0, Math.max(0, first))) {
    if (line.entries || !/^\d+(?:[\s,;]+\d+)?[\s,;]*$/.test(line.text.trim())) continue;
    const [one, other] = line.text.match(/\d+/g)?.map(Number) ?? [];
    if (other === undefined) {
      if (one === towns || one === roads) line.aside = 'counts';
    } else if (one === towns && other === roads) line.aside = 'counts';
    else line.problem = unreadable(line);
  }
}

/** `4 3 1` above three roads between four towns may be their counts and the town to start from. */
export function doubtFirstRoad(lines: readonly Line[]): void {
  const [first, ...rest] = lines.filter((line) => roadsIn(line).length);
  const [, count, roads, start] = /^(\d+) (\d+) (\d+)$/.exec(first?.text.trim() ?? '') ?? [];
  const towns = townsOf(rest);
  const agree = Number(count) === towns.size && Number(roads) === rest.length && towns.has(start);
  if (!agree || parseInt(rest[0].text) >= Number(count)) return;
  first.aside = 'counts';
  first.doubt = refuse('mayBeTitle', { line: first.line, value: first.text.trim() });
}

/** `1 York - Leeds 40`, `2 Leeds - Hull 97`: numbers that count the lines belong to no town. */
export function withoutLineNumbers(lines: readonly Line[]): string[] {
  const number = /^ ?(\d{1,3}) (?=[^\p{Ll}\P{L}].{1,150}\d)/u;
  const numbers = lines.flatMap(({ text }) => number.exec(text)?.[1] ?? []);
  // In `1 Oak Lane - 2 Oak Lane 40` they are house numbers.
  const areHouses = lines.some(({ text }) => /(?:-|→|>| to) ?\d{1,3} \p{Lu}/u.test(text));
  const counts =
    !areHouses && numbers.length > 1 && numbers.every((each, at) => Number(each) === at + 1);
  return lines.map(({ text }) => (counts ? text.replace(number, '') : text));
}
