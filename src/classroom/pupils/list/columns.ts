/** Which columns of a class list hold the pupils' names. */
import { isRepeated, kindOf, mostly } from '../../../import/cells.js';
import { folded } from '../../../import/headings/match.js';
import type { PeopleWord } from '../../../import/headings/people.js';
import { UNUSED } from '../../../import/reading.js';
import { isWholeRole, type Role } from './full-name.js';
import {
  bareName,
  isCapitalised,
  isNameLike,
  isNoAnswer,
  isWholeName,
  kindsIn,
  wordsIn,
} from './name-cells.js';

type Part = Exclude<Role, typeof UNUSED> | 'name';

/** What a column's name says. */
export interface Heading {
  /** Nothing if it names no part of a pupil's name. */
  part?: Part;
  kinds: (PeopleWord | undefined)[];
  /** It is known to head something else. */
  isOther: boolean;
  /** All its words are known, but for a remark in brackets. */
  isSure: boolean;
}

const NOT_NAMES: PeopleWord[] = ['staff', 'other', 'id', 'log', 'aside', 'figures', 'dummy'];
const PARTS = [
  'name',
  'whole',
  'familyFirst',
  'given',
  'middle',
  'family',
  'secondFamily',
] as const;
const PATRONYMIC = /(вич|вна|ична|івна)$/;

function partOf(kinds: Heading['kinds']): Part | undefined {
  if (kinds.includes('forefather')) return 'middle';
  if (kinds.includes('givenLast')) return 'given';
  if (kinds.includes('wholeGivenLast')) return 'whole';
  const parts = [...new Set(kinds.flatMap((kind) => PARTS.find((part) => part === kind) ?? []))];
  // Middle names go with whatever else their column has.
  const [first, second] = parts.filter((part) => part !== 'middle' || parts.length === 1);
  if (kinds.includes('preferredFamily')) return 'preferredFamily';
  if (kinds.includes('preferred')) {
    if (first === 'middle') return undefined;
    return first === 'family' && !second ? 'preferredFamily' : 'preferred';
  }
  if (!second) return first ?? (kinds.includes('pupil') ? 'whole' : undefined);
  const startsWithFamily = first === 'family' || (first === 'name' && second === 'given');
  return startsWithFamily ? 'familyFirst' : 'whole';
}

