/** The Markdown fence that chats and assistants put around a text. Lines keep their numbers. */

/** No language's name begins with one letter three times, as a maze's first row may. */
const FENCE = /^[ \t]*(?:`{3,}|~~~(?!~))[ \t]*(([a-z])(?!\2\2)[\w+#-]{0,20})?[ \t]*$/i;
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
    if (line.length < 100 && FENCE.test(line)) {
      fences++;
      lines[at] = '';
    } else if (fences % 2 === 0 && line.trim()) outside.add(at + 1);
  });
  // With one end missing, there is no telling which side is the inside.
  if (!fences || fences % 2) outside.clear();
  return { lines, outside };
}

/** Only what is inside the fence, if there is one. For a reader that shows its result at once. */
export function unfenced(text: string): string {
  if (!mayHaveFence(text)) return text;
  const { lines, outside } = splitLines(text, text.length);
  return lines.map((line, at) => (outside.has(at + 1) ? '' : line)).join('\n');
}

export interface Block {
  /** What its fence calls it, if anything. */
  language: string;
  /** How many lines stand above it. */
  top: number;
  /** Without the fence's own indent. */
  text: string;
}

/** Each text that has a fence's line above it and another below. */
export function fencedBlocks(text: string): Block[] {
  if (!mayHaveFence(text)) return [];
  const lines = text.replace(/^\ufeff+/, '').split(LINE_END);
  const fences = [...lines.keys()].filter((at) => lines[at].length < 100 && FENCE.test(lines[at]));
  return fences.flatMap((start, n) => {
    if (n % 2 || n + 1 === fences.length) return [];
    const indent = /^\s*/.exec(lines[start])?.[0] ?? '';
    const inside = lines.slice(start + 1, fences[n + 1]);
    const isIndented = inside.every((line) => line.startsWith(indent) || !line.trim());
    const body = isIndented ? inside.map((line) => line.slice(indent.length)) : inside;
    return { language: FENCE.exec(lines[start])?.[1] ?? '', top: start + 1, text: body.join('\n') };
  });
}
