/** A program as an assistant or a chat gives it: in a Markdown fence, with words around it. */
import { fencedBlocks, unfenced } from '../../import/fence.js';

/** Comments are matched too, so that a quotation mark in one begins no string. */
const STRING_OR_COMMENT =
  /#.*|("""|''')(?:\\[^]?|[^\\])*?(?:\1|$)|(["'])(?:\\[^]?|(?!\2)[^\\\n])*\2?/g;
const PYTHON = /^(py(thon)?3?)$/i;

/** Two characters that Unicode keeps for a program's own use stand in for a fence's. */
const masked = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (part) =>
    part.includes('\n') ? part.replaceAll('`', '\ufdd0').replaceAll('~', '\ufdd1') : part,
  );
const unmasked = (text: string): string => text.replaceAll('\ufdd0', '`').replaceAll('\ufdd1', '~');

/** Any other text comes back as it is, and so does one with several programs to choose from. */
export function unfencedProgram(text: string): string {
  if (!/```|~~~/.test(text)) return text;
  const bare = masked(text.replace(/\r\n?/g, '\n'));
  const blocks = fencedBlocks(bare);
  const labelled = blocks.filter(({ language }) => PYTHON.test(language));
  const programs = labelled.length ? labelled : blocks;
  if (programs.length > 1) return text;
  // A fence may also lack one end, or touch the program.
  const inside = programs[0]?.text ?? unfenced(bare);
  if (inside === bare) return text;
  return `${unmasked(inside).replace(/^\n+/, '').trimEnd()}\n`;
}
