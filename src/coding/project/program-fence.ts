/** A program as an assistant or a chat gives it: in a Markdown fence, with words around it. */
import { partsOf, type Part } from '../../import/fence.js';

/** Comments are matched too, so that a quotation mark in one begins no string. */
const STRING_OR_COMMENT =
  /#.*|("""|''')(?:\\[^]?|[^\\])*?(?:\1|$)|(["'])(?:\\[^]?|(?!\2)[^\\\n])*\2?/g;
const PYTHON = /^(py(thon)?3?)$/i;
/** How an import, a block, a call or an assignment begins. */
const STATEMENT =
  /^[ \t]*(?:import [\w.]+(?:$|,| as | *#)|from [\w.]+ import |(?:def|class|if|elif|else|for|while|with|try|except|finally)\b.*: *(?:#.*)?$|(?:pass|break|continue)$|return\b|[\p{L}_][\p{L}\w.]*(?:\(|(?:\[.{0,80}\]|(?:, ?[\w.]+){1,9}|: ?\w+)? *[-+*/%]{0,2}=))/mu;

/** Some line of it begins as Python does, and no sentence. */
export const hasCode = (text: string): boolean => STATEMENT.test(text);

/** Whether what follows `program` is part of a string. */
export function endsInString(program: string): boolean {
  const last = [...`${program}\0`.matchAll(STRING_OR_COMMENT)].at(-1)?.[0] ?? '';
  return last.endsWith('\0') && !last.startsWith('#');
}

/** Two characters that Unicode keeps for a program's own use stand in for a fence's. */
const masked = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (part) =>
    part.replaceAll('`', '\ufdd0').replaceAll('~', '\ufdd1'),
  );
const unmasked = (text: string): string => text.replaceAll('\ufdd0', '`').replaceAll('\ufdd1', '~');

const withoutEnds = (text: string): string => text.replace(/^(?:[ \t]*\n)+/, '').trimEnd();
const asComments = (text: string): string => text.replace(/^(?![ \t]*(?:#|$))/gm, '# ');

function withoutIndent({ text, fence }: Part): string {
  const indent = fence?.indent ?? '';
  const lines = text.split('\n');
  const isIndented = lines.every((line) => line.startsWith(indent) || !line.trim());
  return isIndented ? lines.map((line) => line.slice(indent.length)).join('\n') : text;
}

/**
 * Only the fence's marks are lost: code around it stays, and words become comments. Any other text
 * comes back as it is, and so does one with several programs to choose from.
 */
export function unfencedProgram(text: string): string {
  if (!/```|~~~/.test(text)) return text;
  const parts = partsOf(masked(text.replace(/\r\n?/g, '\n')));
  const blocks = parts.filter(({ fence }) => fence);
  const labelled = blocks.filter(({ fence }) => PYTHON.test(fence?.language ?? ''));
  const programs = labelled.length ? labelled : blocks;
  if (parts.length === 1 || programs.length > 1) return text;
  const loose = parts.filter((part) => !part.fence && hasCode(part.text));
  const kept = parts.map((part) => {
    if (part === programs[0]) return withoutEnds(loose.length ? part.text : withoutIndent(part));
    return loose.includes(part) ? withoutEnds(part.text) : asComments(withoutEnds(part.text));
  });
  return `${unmasked(kept.filter(Boolean).join('\n'))}\n`;
}
