/** Reads a table of distances: a square, or the triangle of a road atlas. */
import { range } from '../../../../core/grid.js';
import { excerpt } from '../../../../core/refusal.js';
import { least } from '../atlas.js';
import { keyOf } from '../names.js';
import { refuse, roadsIn, type RoadEntry } from './entries.js';
import {
  bestShape,
  enter,
  inPlace,
  isNoRoad,
  isValue,
  misfits,
  named,
  trimmed,
  type GridRow,
  type Named,
} from './grid-rows.js';
import { lengthIn } from './lengths.js';
import { hasLink } from './pairs.js';
import { isRemark } from './words.js';

/** With single spaces between them, the heading's words are grouped as the rows' names are. */
function regrouped(words: string[], names: string[]): string[] {
  const towns: string[] = [];
  for (let at = 0; at < words.length;) {
    const count = [4, 3, 2].find((n) => names.includes(words.slice(at, at + n).join(' '))) ?? 1;
    towns.push(words.slice(at, at + count).join(' '));
    at += count;
  }
  return towns;
}

/** A row has a name, which is a number only if the heading's are, and then lengths. */
function isRow({ name, values }: Named, isNumbered: boolean, keepsPlaces: boolean): boolean {
  const words = values.filter((cell) => !lengthIn(cell) && !isNoRoad(cell)).length;
  // One word in a row is a slip. Between spaces it means that the line is a typed road.
  const slips = keepsPlaces && values.length > 2 ? 1 : 0;
  return !!name && /^\d+$/.test(name) === isNumbered && words <= slips;
}

/** Only a triangle has a row, its first or its last, that the heading does not name. */
function refuseStrangers(rows: Named[], towns: string[]): void {
  const keys = towns.map(keyOf);
  const filled = rows.filter(({ values }) => values.length).map(({ name }) => keyOf(name));
  rows.forEach(({ line, name }, row) => {
    const opposite = row === 0 ? keys.at(-1) : row === rows.length - 1 ? keys[0] : undefined;
    if (!keys.includes(keyOf(name)) && (!opposite || filled.includes(opposite)))
      line.problem = refuse('noSuchTown', { line: line.line, value: excerpt(name) });
  });
}

/** How much longer than the way through a third town a road may be. */
const DETOUR = 1.2;

const pairOf = (ends: string[]): string => ends.map(keyOf).sort().join();

/** Whether each two of a town's distances make a triangle with the road between their far ends. */
function isSomewhere(town: string, roads: RoadEntry[]): boolean {
  const lengths = new Map(roads.map(({ ends, length }) => [pairOf(ends), parseInt(length.number)]));
  return roads.every(({ ends }) => {
    const sides = [ends, [ends[0], town], [ends[1], town]].map(
      (pair) => lengths.get(pairOf(pair)) ?? NaN,
    );
    const [short, middle, long] = sides.toSorted((a, b) => a - b);
    return sides.includes(NaN) || long <= (short + middle) * DETOUR;
  });
}

/** In a square, a column that has no row may be something else, such as a population. */
function refuseStrangeColumn({ line }: GridRow, rows: Named[], towns: string[]): void {
  const keys = rows.map(({ name }) => keyOf(name));
  const roads = rows.flatMap((row) => roadsIn(row.line));
  const isSquare = new Set(roads.map(({ ends }) => pairOf(ends))).size < roads.length;
  const strange = towns.find(
    (town) =>
      !keys.includes(keyOf(town)) &&
      (isRemark(town) || (isSquare && town.length > 1 && !isSomewhere(town, roads))),
  );
  if (!strange) return;
  for (const row of rows)
    row.line.problem ??= refuse('noSuchTown', { line: line.line, value: excerpt(strange) });
}

function underHeading(heading: GridRow, others: GridRow[], keepsPlaces: boolean): boolean {
  const words = trimmed(heading.cells);
  const first = others[0].cells.findIndex(Boolean);
  const isNumbered = words.slice(first + 1).every((cell) => /^\d+$/.test(cell));
  const all = others.map((row) => named(row, first));
  const cells = keepsPlaces
    ? words.slice(first)
    : regrouped(
        words,
        all.map(({ name }) => name),
      );
  const headed = new Set(cells.map(keyOf));
  const rows = all.filter(
    (row) =>
      isRow(row, isNumbered, keepsPlaces) && (row.values.length || headed.has(keyOf(row.name))),
  );
  const keys = rows.map(({ name }) => keyOf(name));
  const widest = Math.max(...rows.map(({ values }) => values.length));
  const isBlank = !cells[0];
  const hasCorner = isBlank || (!keys.includes(keyOf(cells[0])) && widest < cells.length);
  const towns = cells.slice(Number(hasCorner));
  if (towns.length < 2 || widest < 1 || new Set(keys).size < keys.length) return false;
  const shared = towns.filter((town) => keys.includes(keyOf(town))).length;
  if (isNumbered) {
    const counts = towns.every(
      (town, at) => town === keys[at] && Number(town) === Number(towns[0]) + at,
    );
    const isSquare = rows.every(({ values }) => values.length === towns.length);
    if (!counts || towns.length < 3 || !(isBlank || isSquare)) return false;
  } else {
    if (towns.some((town) => isValue(town) || hasLink(town))) return false;
    // Rows and columns with no town in common are a table only under an empty corner.
    if (shared * 2 < rows.length && !(isBlank && keepsPlaces)) return false;
  }
  const indent = keepsPlaces ? words.slice(0, first) : [];
  heading.line.cells = [...indent, hasCorner ? cells[0] : '', ...towns];
  heading.line.aside = 'heading';
  const fits = [...(keepsPlaces ? [inPlace(rows, towns)] : []), bestShape(rows, towns)];
  if (shared) refuseStrangers(rows, towns);
  enter(rows, towns, least(fits, misfits));
  if (shared) refuseStrangeColumn(heading, rows, towns);
  return true;
}

