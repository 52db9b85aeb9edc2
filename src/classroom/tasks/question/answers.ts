/** Comparing what a pupil typed with what is right. */
import { hash } from '../../../core/random.js';
import { editDistance } from '../../../core/edit-distance.js';
import { clamp, range } from '../../../core/grid.js';

const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** What a typed number can mean: `1,000` is a thousand to some and one to others. */
export function numbersIn(typed: string): number[] {
  const plain = typed
    .normalize('NFKC')
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\s'’٬]/g, '')
    .replace('−', '-')
    .replace('٫', '.');
  const [digits] = /^[^\d.,+-]*([+-]?[\d.,]*\d)\D*$/.exec(plain)?.slice(1) ?? [];
  const readings = [
    /^[+-]?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$/.test(digits) && digits.replaceAll(',', ''),
    /^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d+)?$/.test(digits) &&
      digits.replaceAll('.', '').replace(',', '.'),
  ];
  return readings.filter(Boolean).map(Number);
}

/** Case, spacing and a closing stop make no difference; other signs do. */
export const answerKey = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|[.!?。]+\s*$/g, '');

/** Numbers that differ by less are the same. */
export const SLACK = 1e-9;

/** Stands for an answer to one task, and cannot be read back. */
export function digestOf(task: string, answer: string): string {
  return [`${task}|${answer}`, `${answer}|${task}`].map((text) => hash(text).toString(36)).join('');
}

const inSlacks = (n: number): bigint => BigInt(Math.round(clamp(n, -1e18, 1e18) / SLACK));
/** Enough for the widest range of such numbers. */
const LEVELS = 92;

/** The number line is cut into blocks of each power of two. These are the blocks that `n` is in. */
export function blocksAround(n: number): string[] {
  return range(LEVELS).map((level) => `${level}:${inSlacks(n) >> BigInt(level)}`);
}

/** The fewest blocks that make up a range. Their digests can test a number, but show neither end. */
export function blocksWithin(right: number, tolerance: number): string[] {
  const blocks: string[] = [];
  let [from, to] = [inSlacks(right - tolerance) - 1n, inSlacks(right + tolerance) + 2n];
  for (let level = 0; from < to; level++, from >>= 1n, to >>= 1n) {
    if (from & 1n) blocks.push(`${level}:${from++}`);
    if (to & 1n) blocks.push(`${level}:${--to}`);
  }
  return blocks;
}

/** The same words with a slip mended, and not another answer. */
export function isRespelling(before: string, after: string): boolean {
  const [old, now] = [answerKey(before), answerKey(after)];
  const digitsOf = (text: string): string => text.replace(/\P{N}/gu, '');
  const slips = Math.floor((Math.min(old.length, now.length) + 2) / 6);
  return digitsOf(old) === digitsOf(now) && editDistance(old, now) <= slips;
}
