/** The keywords, names and signs in a program's code, outside its strings and comments. */
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

const NOT_CODE = new Set(['String', 'Comment', 'FormatSpec']);
const BINDERS = new Set(['FunctionDefinition', 'ParamList']);

export interface Constructs {
  has(construct: string): boolean;
  /** The program gives this name a meaning of its own, as in `sum = 0`. */
  defines(construct: string): boolean;
}

const isBound = ({ name, parent, nextSibling }: SyntaxNode): boolean =>
  name === 'VariableName' &&
  (BINDERS.has(parent?.name ?? '') ||
    (parent?.name === 'AssignStatement' && nextSibling?.name === 'AssignOp'));

/** A construct is written as in `while`, `len()` or `random.randint`. */
export function constructsIn(programs: readonly string[]): Constructs {
  const [tokens, bound] = [new Set<string>(), new Set<string>()];
  for (const source of programs) {
    parser.parse(source).iterate({
      enter({ name, from, to, node }) {
        if (name === 'FormatString') tokens.add('f"');
        if (NOT_CODE.has(name)) return false;
        const text = node.firstChild ? '' : source.slice(from, to).trim();
        if (text !== '*' || node.parent?.name !== 'ImportStatement') tokens.add(text);
        // `n += 1` uses `+` as much as `n = n + 1` does.
        if (name === 'UpdateOp') tokens.add(text.slice(0, -1)).add('=');
        if (isBound(node)) bound.add(text);
        return true;
      },
    });
  }
  // A module's function can be imported by its own name.
  const plain = (construct: string): string =>
    construct
      .trim()
      .replace(/(?<=\w)(\(\)?|:)$/, '')
      .replace(/^[\w.]*\.(?=[^\d])/, '');
  return {
    has: (construct) => tokens.has(plain(construct)),
    defines: (construct) => bound.has(plain(construct)),
  };
}
