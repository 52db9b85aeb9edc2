/** Comparing what a pupil typed with what is right. */
import { hash } from '../../../core/random.js';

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

/**
 * Cuts the number line into steps as wide as the range that is right, and names the step that `n`
 * is in. With no tolerance, each number is its own.
 */
export function stepOf(n: number, tolerance: number, origin: number): string {
  if (!tolerance) return String(Number(n.toPrecision(12)));
  return String(Math.floor((n - origin) / (2 * (tolerance + SLACK))));
}

/** Where a step begins, so that the range around `right` is exactly one. */
export function originFor(right: number, tolerance: number): number {
  return tolerance ? (right - tolerance - SLACK) % (2 * (tolerance + SLACK)) : 0;
}
