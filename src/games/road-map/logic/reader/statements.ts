/** Reads a line of typed text, which may hold several statements, such as `A-B 4; B-C 3`. */
import { roadHeadingWords } from '../../../../import/headings/roads.js';
import { LIST_MARK } from '../../../../import/list-marks.js';
import { split } from '../../../../import/separator.js';
import type { Entry } from './entries.js';
import { neighboursIn } from './neighbours.js';
import { roadIn } from './one-road.js';
import { hasLink } from './pairs.js';
import { placesIn } from './trip-ends.js';
import { isRemark } from './words.js';

/** No statement of one road is longer. It also bounds the work of the patterns that read one. */
const LONGEST = 160;
/** A town with all of its neighbours. */
const LONGEST_LIST = 800;

/** Not that of `St. Ives`. */
const FULL_STOP = /。|(?<=\d|\p{Ll}{3}|[ \d]k?m|км)\. (?=\p{Lu})/u;
const COMMA = /,(?!\d)/;
const END_COMMENT = / (?:#|\/\/) /;
const DATE = /^\d{4}-\d\d-\d\d$/;
const LABEL = /^(?:\(?[a-z][.)] |([^:]{1,30}): ?)(?=\S)/;

/** Without the marks that a spreadsheet or a sentence leaves around it. */
function bare(text: string): string {
  let end = text.length;
  while (end && /[\s,;|"。]/.test(text[end - 1])) end--;
  return text.slice(0, end).replace(/^[\s,;|"]+/, '');
}

/** Without a label such as `b)` or `Road 1:`. In `A: B 4`, the A is a town. */
function unlabelled(text: string): string {
  const [label, words] = LABEL.exec(text) ?? [];
  const rest = text.slice(label?.length);
  if (!words) return rest;
  const firstTowns = /^[^,;:]{1,80}?(?=(?: -)?[ (:]+\d)/.exec(rest)?.[0] ?? '';
  const isTitle = roadHeadingWords(words).some(({ kind }) => kind === 'title' || kind === 'length');
  return hasLink(firstTowns) || (isTitle && firstTowns.includes('-')) ? rest : text;
}

/** The words before a colon, unless they only say that a road follows, as `Road 1` and `A64` do. */
export function oddLabelOf(line: string): string | undefined {
  const text = withoutMark(line);
  const label = LABEL.exec(text)?.[1];
  if (!label || label.includes('-') || (unlabelled(text) === text && !isRemark(label)))
    return undefined;
  const isPlain = roadHeadingWords(label).every(({ text, kind }) => kind ?? /\d|^.$/.test(text));
  return isPlain ? undefined : label;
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

const neighboursOf = (text: string): Entry[] =>
  (text.length < LONGEST_LIST && neighboursIn(text)) || [];

/** Whether a line can only be a town with its neighbours. */
export const listsNeighbours = (text: string): boolean =>
  neighboursOf(text).length > (text.includes(':') && !placesIn(text.slice(0, LONGEST)) ? 0 : 1);

function severalStatements(text: string, hasNeighbours: boolean): Entry[] | undefined {
  const one = (piece: string): Entry[] | undefined => oneStatement(piece, hasNeighbours);
  const cutAt = (stop: RegExp): Entry[] | undefined =>
    stop.test(text) ? allOf(text.split(stop), one) : undefined;
  return (
    cutAt(FULL_STOP) ?? (neighboursOf(text).length > 1 ? undefined : cutAt(COMMA)) ?? one(text)
  );
}

/** `hasNeighbours` says that other lines of the list are towns with their neighbours. */
export function statementsIn(line: string, hasNeighbours: boolean): Entry[] | undefined {
  const text = unlabelled(withoutMark(line.split(END_COMMENT)[0]));
  if (DATE.test(text)) return undefined;
  const several = (piece: string): Entry[] | undefined => severalStatements(piece, hasNeighbours);
  if (!text.includes(';')) return several(text);
  // In `A: B 4; C 1` the semicolon is between neighbours, but not in `start: Rome 1; AB 4`.
  const neighbours = placesIn(text.slice(0, LONGEST).split(';')[0]) ? [] : neighboursOf(text);
  if (neighbours.length) return neighbours;
  return allOf(split(text, ';').data[0] ?? [], several) ?? oneStatement(text, hasNeighbours);
}
