/** What a town may be called. */

/** A name without the signs that mean something in a list. */
export function tidyName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[^\p{L}\p{M}\p{N}.'’&/-]+/gu, ' ')
    .replace(/ ?-[ -]*/g, '-')
    .replace(/^[^\p{L}\p{N}]+|[ -]+$/gu, '')
    .replace(/^(\d+)\.(?= |$)/, '$1');
}

/** Names with one key are one town. */
export const keyOf = (name: string): string => tidyName(name).toLowerCase();

/** By the alphabet, with 2 before 10. It settles ties, so it cannot depend on the device's language. */
export function alphabetical(a: string, b: string): number {
  const [one, other] = [a, b].map((name) =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(6, '0')),
  );
  return Number(one > other) - Number(one < other);
}
