/** Names that follow each other on a line, as in a sentence or an e-mail's To: line. */
import { split } from '../../../import/separator.js';
import { tidy } from '../../../import/table.js';
import {
  bareName,
  BRACKETED_ADDRESS,
  isCapitalised,
  isNameLike,
  isWholeName,
  wordsIn,
} from './name-cells.js';

/** A comma comes last, since it may stand within a name. */
const BETWEEN = ['\t', ';', '；', '؛', '、', '，', '،', ','];
const LABEL = /^[^:：,;<@]{1,40}[:：]\s*(?=\S)/;
const AND = / (?:and|&|und|et|и|та|oraz|و) /;
/** These are also parts of names, as in Ortega y Gasset. */
const MAYBE_AND = / (?:y|e|i|en|ve|dan) |(?<=\p{sc=Han}{2})和(?=\p{sc=Han}{2})/u;

function withoutLastAnd(items: string[]): string[] {
  const sides = items[items.length - 1].split(MAYBE_AND);
  const least = Math.min(2, wordsIn(items[0]).length);
  const isPair = sides.length === 2 && sides.every((side) => wordsIn(side).length >= least);
  return isPair ? [...items.slice(0, -1), ...sides] : items;
}

/** The line's pieces, without a label before them, their addresses, or a full stop. */
function itemsOf(line: string): string[] {
  const text = line.replace(LABEL, '').replace(BRACKETED_ADDRESS, '').trim();
  const mark = BETWEEN.find((each) => text.includes(each)) ?? ',';
  const body = text.replace(/" +(?=[,;]|$)/g, '"').replace(/(?<=\p{L}{3})[.。]$/u, '');
  const items = (split(body, mark).data[0] ?? [])
    .flatMap((item) => ` ${tidy(item)} `.split(AND))
    .map((item) => item.trim())
    .filter(Boolean);
  return items.length ? withoutLastAnd(items) : [];
}

function areNames(items: string[]): boolean {
  const capitalised = items.filter(isCapitalised).length;
  // One name may lack its capital by a slip, but "Ann Lee, front row, glasses" is one pupil.
  const named = items.filter((item) => isNameLike(item.replace(/ \d$/, '')));
  const areMostWhole = named.filter(isWholeName).length * 4 >= items.length * 3;
  return (
    (named.length === items.length || areMostWhole) &&
    (!capitalised || capitalised * 2 > items.length)
  );
}

const hasOneComma = (line: string): boolean =>
  line.split(/[,，،]/).length === 2 && !AND.test(line) && !/[;；]/.test(line);

/** `Lee, Ann` is one pupil, and `Ann Lee, Bo Marsh` two. */
export const isInverted = (line: string): boolean =>
  hasOneComma(line) && itemsOf(line).length === 2 && !itemsOf(line).every(isWholeName);

/** Nothing if the line is about one pupil. */
export function namesAlong(line: string): string[] | undefined {
  const items = itemsOf(line);
  const addresses = line.match(BRACKETED_ADDRESS)?.length ?? 0;
  if (items.length < 2) return undefined;
  if (addresses) return addresses > 1 || items.length > 2 ? items : undefined;
  const isRow = line.includes('\t') && !(items.length > 2 && items.every(isWholeName));
  return !isRow && !isInverted(line) && areNames(items) ? items : undefined;
}

/** The names of a text that runs on over its lines. Nothing if its lines are a table's rows. */
export function runningNames(lines: readonly string[]): string[] | undefined {
  if (lines.length === 1) return namesAlong(lines[0]);
  const hasAddresses = (line: string): boolean => (line.match(BRACKETED_ADDRESS)?.length ?? 0) > 1;
  if (lines.some((line) => /\t|[,;]\S/.test(line) && !hasAddresses(line))) return undefined;
  const rows = lines.map(itemsOf);
  const items = rows.flat();
  if (lines.some(hasAddresses)) return items;
  const widths = rows.map((row) => row.length);
  const runsOn = lines.slice(0, -1).every((line) => /[,;]\s*$/.test(line));
  if (widths.every((width) => width < (runsOn ? 2 : 3)) || !areNames(items)) return undefined;
  const isWhole = items.map(isWholeName);
  const isEven = isWhole.every((each) => each === isWhole[0]);
  const isRagged = new Set(widths).size > 1 && widths.slice(0, -1).every((width) => width > 2);
  const differ = new Set(items.map(bareName)).size === items.length;
  return runsOn || (isEven && differ && (isWhole[0] || isRagged)) ? items : undefined;
}
