/** Finds the columns of a table of roads by their headings. */
import { roadHeadingWords, type RoadHeading } from '../../../../import/headings/roads.js';
import type { Columns } from './guess-columns.js';
import { lengthIn, unitNamedIn, unitOf } from './lengths.js';

/** So many rows show what a column holds. */
const SAMPLE = 20;
const TIME_OR_DATE = /\d[:/.-]\d/;
const RATE = /\/|(?:^| )(?:per|pro|por|par|je) /i;

export function headingKind(cell: string): RoadHeading | undefined {
  if (lengthIn(cell)) return undefined;
  const kinds = roadHeadingWords(cell.replace(/(?<=\p{L})\d$/u, '')).map(({ kind }) => kind);
  const unit = unitNamedIn(cell);
  if (unit) return unit === 'min' || unit === 'h' ? 'cost' : 'length';
  const own = (['length', 'cost'] as const).find((kind) => kinds.includes(kind));
  // In `Ville de départ` and `Ciudad de destino`, the last word tells.
  return (
    own ??
    kinds.findLast((kind) => kind === 'from' || kind === 'to') ??
    kinds.find((kind) => kind === 'town')
  );
}

/** `From` is better than `From ID`, and any column of names is better than one of times. */
function rankAsTown(heading: string, cells: string[]): number {
  const merits = [
    !cells.some((cell) => TIME_OR_DATE.test(cell)),
    roadHeadingWords(heading).every(({ kind }) => kind && kind !== 'cost'),
    /^(?:from|to|von|nach)$/i.test(heading),
    cells.every((cell) => !lengthIn(cell)),
  ];
  return merits.reduce((rank, merit) => rank * 2 + Number(merit), 0);
}

/** The best first: `Distance` or `km`, `Road length`, `Road km`, `Cost`, `Time`, `Height (m)`. */
function rankAsLength(heading: string): number {
  const words = roadHeadingWords(heading);
  if (RATE.test(heading) && words[0]?.kind !== 'length') return 0;
  const isLength = headingKind(heading) === 'length';
  const merits = [
    isLength && words.every(({ text, kind }) => kind === 'length' || unitOf(text)),
    words.some(({ kind }) => kind === 'length'),
    isLength && unitNamedIn(heading) !== 'm',
    /cost|weight/i.test(heading),
    !isLength,
    true,
  ];
  return merits.length - merits.indexOf(true);
}

/** `isTied` if another column's heading would do as well. */
export function namedColumns(
  headings: string[],
  rows: string[][] = [],
): { named: Columns; isTied: boolean } {
  const kinds = headings.map(headingKind);
  const best = (wanted: RoadHeading[], rank: (column: number) => number): number[] => {
    const found = kinds.flatMap((kind, column) =>
      kind && wanted.includes(kind) ? { column, rank: rank(column) } : [],
    );
    const top = Math.max(...found.map((each) => each.rank));
    return found.filter((each) => each.rank === top).map(({ column }) => column);
  };
  const asTown = (column: number): number =>
    rankAsTown(
      headings[column],
      rows.slice(0, SAMPLE).map((cells) => cells[column] ?? ''),
    );
  const [froms, tos] = [best(['from'], asTown), best(['to'], asTown)];
  const lengths = best(['length', 'cost'], (column) => rankAsLength(headings[column]));
  const from = froms[0] ?? kinds.indexOf('town');
  // Kilometres beside miles are the same roads twice.
  const units = new Set(lengths.map((column) => unitNamedIn(headings[column])));
  return {
    named: [from, tos[0] ?? kinds.indexOf('town', from + 1), lengths[0] ?? -1],
    isTied: froms.length > 1 || tos.length > 1 || units.size < lengths.length,
  };
}
