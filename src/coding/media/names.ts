/** Names for pictures and sounds that Python can say. */

const KEYWORDS =
  `and as assert async await break class continue def del elif else except finally for
  from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(
    /\s+/,
  );
/** What Pygame Zero's `sounds` and `images` have of their own, here or on a desktop. */
const LOADERS_OWN = [
  'load',
  'unload',
  'unload_all',
  'cache',
  'cache_key',
  'subpath',
  'have_root',
  'validate_root',
];

/** It can stand after the dot in `sounds.`. */
export function isPlainName(name: string): boolean {
  const isWord = /^\p{XID_Start}\p{XID_Continue}*$/u.test(name) && name === name.normalize('NFKC');
  return isWord && !KEYWORDS.includes(name) && !LOADERS_OWN.includes(name);
}

/** `My Cat` is `my_cat`, and `break` is `my_break`. */
export function tidyName(typed: string): string {
  const word = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?:\P{XID_Continue}|_)+/gu, '_')
    .replace(/^_|_$/g, '');
  return isPlainName(word) ? word : `my_${word}`;
}
