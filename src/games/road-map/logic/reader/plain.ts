/** One way of writing dashes, digits and spaces, and no invisible marks. */

const THIN_GROUP = /(?<=\d)[\u2009\u202f\u2007٬](?=\d{3}(?!\d))/g;
const UNBROKEN_GROUP = /(?<=\d)\u00a0(?=\d{3}(?!\d))/g;
/** Normalizing would make 42 of 4². */
const AFTER_DIGIT = /(?<=\d)(\p{No}+)/u;

export function plain(line: string): string {
  const digits = line.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  // Text from a web page may have no-break spaces everywhere, and then they group nothing.
  const grouped = /\p{L}\u00a0\d/u.test(digits) ? digits : digits.replace(UNBROKEN_GROUP, '');
  return grouped
    .replace(THIN_GROUP, '')
    .split(AFTER_DIGIT)
    .map((part, at) => (at % 2 ? part : part.normalize('NFKC')))
    .join('')
    .replace(/\p{Cf}|\*\*/gu, '')
    .replace(/[^\S\t]/g, ' ')
    .replace(/(?<=\d)[–—](?=\d)/g, '-')
    .replace(/ ?[–—](?!>) ?/g, ' - ')
    .replace(/[‐−–—]/g, '-')
    .replace(/[،、]/g, ',')
    .replace(/؛/g, ';')
    .replace(/٫/g, '.')
    .replace(/ {3,}/g, '  ');
}
