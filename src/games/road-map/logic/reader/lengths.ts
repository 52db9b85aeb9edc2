/** Lengths as people write them, and how those of one list become whole numbers of one unit. */
import { excerpt, type Refusal } from '../../../../core/refusal.js';
import { LIMITS } from '../atlas.js';
import { refuse, type Length, type Unit } from './entries.js';

const UNIT_WORDS: Record<Unit, string> = {
  km: String.raw`kms?|(?:k|qu|ch)il[oóô]m[eè]t\p{L}{1,4}|км|к[иі]лометр\p{L}{0,2}|公里|千米|キロメートル|キロ|كم|كيلومترا?ً?|킬로미터`,
  min: String.raw`mins?|minut\p{L}{1,2}|menit|мин|минут\p{L}?|分钟|分|دقيقة|دقائق`,
  mi: String.raw`mi|miles?|meilen?|millas?|milhas?|мил[ьия]|英里|マイル|ميل|أميال`,
  m: String.raw`m|m[eè]t(?:er[ns]?|res?|r[oi]s?)|м|метр\p{L}{0,2}|米|メートル|م|مترا?ً?|أمتار|미터`,
  h: String.raw`h|hrs?|hours?|std|stunden|horas?|heures?|ч|час\p{L}{0,2}|小时`,
};
const UNITS = Object.entries(UNIT_WORDS).map(
  ([unit, words]) => [unit as Unit, new RegExp(`^(?:${words})$`, 'iu')] as const,
);

/** Sources for patterns with the flags `iu`. */
export const UNIT = String.raw`(?:${Object.values(UNIT_WORDS).join('|')})(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}])`;
export const NUMBER = String.raw`\d{1,12}(?:[.,'’]\d{1,12}){0,2}`;

const LENGTH = new RegExp(String.raw`^(-?${NUMBER}(?: \d{3}){0,2}) ?(${UNIT})?\.?$`, 'iu');
const AS_UNIT = new RegExp(
  String.raw`(?:^|[(\[]|(?<!\p{L}|not )(?:in|en|em|dalam|в|distances?|lengths?|units?):? |单位:? ?|単位:? ?|بال)(${UNIT})(?! ?\p{L})`,
  'iu',
);
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}$/;
/** Beside roads that are all shorter than this, 1.250 is more likely a fraction than a thousand. */
const SHORT = 20;

export const unitOf = (word = ''): Unit | undefined =>
  UNITS.find(([, words]) => words.test(word))?.[0];

/** A cell, or any text, that is one length and nothing else. */
export function lengthIn(text = ''): Length | undefined {
  const [, number, unit] = LENGTH.exec(text) ?? [];
  return number ? { number, unit: unitOf(unit) } : undefined;
}

/** The unit that a heading or a title names, as in `Length (m)` or `Distances in miles`. */
export function unitNamedIn(text: string): Unit | undefined {
  const words = text.match(/(?<![\p{L}'’]|\d ?)\p{L}+/gu) ?? [];
  // A capital on its own is a town.
  const units = new Set(
    words.flatMap((word) => (/^\p{Lu}$/u.test(word) ? [] : (unitOf(word) ?? []))),
  );
  return units.size === 1 ? [...units][0] : undefined;
}

/** A title names a unit only as such, so `Mi mapa` and `Made by Miles` name none. */
export function unitOfTitles(titles: readonly string[]): Unit | undefined {
  const words = titles.map((title) => AS_UNIT.exec(title.trim())?.[1] ?? '');
  return unitNamedIn(words.join(' '));
}

export interface Measured extends Length {
  line: number;
}

function badLength({ line, number }: Measured): Refusal {
  return refuse('badLength', { line, value: excerpt(number), max: LIMITS.length });
}

/** Gives each length's value in its own unit. The others tell whether a mark groups thousands. */
function valuesOf(lengths: readonly Measured[]): number[] {
  const others = lengths.map(({ number }) => number).filter((number) => !GROUPED.test(number));
  const decimalMarks = new Set(others.map((number) => /([.,])\d\d?$/.exec(number)?.[1]));
  const hasMetres = lengths.some(({ unit }) => unit === 'm');
  const hasLong = others.some((number) => parseInt(number.replace(/[ '’]/g, '')) >= SHORT);
  const allRound = lengths.every(({ number }) => number.endsWith('000'));
  const groups = (mark: string, unit?: Unit): boolean => {
    if (decimalMarks.has(mark)) return false;
    if (hasMetres) return unit === 'm';
    return others.length ? hasLong : !!unit || (mark === ',' && !allRound);
  };
  return lengths.map((length) => {
    const mark = GROUPED.exec(length.number)?.[1];
    if (mark && !groups(mark, length.unit)) throw badLength(length);
    const digits = length.number.replace(/(?<=^[1-9]\d{0,2})[.,'’ ](?=\d{3}(?!\d))/, '');
    return Number(digits.replace(',', '.'));
  });
}

/** Metres go with kilometres. A bare number goes with any one unit but metres, where it may be km. */
function checkUnits(lengths: readonly Measured[]): void {
  const first = lengths.find(({ unit }) => unit);
  const hasMetres = lengths.some(({ unit }) => unit === 'm');
  const family = (unit?: Unit): Unit | undefined => (unit === 'm' ? 'km' : unit);
  const odd = lengths.find(({ unit }) => (unit ? family(unit) !== family(first?.unit) : hasMetres));
  if (!first || !odd) return;
  const [value, other] = [odd, first].map(({ number, unit = '' }) => `${number} ${unit}`.trim());
  throw refuse('mixedUnits', { line: odd.line, value, other });
}

/** Metres become kilometres if all come out whole, and the list has kilometres or needs them. */
export function measure(lengths: readonly Measured[]): { values: number[]; unit?: Unit } {
  checkUnits(lengths);
  let values = valuesOf(lengths);
  let unit = lengths.find((length) => length.unit)?.unit;
  if (lengths.some((length) => length.unit === 'm')) {
    const metres = values.map((value, at) =>
      lengths[at].unit === 'km' ? Number((value * 1000).toFixed(6)) : value,
    );
    const needsKm = lengths.some(
      (length, at) => length.unit === 'km' || metres[at] > LIMITS.length,
    );
    unit = needsKm && metres.every((value) => value % 1000 === 0) ? 'km' : 'm';
    values = unit === 'km' ? metres.map((value) => value / 1000) : metres;
  }
  const bad = values.findIndex((n) => !Number.isInteger(n) || n < 1 || n > LIMITS.length);
  if (bad < 0) return { values, unit };
  const { line, number, unit: own } = lengths[bad];
  if (unit !== 'm' || !(values[bad] > LIMITS.length)) throw badLength(lengths[bad]);
  throw refuse('tooManyMetres', { line, value: `${number} ${own}`, max: LIMITS.length });
}
