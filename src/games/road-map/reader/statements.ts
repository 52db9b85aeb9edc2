/** Reads a line of typed text, which may hold several statements, such as `A-B 4; B-C 3`. */
import { roadHeadingWords } from '../../../import/headings/roads.js';
import { LIST_MARK } from '../../../import/list-marks.js';
import { split } from '../../../import/separator.js';
import type { Entry } from './entries.js';
import { neighboursIn } from './neighbours.js';
import { hasLink, roadIn } from './one-road.js';
import { placesIn } from './trip-ends.js';

/** No statement of one road is longer. It also bounds the work of the patterns that read one. */
const LONGEST = 160;
/** A town with all of its neighbours. */
const LONGEST_LIST = 800;

/** What may end a statement within a line. A full stop does not, in `St. Ives`. */
const STOPS = [/。|(?<=\d|\p{Ll}{3}|[ \d]k?m|км)\. (?=\p{Lu})/u, /,(?!\d)/];
const LABEL = /^(?:\(?[a-z][.)] |([^:]{1,30}): ?)(?=\S)/;

/** Without the marks that a spreadsheet or a sentence leaves around it. */
function bare(text: string): string {
  const start = text.search(/[^\s,;|"]/);
  const end = [...text].findLastIndex((letter) => !/[\s,;|"。]/.test(letter));
  return start < 0
    ? ''
    : [...text]
        .slice(0, end + 1)
        .join('')
        .slice(start);
}

/** Without a label such as `b)` or `Road 1:`. In `A: B 4`, the A is a town. */
function unlabelled(text: string): string {
  const [label, words] = LABEL.exec(text) ?? [];
  const rest = text.slice(label?.length);
  if (!words) return rest;
  const isTitle = roadHeadingWords(words).some(({ kind }) => kind === 'title' || kind === 'length');
  return /\p{L}.*\d/u.test(rest.slice(0, LONGEST)) &&
    (isTitle ? /-|→| to /.test(rest) : hasLink(rest.split(/[,;:]|[ (]\d/)[0].replace(/ -+$/, '')))
    ? rest
    : text;
}

function oneStatement(text: string, hasNeighbours: boolean): Entry[] | undefined {
  const neighbours = text.length < LONGEST_LIST ? neighboursIn(text) : undefined;
  if (text.length > LONGEST) return neighbours;
  const places = placesIn(text);
  // Among lists of neighbours, `Home: School 4` is one more.
  if (places && !(neighbours && hasNeighbours)) return places;
  const road =
    neighbours && (neighbours.length > 1 || text.includes(':')) ? undefined : roadIn(text);
  return road ? [road] : neighbours;
}

function allOf(
  pieces: string[],
  read: (piece: string) => Entry[] | undefined,
): Entry[] | undefined {
  const entries = pieces.map(bare).filter(Boolean).map(read);
  return entries.length && entries.every((each) => each !== undefined) ? entries.flat() : undefined;
}

export const withoutMark = (text: string): string => bare(text.trim().replace(LIST_MARK, ''));

/** Whether a line lists two neighbours or more. */
export const listsNeighbours = (text: string): boolean =>
  text.length < LONGEST_LIST &&
  !text.includes(';') &&
  (neighboursIn(withoutMark(text)) ?? []).length > 1;

export function statementsIn(line: string, hasNeighbours: boolean): Entry[] | undefined {
  const text = unlabelled(withoutMark(line.split(/ (?:#|\/\/) /)[0]));
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const one = (piece: string): Entry[] | undefined => oneStatement(piece, hasNeighbours);
  const several = (piece: string): Entry[] | undefined => {
    const [sentences, clauses] = STOPS.map((stop) => piece.split(stop));
    const apart = (parts: string[]): Entry[] | undefined =>
      parts.length > 1 ? allOf(parts, one) : undefined;
    return apart(sentences) ?? (listsNeighbours(piece) ? undefined : apart(clauses)) ?? one(piece);
  };
  if (!text.includes(';')) return several(text);
  // In `A: B 4; C 1` the semicolon is between neighbours, unless the list starts at `start: Rome 1`.
  const whole =
    !placesIn(text.slice(0, LONGEST).split(';')[0]) &&
    text.length < LONGEST_LIST &&
    neighboursIn(text);
  return whole || (allOf(split(text, ';').data[0] ?? [], several) ?? one(text));
}
