/** What can be told of a program from its text, without running it. It need not be valid Python. */

export interface Facts {
  /** Without comments, and with every string emptied. */
  code: string;
  strings: string[];
  /** Every part of every name in its `import` lines. */
  imports: Set<string>;
}

export const COMMENT_OR_STRING =
  /#.*|"""([^]*?)(?:"""|$)|'''([^]*?)(?:'''|$)|"((?:\\.|[^"\\\n])*)"?|'((?:\\.|[^'\\\n])*)'?/g;
const IMPORT = /^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^()]*\)|.+)/gm;

export function factsOf(program: string): Facts {
  const strings: string[] = [];
  const code = program.replace(COMMENT_OR_STRING, (found, ...groups: (string | undefined)[]) => {
    if (found.startsWith('#')) return '';
    strings.push(groups.slice(0, 4).join(''));
    return '""';
  });
  const names = [...code.matchAll(IMPORT)].flatMap(
    ([, from = '', what]) =>
      `${from} ${what.replace(/\bas[ \t]+\S+/g, '')}`.match(/[\p{L}\p{N}_]+/gu) ?? [],
  );
  return { code, strings, imports: new Set(names) };
}

export function isPygameZero({ code, imports }: Facts): boolean {
  if (imports.has('pgzrun') || imports.has('pgzero')) return true;
  if (['turtle', 'arcade', 'tkinter'].some((library) => imports.has(library))) return false;
  // With `pgzrun game.py` nothing is imported, so it shows only by the names that it is given.
  const usesBuiltIn = /(?<![\w.])(Actor\(|screen\.(draw|clear|surface)\b|sounds\.\w+\.play)/;
  const ownLoop = /display\.set_mode|^class Actor\b/m.test(code);
  const hasHook = /^def (draw\(\)|update\((dt)?\))/m.test(code) && /\bscreen\./.test(code);
  return !ownLoop && (usesBuiltIn.test(code) || hasHook);
}
