/** The keywords, names and signs in a program's code, outside its strings and comments. */
import { parser } from '@lezer/python';

const NOT_CODE = new Set(['String', 'Comment', 'FormatSpec']);

function tokensOf(source: string): string[] {
  const tokens: string[] = [];
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name === 'FormatString') tokens.push('f"');
      else if (!NOT_CODE.has(name) && !node.firstChild && to > from) {
        // `n += 1` uses `+` as much as `n = n + 1` does.
        const text = source.slice(from, to).trim();
        tokens.push(text, ...(name === 'UpdateOp' ? [text.slice(0, -1), '='] : []));
      }
      return !NOT_CODE.has(name);
    },
  });
  return tokens;
}

/** Tells whether a construct, such as `while`, `len()` or `random.randint`, is in the programs. */
export function constructsIn(programs: readonly string[]): (construct: string) => boolean {
  const tokens = new Set(programs.flatMap(tokensOf));
  return (construct) => {
    const plain = construct.trim().replace(/(?<=\w)(\(\)?|:)$/, '');
    // A module's function can be imported by its own name.
    return tokens.has(plain) || tokens.has(plain.replace(/^[\w.]*\.(?=[^\d])/, ''));
  };
}