export function headingOf(cell: string): Heading {
  const kinds = kindsIn(cell);
  const isOther = kinds.some((kind) => kind && NOT_NAMES.includes(kind));
  return {
    part: isOther ? undefined : partOf(kinds),
    kinds,
    isOther,
    isSure: kindsIn(cell.replace(/[([].*/, '')).every(Boolean),
  };
}

interface Column extends Heading {
  at: number;
  /** Those that have something in them. */
  cells: string[];
}

const isText = (cell: string): boolean => kindOf(bareName(cell)) === 'text';

/** The surest first: by its cells, then by its heading. */
function ranked(columns: Column[], part: Part): Column[] {
  const rank = ({ cells, kinds, isSure }: Column): number =>
    4 * Number(mostly(cells, isNameLike)) + 2 * Number(isSure) + Number(kinds.includes('pupil'));
  return columns.filter((column) => column.part === part).sort((a, b) => rank(b) - rank(a));
}

type Roles = Map<Column | undefined, Role>;

/** The columns whose heading and cells agree that they hold names. */
function nameColumns(all: Column[]): Column[] {
  const named = all.filter(({ part, cells }) =>
    part?.startsWith('preferred')
      ? mostly(
          cells.filter((cell) => !isNoAnswer(cell)),
          isNameLike,
        )
      : part && mostly(cells, isText),
  );
  // "Locker name" is tried only if nothing is plainly the pupil's name.
  const isPlain = named.some(({ isSure, cells }) => isSure && mostly(cells, isNameLike));
  return named.filter(({ isSure }) => isSure || !isPlain);
}

/** The next column, if one heading stands over both or is repeated. */
function continuation(all: Column[], column: Column | undefined): Column | undefined {
  const next = column && all.at(column.at + 1);
  const isSame = next && (!next.kinds.length || next.kinds.join() === column.kinds.join());
  const isPart = isSame && mostly(next.cells, (cell) => isNameLike(cell) && isCapitalised(cell));
  return isPart && next.cells.length * 2 > column.cells.length ? next : undefined;
}

/** Abd Allah is one name. */
const isSeveralNames = (cell: string): boolean => isWholeName(cell.replace(/^(عبد|أبو) /, ''));

function byHeadings(all: Column[], rows: string[][]): Roles {
  const columns = nameColumns(all);
  const best = (part: Part): Column | undefined => ranked(columns, part).at(0);
  const roles: Roles = new Map();
  roles.set(best('preferred'), 'preferred').set(best('preferredFamily'), 'preferredFamily');
  /** Beside "Legal surname", "Surname" is the one that the pupil goes by. */
  const take = (part: Part, preferred: Role & Part): Column | undefined => {
    const found = ranked(columns, part);
    const legal = found.find(({ kinds }) => kinds.includes('legal'));
    const plain = found.find(({ kinds }) => !kinds.includes('legal'));
    if (legal && plain && ![...roles].some(([column, role]) => column && role === preferred)) {
      roles.set(plain, preferred);
    }
    return legal ?? plain;
  };
  let [given, family] = [take('given', 'preferred'), take('family', 'preferredFamily')];
  // Họ, which heads a Vietnamese surname, cannot be a known word: Ho is a surname too.
  if (given?.kinds.includes('givenLast')) {
    const before = all.slice(0, given.at).findLast(({ part }) => part !== 'middle');
    if (before && !before.kinds.some(Boolean) && mostly(before.cells, isNameLike))
      family ??= before;
  }
  const part = given ?? family;
  const name = part ? best('name') : take('name', 'preferred');
  const holds = (outer: Column, inner: Column): boolean =>
    mostly(rows, (row) =>
      (row[outer.at] ?? '').split(/[ ,]+/).includes(wordsIn(row[inner.at] ?? '')[0]),
    );
  if (name && part && !holds(name, part)) [given, family] = [given ?? name, family ?? name];
  const wholes = [best('familyFirst'), best('whole'), name].filter((column) => !!column);
  const whole = wholes.find(({ cells }) => mostly(cells, isNameLike)) ?? wholes.at(0);
  const isForefather = ({ kinds }: Column): boolean => kinds.includes('forefather');
  const own = given && family ? given : (whole ?? given);
  // Beside a whole name, or with a surname of its own, a father's name is no part of the pupil's.
  for (const column of columns.filter(isForefather)) {
    const isPart = own && [own, column].every(({ cells }) => !mostly(cells, isSeveralNames));
    if (isPart) roles.set(column, 'middle');
  }
  if (whole && !(given && family)) {
    const last = whole.kinds.includes('wholeGivenLast') && continuation(all, whole);
    if (last && !mostly(last.cells, isWholeName))
      return roles.set(whole, 'family').set(last, 'given');
    const rest = mostly(whole.cells, isWholeName) ? undefined : continuation(all, whole);
    if (rest) return roles.set(whole, 'given').set(rest, 'family');
    return roles.set(whole, whole.part === 'familyFirst' ? 'familyFirst' : 'whole');
  }
  const again = continuation(all, family);
  return roles
    .set(given, 'given')
    .set(
      ranked(columns, 'middle').find((column) => !isForefather(column)),
      'middle',
    )
    .set(family, 'family')
    .set(best('secondFamily') ?? (again?.part && again), 'secondFamily');
}

/** Whether the second of two columns has the given names, as capitals or addresses show. */
function isSurnameFirst(first: Column, second: Column, rows: string[][]): boolean {
  const hasSmallLetters = (cell: string): boolean => /\p{Ll}/u.test(cell);
  if (!mostly(first.cells, hasSmallLetters) && mostly(second.cells, hasSmallLetters)) return true;
  const isEastAsian = (cell: string): boolean => /^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(cell);
  if (mostly(first.cells, isEastAsian)) return true;
  const beginsAddress = ({ at }: Column): boolean =>
    mostly(rows, (row) =>
      row.some(
        (cell) => row[at] && kindOf(cell) === 'address' && folded(cell).startsWith(folded(row[at])),
      ),
    );
  return beginsAddress(second) && !beginsAddress(first);
}

/** As houses and tutors are. However common one name is, there are others that only one pupil has. */
const isCategory = (cells: string[]): boolean =>
  isRepeated(cells) && cells.every((cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell));

/** A second column is taken only where the first cannot be the whole name: it may be a private note. */
function byCells(all: Column[], rows: string[][], isProse: boolean): Roles {
  const open = all.filter(({ isOther }) => !isOther);
  const isFull = ({ cells }: Column): boolean => cells.length * 2 > rows.length;
  const alike = open.filter(({ cells }) => mostly(cells, isNameLike) && !isCategory(cells));
  const capitalised = alike.filter(({ cells }) => mostly(cells, isCapitalised));
  const likely = capitalised.some(isFull) ? capitalised : alike;
  const first =
    likely.find(isFull) ?? open.find((column) => isFull(column) && mostly(column.cells, isText));
  const roles: Roles = new Map();
  if (!first) return roles;
  const [next, third] = [1, 2].map((step) => likely.find(({ at }) => at === first.at + step));
  const isWhole = mostly(first.cells, isWholeName);
  if (isProse && next && all.length === first.at + 2) {
    const pairs = rows.filter((row) => row[next.at]);
    const isInverted = isFull(next)
      ? !(isWhole && next.cells.every(isWholeName))
      : !mostly(pairs, (row) => isWholeName(row[first.at]));
    if (isInverted) return roles.set(first, 'family').set(next, 'given');
  }
  if (isWhole) return roles.set(first, 'whole');
  if (next && third && mostly(third.cells, (cell) => PATRONYMIC.test(cell))) {
    return roles.set(first, 'family').set(next, 'given').set(third, 'middle');
  }
  const between = all[first.at + 1];
  const hasMiddle =
    !!third &&
    isFull(third) &&
    !between.isOther &&
    (!isFull(between) || mostly(between.cells, (cell) => PATRONYMIC.test(cell)));
  const second = hasMiddle ? third : next;
  if (!second || !isFull(second)) return roles.set(first, 'whole');
  if (hasMiddle) roles.set(next, 'middle');
  return isSurnameFirst(first, second, rows)
    ? roles.set(first, 'family').set(second, 'given')
    : roles.set(first, 'given').set(second, 'family');
}

/** `isProse` if a space follows each comma, as in `Lee, Ann`. */
export function guessRoles(all: string[][], headings: Heading[], isProse: boolean): Role[] {
  // Rows of points and totals have no address, and would make the surnames look sparse.
  const addressed = all.filter((row) => row.some((cell) => kindOf(cell) === 'address'));
  const rows = addressed.length * 2 >= all.length ? addressed : all;
  const columns = headings.map((heading, at) => ({
    ...heading,
    at,
    cells: rows.map((row) => row[at] ?? '').filter((cell) => kindOf(cell) !== 'empty'),
  }));
  const rolesFrom = (roles: Roles): Role[] => columns.map((column) => roles.get(column) ?? UNUSED);
  const named = rolesFrom(byHeadings(columns, rows));
  // Under a lone heading, a comma is part of the name.
  const isLone =
    isProse && headings.length > 1 && headings.slice(1).every(({ kinds }) => !kinds.length);
  const isNamed = !isLone && named.some((role) => role !== UNUSED);
  return isNamed ? named : rolesFrom(byCells(columns, rows, isProse));
}

/** Middle names and surnames can be in several columns, and so can lists of whole names. */
export function withRole(roles: readonly Role[], column: number, role: Role): Role[] {
  const givesWay = (other: Role): boolean =>
    isWholeRole(role)
      ? ['given', 'middle', 'family', 'secondFamily'].includes(other)
      : other === role && role !== 'middle' && role !== 'family';
  return roles.map((other, at) => (at === column ? role : givesWay(other) ? UNUSED : other));
}
