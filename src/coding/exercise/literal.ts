/** Python's literals, read on the page, so that an expected value never enters the interpreter. */
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

type Value =
  | { kind: 'number'; text: string }
  | { kind: 'text' | 'bytes' | 'word'; text: string }
  | { kind: 'list' | 'tuple' | 'set' | 'dict'; items: Value[] };

const ESCAPES: Record<string, string | undefined> = {
  n: '\n',
  t: '\t',
  r: '\r',
  0: '\0',
  '\\': '\\',
  "'": "'",
  '"': '"',
};
const PUNCTUATION = /^([()[\]{},:]|Comment)$/;
/** Floats that were worked out in another order differ by less than this part of themselves. */
const SLACK = 1e-9;

function stringIn(source: string): Value {
  const [, prefix, , body] = /^(\w*)('''|"""|'|")([^]*)\2$/.exec(source) ?? [];
  const text = /r/i.test(prefix)
    ? body
    : body.replace(/\\(?:x(\w{2})|u(\w{4})|U(\w{8})|([^]))/g, (all, x, u, wide, sign) =>
        sign ? (ESCAPES[sign] ?? all) : String.fromCodePoint(parseInt(x ?? u ?? wide, 16)),
      );
  return { kind: /b/i.test(prefix) ? 'bytes' : 'text', text };
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => !PUNCTUATION.test(name));
}

function valueOf(node: SyntaxNode, source: string): Value {
  const text = source.slice(node.from, node.to);
  const items = (): Value[] => childrenOf(node).map((child) => valueOf(child, source));
  const digits = text.replace(/[\s_]/g, '');
  if (text === 'set()') return { kind: 'set', items: [] };
  switch (node.name) {
    case 'Number':
    case 'UnaryExpression':
      if (Number.isNaN(Number(digits))) break;
      return { kind: 'number', text: digits };
    case 'String':
      return stringIn(text);
    case 'Boolean':
    case 'None':
      return { kind: 'word', text };
    case 'ParenthesizedExpression':
      return items()[0];
    case 'ArrayExpression':
      return { kind: 'list', items: items() };
    case 'TupleExpression':
      return { kind: 'tuple', items: items() };
    case 'SetExpression':
      return { kind: 'set', items: items() };
    case 'DictionaryExpression': {
      const all = items();
      const pairs = all.flatMap((key, at): Value[] =>
        at % 2 ? [] : [{ kind: 'tuple', items: [key, all[at + 1]] }],
      );
      return { kind: 'dict', items: pairs };
    }
  }
  throw new SyntaxError(text);
}

function read(literal: string): Value | undefined {
  const source = `(${literal.trim()}\n)`;
  try {
    const { topNode } = parser.configure({ strict: true }).parse(source);
    const node = topNode.firstChild?.firstChild;
    return literal.trim() && node?.to === source.length ? valueOf(node, source) : undefined;
  } catch {
    return undefined;
  }
}

function isSameNumber(a: string, b: string): boolean {
  if ([a, b].every((text) => /^[+-]?\d+$/.test(text))) return BigInt(a) === BigInt(b);
  const [x, y] = [Number(a), Number(b)];
  return Math.abs(x - y) <= SLACK * Math.max(Math.abs(x), Math.abs(y), 1e-3);
}

function isSame(a: Value, b: Value): boolean {
  if (a.kind !== b.kind) return false;
  if ('text' in a && 'text' in b)
    return a.kind === 'number' ? isSameNumber(a.text, b.text) : a.text === b.text;
  const [mine, theirs] = [a, b].map((value) => ('items' in value ? value.items : []));
  if (mine.length !== theirs.length) return false;
  if (a.kind === 'list' || a.kind === 'tuple')
    return mine.every((item, at) => isSame(item, theirs[at]));
  return mine.every((item) => theirs.some((other) => isSame(item, other)));
}

export const isLiteral = (text: string): boolean => !!read(text);

/** As Python's `==`, except that floats may differ by rounding and `True` is not `1`. */
export function isSameLiteral(first: string, second: string): boolean {
  const [a, b] = [read(first), read(second)];
  return !!a && !!b && isSame(a, b);
}
