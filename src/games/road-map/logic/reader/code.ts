/** Reads a graph as a program has it: a dictionary of neighbours, or a list of triples. */
import { roadHeadingWords } from '../../../../import/headings/roads.js';
import { roadOf, unreadable, type Line } from './entries.js';
import { lengthIn } from './lengths.js';

const OPENING =
  /^\s*(?:[\w ]{1,40}= ?|[\w.]{1,40}(?=\())?(?=[[{]|\(\s*$|\([^,()]{0,60},[^,()]{1,60},|\(\[)/;
const TOKEN = /"[^"]*"|'[^']*'|#.*|\/\/.*|[[\]{}():,=]|[^[\]{}():,=\s][^[\]{}():,=#]*/g;
const DEEPEST = 6;

interface Value {
  line: Line;
  /** What stood before its colon. */
  key?: Value;
  text?: string;
  items?: Value[];
}

export const startsAsCode = (text: string): boolean => /^\s*[[{]/.test(text);

/** The brackets that open on the first line, and the lines that they take. Nothing if left open. */
function parse(lines: readonly Line[], first: number): { top: Value[]; end: number } | undefined {
  const stack: Value[][] = [[]];
  let key: Value | undefined;
  for (let at = first; at < lines.length; at++) {
    const line = lines[at];
    const text = at === first ? line.text.replace(OPENING, '') : line.text;
    for (const [token] of text.matchAll(TOKEN)) {
      const items = stack[stack.length - 1];
      if (/^(?:#|\/\/|[,;])/.test(token)) continue;
      if (token === ':' || token === '=') key = items.pop();
      else if (')]}'.includes(token)) stack.pop();
      else {
        const value: Value = { line, key };
        if ('([{'.includes(token)) stack.push((value.items = []));
        else value.text = token.trim().replace(/^["']|["']$/g, '');
        items.push(value);
        key = undefined;
      }
      if (!stack.length || stack.length > DEEPEST) return undefined;
    }
    if (stack.length === 1) return { top: stack[0], end: at };
  }
  return undefined;
}

const kindOf = ({ key }: Value): string | undefined => roadHeadingWords(key?.text ?? '')[0]?.kind;
const isMeasure = (value: Value): boolean => ['length', 'cost'].includes(kindOf(value) ?? '');

/** The two towns and the length, if this value is one road. `town` is whose neighbour it may be. */
function partsOf(value: Value, town?: string): (string | undefined)[] | undefined {
  const { key, text, items = [] } = value;
  // `('A', 'B'): 4` and `'B': 4`.
  if (text !== undefined)
    return key?.items ? [...key.items.map((end) => end.text), text] : [town, key?.text, text];
  if (items.length === 1 && isMeasure(items[0])) return [town, key?.text, items[0].text];
  if (!items.length || items.some((item) => item.items)) return undefined;
  const named = ['from', 'to'].map((kind) => items.find((item) => kindOf(item) === kind)?.text);
  const measure = items.find(isMeasure);
  if (measure && named[1]) return [named[0] ?? town, named[1], measure.text];
  if (items.some((item) => item.key && item !== measure)) return undefined;
  const parts = items.map((item) => item.text);
  // For a heap, programs put the length first.
  if (lengthIn(parts[0]) && !lengthIn(parts.at(-1))) parts.push(parts.shift());
  if (key?.text !== undefined) return undefined;
  return parts.length === 2 ? [town, ...parts] : parts;
}

function collect(value: Value, town?: string): void {
  const { line, key, text, items = [] } = value;
  const end = /^(?:start|goal)$/.exec(key?.text ?? '')?.[0] as 'start' | 'goal' | undefined;
  if (end && text && town === undefined) return void line.entries?.push({ kind: end, name: text });
  const parts = partsOf(value, town);
  if (!parts) return items.forEach((item) => collect(item, key?.text ?? town));
  const [from, to, number, ...more] = parts;
  const length = lengthIn(number);
  if (from && to && length && !more.length) line.entries?.push(roadOf([from, to], length, 'table'));
  else line.problem = unreadable(line);
}

export function readCode(lines: readonly Line[]): void {
  for (let at = 0; at < lines.length; at++) {
    if (!OPENING.test(lines[at].text)) continue;
    const { top, end } = parse(lines, at) ?? {};
    if (!top || end === undefined) {
      lines[at].problem = unreadable(lines[at]);
      return;
    }
    const taken = lines.slice(at, end + 1);
    at = end;
    // Such as `[Draft]` or `[1] York - Leeds 40`.
    if (taken.length === 1 && (top.some(({ items }) => !items) || !/\d/.test(taken[0].text)))
      continue;
    for (const line of taken) line.entries = [];
    for (const value of top) collect(value);
  }
}