/** Each row has its town's name, before its lengths or after them. */
function withoutHeading(all: GridRow[], keepsPlaces: boolean): boolean {
  const rows = all.flatMap((row): Named[] => {
    const [at, second] = range(row.cells.length).filter((column) => !isValue(row.cells[column]));
    if (at === undefined || second !== undefined || hasLink(row.cells[at])) return [];
    const [before, after] = [row.cells.slice(0, at), trimmed(row.cells.slice(at + 1))];
    const values = before.some(Boolean)
      ? [...before, ...(after.length ? ['', ...after] : [])]
      : after;
    return [{ ...named(row, at), values }];
  });
  const hasLengths = ({ values }: Named): boolean => values.length > 0;
  const [first, last] = [rows.findIndex(hasLengths), rows.findLastIndex(hasLengths)];
  if (first < 0) return false;
  // The town at a triangle's tip has no lengths, and neither has a title.
  for (const [from, to] of [
    [first, last],
    [first - 1, last],
    [first, last + 1],
    [first - 1, last + 1],
  ]) {
    const run = rows.slice(Math.max(0, from), to + 1);
    const towns = run.map(({ name }) => name);
    const words = towns.flatMap((name) => name.split(/[ -]/));
    // A title over `A B 4` and `B C 1 200` has the shape of the smallest triangle.
    const isList = run.length === 3 && new Set(words).size < words.length;
    if (run.length < 3 || isList || new Set(towns).size < run.length) continue;
    const isTipFirst = run[0].values.every(isNoRoad);
    const left = run[0].at;
    if (
      keepsPlaces &&
      run.every(({ at, cells }, row) => at === left + row && !cells.slice(0, left).some(Boolean))
    ) {
      const placed = run.map((row) => ({
        ...row,
        values: trimmed(row.cells.with(row.at, '').slice(left)),
      }));
      const fit = inPlace(placed, towns);
      if (!misfits(fit)) return enter(placed, towns, fit, isTipFirst);
    }
    const fit = bestShape(run, towns);
    if (!misfits(fit)) return enter(run, towns, fit, isTipFirst);
  }
  return false;
}

/** A square of numbers alone. Its towns are named in the row above it, or else numbered from 1. */
function square(all: GridRow[]): number | undefined {
  const isNumbers = ({ cells }: GridRow): boolean => cells.length > 2 && cells.every(isValue);
  const body = all.filter(isNumbers);
  const above = all[all.indexOf(body[0]) - 1] as GridRow | undefined;
  const words = above?.cells.filter(Boolean) ?? [];
  const heading = words.length === body.length ? above?.line : undefined;
  const towns = heading ? words : body.map((_, at) => String(at + 1));
  const rows = body.map((row, at): Named => ({
    ...row,
    at,
    name: towns[at],
    values: row.cells.slice(-body.length),
  }));
  const isSound = ({ cells, values }: Named, at: number): boolean =>
    values.length === rows.length &&
    !cells.slice(0, -rows.length).some(Boolean) &&
    isNoRoad(values[at]);
  if (rows.length < 3 || !rows.every(isSound)) return undefined;
  // Three rows of three numbers may as well be three roads.
  const isMirrored = rows.every(({ values }, row) =>
    values.every(
      (cell, column) =>
        [cell, rows[column].values[row]].some(isNoRoad) || cell === rows[column].values[row],
    ),
  );
  if (!heading && rows.length === 3 && !isMirrored) return undefined;
  if (heading) Object.assign(heading, { cells: above?.cells, aside: 'heading' });
  enter(rows, towns, inPlace(rows, towns));
  return heading?.line ?? 0;
}

/** A heading is looked for under so many titles. */
const TITLES = 8;

/**
 * Gives the heading's line, 0 for a grid that has none, and nothing if the rows are no grid.
 * `keepsPlaces` says that an empty cell shows, as it does not between spaces.
 */
export function readGrid(
  rows: GridRow[],
  keepsPlaces: boolean,
  heading?: number,
): number | undefined {
  const top = rows.slice(0, -1).slice(0, TITLES).keys();
  // The lowest that fits, since a title may name the towns too.
  const tries = [...top].reverse().map((at) => [rows[at], rows.slice(at + 1)] as const);
  if (rows.length > 2) tries.push([rows[rows.length - 1], rows.slice(0, -1)]);
  const isWords = ({ cells }: GridRow): boolean =>
    cells.filter(Boolean).length > 1 &&
    (!cells.slice(1).some((cell) => lengthIn(cell)) ||
      cells.slice(1).every((cell) => /^\d*$/.test(cell)));
  const found = tries.find(
    ([row, others]) =>
      (heading ?? row.line.line) === row.line.line &&
      isWords(row) &&
      underHeading(row, others, keepsPlaces),
  );
  if (found) return found[0].line.line;
  return withoutHeading(rows, keepsPlaces) ? 0 : square(rows);
}
