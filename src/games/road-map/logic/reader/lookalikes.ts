/** Finds names that are most likely another town's, with something by accident on their end. */
import { keyOf } from '../names.js';
import { namesIn, refuse, roadsIn, tally, townsOf, type Line } from './entries.js';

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

/** `York - Leeds 40 55`, in a list that has Leeds, has one number too many. */
function markStrayNumbers(lines: readonly Line[]): void {
  const keys = lines.flatMap(({ entries = [] }) => entries.flatMap(namesIn).map(keyOf));
  const mentions = tally(keys);
  for (const line of lines) {
    for (const { ends, length, form } of roadsIn(line)) {
      const [, stem, number] = /^(.+) (\d+)$/.exec(keyOf(ends[1])) ?? [];
      const isAlone =
        mentions.get(keyOf(ends[1])) === 1 && mentions.has(stem) && keyOf(ends[0]) !== stem;
      const value = `${number} ${length.number}`;
      if (isAlone && form !== 'table' && line.text.includes(value))
        line.problem = refuse('whichLength', { line: line.line, value });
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
  markStrayNumbers(lines);
}
