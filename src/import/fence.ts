/** The Markdown fence that chats and assistants put around a text. Lines keep their numbers. */

/** No language's name begins with one letter three times, as a maze's first row may. */
const LANGUAGE = String.raw`(?<language>(?<letter>[a-z])(?!\k<letter>{2})[\w+#-]{0,20})`;
const SETTING = String.raw` [\w-]{1,20}=(?:"[^"\n]{0,80}"|'[^'\n]{0,80}'|\d+)| ?\{\.?[a-z][^}\n]{0,80}\}`;
/** What follows the mark on a fence's own line. */
const LABEL = String.raw`[ \t]*${LANGUAGE}?(?:${SETTING}){0,4}[ \t]*$`;
const FENCE = new RegExp(`^[ \\t]*(?:\`{3,}|~~~)${LABEL}`, 'i');
const LINE_END = /\r\r?\n|[\r\n\u2028]/;

const mayHaveFence = (text: string): boolean => text.includes('```') || text.includes('~~~');

/** In a chat the ticks may touch the first word and the last, with no lines of their own. */
function withoutTightFence(text: string): string {
  const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
  const isFenced = end - start > 6 && text.startsWith('```', start) && text.endsWith('```', end);
  const inside = text.slice(start + 3, end - 3);
  if (!isFenced || inside.includes('```')) return text;
  const [first] = inside.slice(0, 40).split(LINE_END, 1);
  const skipped = first !== inside && FENCE.test(`\`\`\`${first}`) ? first.length : 0;
  return text.slice(0, start) + inside.slice(skipped);
}

/** At most `most` lines, as they are. */
export const plainLines = (text: string, most?: number): string[] =>
  text.replace(/^\ufeff+/, '').split(LINE_END, most);

export interface Lines {
  /** A fence's own line is empty. */
  lines: string[];
  /** The numbers, from 1, of the lines with words that stand around a fence. */
  outside: Set<number>;
}

/** At most `most` lines and one more, so that the caller can tell that there are too many. */
export function splitLines(text: string, most: number): Lines {
  const plain = text.replace(/^\ufeff+/, '');
  const outside = new Set<number>();
  if (!mayHaveFence(plain)) return { lines: plain.split(LINE_END, most + 1), outside };
  const lines = withoutTightFence(plain).split(LINE_END, most + 1);
  let fences = 0;
  lines.forEach((line, at) => {
    if (line.length < 200 && FENCE.test(line)) {
      fences++;
      lines[at] = '';
    } else if (fences % 2 === 0 && line.trim()) outside.add(at + 1);
  });
  // With one end missing, there is no telling which side is the inside.
  if (!fences || fences % 2) outside.clear();
  return { lines, outside };
}

export interface Part {
  text: string;
  /** Only for a part with both ends of a fence around it. */
  fence?: { language: string; indent: string };
}

/** Ticks may touch the text that they hold, and have words on their other side. */
const OPENING = /(?<![^\s:：])`{3,}|(?<=^[ \t]{0,20})~~~/gm;
const CLOSING = { ticks: /`{3,}/g, tildes: /^[ \t]*~~~[ \t]*$/gm };

function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * What stands in fences and what around them, in order. Together they lack only the marks and labels.
 * In a `drawing`, tildes with no language after them are a rule or a wall.
 */
export function partsOf(given: string, { drawing = false } = {}): Part[] {
  if (!mayHaveFence(given)) return [{ text: given }];
  const text = plainLines(given).join('\n');
  const parts: Part[] = [];
  let start = 0;
  const add = (end: number, next: number, fence?: Part['fence']): void => {
    parts.push({ text: text.slice(start, end), fence });
    start = next;
  };
  for (let at = 0, found; (found = matchFrom(OPENING, text, at));) {
    const [line] = text.slice(found.index, found.index + 200).split('\n', 1);
    const label = FENCE.exec(line);
    const language = label?.groups?.language ?? '';
    const isTildes = found[0].includes('~');
    at = found.index + (label ? line : found[0]).length;
    if (isTildes && (drawing ? !language : !label)) continue;
    const indent = /(?<=^|\n)[ \t]*$/.exec(
      text.slice(Math.max(start, found.index - 20), found.index),
    );
    add(found.index, at);
    const closing = matchFrom(isTildes ? CLOSING.tildes : CLOSING.ticks, text, at);
    if (!closing) break;
    at = closing.index + closing[0].length;
    add(closing.index, at, { language, indent: indent?.[0] ?? '' });
  }
  add(text.length, text.length);
  return parts;
}

/** The parts that are `wanted`, with every line where it was. */
export const textOf = (parts: Part[], wanted: (part: Part) => unknown): string =>
  parts.map((part) => (wanted(part) ? part.text : part.text.replace(/[^\n]+/g, ''))).join('');

/** Only what is inside the fence, if there is one. For a reader that shows its result at once. */
export function unfenced(text: string): string {
  const parts = partsOf(text);
  const isFenced = parts.some(({ fence }) => fence);
  return textOf(parts, ({ fence }) => fence || !isFenced);
}
