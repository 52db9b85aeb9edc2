/** A program's bytes as the UTF-8 text that a project keeps. */
import { decode } from '../../import/encodings.js';
import { unicodeText } from '../../import/text.js';
import { unfencedProgram } from './program-fence.js';

/** Python's own rule: a comment on the first or second line. */
const CODING_LINE = /^((?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;
/** Python's other names for what `decode` knows. */
const ALIASES = new Map([
  ['cp936', 'gbk'],
  ['ms936', 'gbk'],
  ['cp950', 'big5'],
  ['mac-roman', 'macintosh'],
  ['mac-cyrillic', 'x-mac-cyrillic'],
]);

/** Files with these endings are text, whatever a program does with them. */
export const hasTextEnding = (path: string): boolean =>
  /\.(pyw?|txt|csv|tsv|md|rst|json|ini|cfg|toml|ya?ml|log)$/i.test(path);

function declaredText(bytes: Uint8Array): string | undefined {
  const declared = CODING_LINE.exec(decode(bytes.subarray(0, 1000), 'latin1'))?.[2].toLowerCase();
  if (!declared || /ascii/.test(declared)) return undefined;
  const name = declared.replaceAll('_', '-');
  for (const label of [declared, ALIASES.get(name) ?? name, name.replaceAll('-', '')]) {
    try {
      const text = decode(bytes, label);
      // An editor may have saved it in another encoding than the line says.
      return text.includes('\uFFFD') ? undefined : text;
    } catch {
      // The next spelling may be known.
    }
  }
  return undefined;
}

/** Nothing if it is neither Unicode nor says what it is. */
export function statedProgram(bytes: Uint8Array): string | undefined {
  return unicodeText(bytes) ?? declaredText(bytes);
}

/** With plain line ends, no fence around it, and a coding line that is true of the text as it is now kept. */
export function cleanProgram(text: string): string {
  return unfencedProgram(text)
    .replace(/\r\n?/g, '\n')
    .replace(CODING_LINE, (line, start: string, name: string) =>
      /^utf[-_]?8$/i.test(name) ? line : `${start}utf-8`,
    );
}
