/** Where, in a program that may be half written, a name or a statement can go and still run. */
import { COMMENT_OR_STRING } from '../project/python-facts.js';
import type { Size } from './size.js';

export interface Span {
  from: number;
  to: number;
}

export interface Edit extends Span {
  insert: string;
}

/** A statement, or the first line of a block, however many lines its brackets take. */
export interface Statement extends Span {
  indent: string;
  /** With its strings and comments masked. */
  code: string;
}

const STEP = '    ';
const USUAL_WINDOW = [800, 600] as const;
const WINDOW_SIDES = [100, 2048];
/** Nothing after it runs while the game is on. */
const LAST_CALL =
  /^(pgzrun\.go|arcade\.run|pygame\.quit|main|\w+\.run|(\w+\.)?(done|mainloop|exitonclick))\(/;
export const SHOWS_FRAME = /\bdisplay\.(flip|update)\(/;

/** The same length, with every string all quotation marks and every comment all spaces. */
export const masked = (text: string): string =>
  text.replace(COMMENT_OR_STRING, (found) =>
    (found.startsWith('#') ? ' ' : '"').repeat(found.length),
  );

/** Strings on one line, with their quotation marks. */
export function literalsIn(text: string): (Span & { value: string })[] {
  return [...text.matchAll(COMMENT_OR_STRING)].flatMap(
    ({ index, 0: found, 3: double, 4: single }) => {
      const value = double ?? single;
      return value === undefined ? [] : { from: index, to: index + found.length, value };
    },
  );
}

export function statementsIn(text: string): Statement[] {
  const statements: Statement[] = [];
  let [from, to, depth] = [0, -1, 0];
  const all = masked(text);
  for (const line of all.split('\n')) {
    to += line.length + 1;
    depth += (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0);
    const goesOn = depth > 0 || line.endsWith('\\') || line.trimStart().startsWith('@');
    if (goesOn && to < all.length) continue;
    const whole = all.slice(from, to);
    if (whole.trim())
      statements.push({ from, to, indent: /^[ \t]*/.exec(whole)?.[0] ?? '', code: whole.trim() });
    [from, depth] = [to + 1, 0];
  }
  return statements;
}

/** The size of the program's window, as far as its text tells. */
export function windowOf(program: string): Size {
  const code = masked(program);
  const call = /(?:set_mode|Window|open_window|super\(\)\.__init__)\([([\s]*(\w+)\s*,\s*(\w+)/.exec(
    code,
  );
  const pair = /^\w*(?:WIDTH|size|SIZE)[\w, =]*=[([ ]*(\d+) *, *(\d+)/m.exec(code);
  const valueOf = (word?: string): number =>
    Number(word) || Number(new RegExp(`^${word} *= *(\\d+) *$`, 'm').exec(code)?.[1]);
  const [width, height] = ['WIDTH', 'HEIGHT'].map((name, n) => {
    const side = valueOf(call?.[n + 1]) || valueOf(name) || Number(pair?.[n + 1]);
    return side >= WINDOW_SIDES[0] && side <= WINDOW_SIDES[1] ? side : USUAL_WINDOW[n];
  });
  return [width, height];
}

/** The statements of the block that `head` opens, with those of its inner blocks. */
export function bodyOf(statements: readonly Statement[], head: Statement): Statement[] {
  const rest = statements.slice(statements.indexOf(head) + 1);
  const end = rest.findIndex(({ indent }) => indent.length <= head.indent.length);
  return end < 0 ? rest : rest.slice(0, end);
}

/** The first line of the block in which a line with this place and indent stands. */
export function headOf(
  statements: readonly Statement[],
  { from, indent }: Pick<Statement, 'from' | 'indent'>,
): Statement | undefined {
  return statements.findLast((each) => each.from < from && each.indent.length < indent.length);
}

/** It runs as the game starts: outside every block, or directly in one that sets the game up. */
export function isSetUp(statements: readonly Statement[], statement: Statement): boolean {
  const head = headOf(statements, statement);
  return !head || /^def (__init__|main)\(/.test(head.code);
}

/** The first string in a statement. */
export function literalOf(
  text: string,
  { from, to }: Span,
): (Span & { value: string }) | undefined {
  return literalsIn(text).find((each) => each.from >= from && each.from < to);
}

const indented = (lines: readonly string[], indent: string): string =>
  lines.map((line) => line && indent + line).join('\n');

export function linesAfter({ to }: Span, lines: readonly string[], indent: string): Edit {
  return { from: to, to, insert: `\n${indented(lines, indent)}` };
}

export function linesBefore({ from, indent }: Statement, lines: readonly string[]): Edit {
  return { from, to: from, insert: `${indented(lines, indent)}\n` };
}

/** The statements that come before the program's first block, and before it starts its game. */
function openingOf(text: string): Statement[] {
  const statements = statementsIn(text);
  const end = statements.findIndex(
    ({ code }) =>
      /:$|^(def|class|while|for|if)\b/.test(code) || LAST_CALL.test(code) || SHOWS_FRAME.test(code),
  );
  return end < 0 ? statements : statements.slice(0, end);
}

/** Lines that run once, as the program starts. */
export function atStart(text: string, lines: readonly string[]): Edit {
  const last = openingOf(text).at(-1);
  if (last) return linesAfter(last, lines, '');
  return { from: 0, to: 0, insert: `${lines.join('\n')}\n${text.trim() ? '\n' : ''}` };
}

/** Lines of their own at the cursor or, where they could not run there, at the start. */
export function atCursor(text: string, cursor: number, lines: readonly string[]): Edit {
  const statements = statementsIn(text);
  const before = statements.filter(({ from }) => from <= cursor);
  const [previous, next] = [before.at(-1), statements.at(before.length)];
  const isEarly = openingOf(text).some(
    ({ from, code }) => from > cursor && /^(import|from)\b|\.init\(/.test(code),
  );
  const isLate = before.some(({ indent, code }) => !indent && LAST_CALL.test(code));
  if (!previous || !cursor || isEarly || isLate) return atStart(text, lines);

  const opens = previous.code.endsWith(':');
  const hasBody = next && next.indent.length > previous.indent.length;
  const usual = opens ? (hasBody ? next.indent : previous.indent + STEP) : previous.indent;
  const line = lineAt(text, cursor);
  if (text.slice(line.from, line.to).trim() || cursor <= previous.to) {
    const leaves = /^(return|break|continue)\b/.test(previous.code);
    return leaves ? linesBefore(previous, lines) : linesAfter(previous, lines, usual);
  }
  // An empty line's own indent counts, if it is that of a block that is open there.
  const own = text.slice(line.from, line.to);
  const least =
    (next?.indent.length ?? 0) + Number(/^(else|elif|except|finally)\b/.test(next?.code ?? ''));
  const isOpen = before.findLast(({ indent }) => indent.length <= own.length)?.indent === own;
  return {
    ...line,
    insert: indented(lines, !opens && isOpen && own.length >= least ? own : usual),
  };
}

export function lineAt(text: string, at: number): Span {
  const end = text.indexOf('\n', at);
  return { from: text.slice(0, at).lastIndexOf('\n') + 1, to: end < 0 ? text.length : end };
}

/** The line that imports a module, unless the program has it. */
export function importing(text: string, module: string): string[] {
  const has = new RegExp(`^import (\\w+, *)*${module} *(,|$)`, 'm').test(masked(text));
  return has ? [] : [`import ${module}`];
}
