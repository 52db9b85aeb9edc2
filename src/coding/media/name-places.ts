/** Where in a program the name of a picture, a sound or a font can stand. */
import type { MediaType } from '../project/files.js';
import { lineAt, literalsIn, masked, type Edit, type Span } from './program-lines.js';

/** What a value is, by the code just before it. */
const PLACES: readonly (readonly [MediaType | 'other', RegExp])[] = [
  ['sounds', /(\bmusic\.\w+|\bsounds\.load|[sS]ound)\( *$/],
  ['images', /(\b(Actor|blit|images?\.load|Sprite|load_texture|\w*shape|bgpic)\(|\bimage *=) *$/],
  ['fonts', /(\bFont\(|\bfont_?name *=) *$/],
  [
    'other',
    /(\b(print|input|\w*text|write|render|fill|\w*color|draw|play|clear)\(|\bkeyboard\[|(\b\w*colou?r|\bTITLE) *=) *$/,
  ],
];

/** The value that begins at `at` may be the name of a file of this type. */
export function suits(text: string, at: number, type: MediaType): boolean {
  const before = text.slice(lineAt(text, at).from, at);
  return (PLACES.find(([, pattern]) => pattern.test(before))?.[0] ?? type) === type;
}

/**
 * Types a name where the cursor asks for one: over the string that it is in, or into a gap such as
 * that of `Actor()`. Nothing anywhere else, since the cursor may merely have been left there.
 */
export function asName(
  text: string,
  { from, to }: Span,
  type: MediaType,
  name: string,
): Edit | undefined {
  const insert = JSON.stringify(name);
  const literal = literalsIn(text).find(
    (each) =>
      each.from <= from && to <= each.to && (from < to || (each.from < from && to < each.to)),
  );
  if (!suits(text, literal?.from ?? from, type)) return undefined;
  if (literal) {
    // A sentence is no name, unless it has been selected.
    const isName = from < to || !/\s/.test(literal.value) || /\.\w{3,4}$/.test(literal.value);
    const isClosed = literal.to - literal.from === literal.value.length + 2;
    return isName && isClosed ? { from: literal.from, to: literal.to, insert } : undefined;
  }
  const [code, line] = [masked(text), lineAt(text, from)];
  const isComment =
    code[text.lastIndexOf('#', from - 1)] === ' ' && text.slice(line.from, from).includes('#');
  const isGap =
    /[([,=]\s*$/.test(code.slice(line.from, from)) && /^ *($|[\n)\],])/.test(code.slice(to));
  return isGap && !isComment ? { from, to, insert } : undefined;
}
