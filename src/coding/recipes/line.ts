/** Puts one line of the reference into a program, so that it can run there. */
import { ownNames, type Added } from './add.js';
import { functionIn } from './functions.js';
import { everyStatement, Outline } from './outline.js';
import { addImport, addPiece, NoPlace } from './places.js';
import type { Kind } from './recipes.js';

const MODULE = /(?<![\w.])(random|time|recess|turtle|pygame|arcade)\./g;
const OF_TURTLES_SCREEN = /^(Screen|Turtle|setup|bgcolor|tracer|update|done|listen|on\w+)\(/;

/** With the program's own names for its character and its window. */
export function lineFor(program: string, kind: Kind, line: string): string {
  const names = ownNames(program, kind);
  const hero = names.get('hero');
  if (kind === 'pgzero') return line.replace(/(?<!")\balien\b(?! =)/g, hero ?? 'alien');
  if (kind === 'pygame') return line.replace(/\bscreen\b(?! =)/g, names.get('screen') ?? 'screen');
  if (kind !== 'turtle' || !/^\w+\(/.test(line) || /^from turtle import \*/m.test(program)) {
    return line;
  }
  return `${OF_TURTLES_SCREEN.test(line) ? 'turtle' : (hero ?? 'turtle')}.${line}`;
}

function place(outline: Outline, kind: Kind, code: string, row: number, indent: string): void {
  const hook = kind === 'pgzero' && /^def (\w+)/.exec(code)?.[1];
  const draws = kind === 'pgzero' && /^screen\.|\.draw\(\)/.test(code);
  const around = outline.statements.find(({ first, end }) => first < row && row <= end);
  const block = code.endsWith(':') ? `${code}\n    pass` : code;
  if (hook && functionIn(outline.statements, hook)) {
    // A second one would put the first out of use, so the first is pointed out.
    outline.rewrite(functionIn(outline.statements, hook) ?? outline.statements[0], (same) => same);
  } else if (hook) addPiece(outline, 'console', { place: 'setup', code: block });
  else if (draws && !around?.text.startsWith('def ')) {
    addPiece(outline, kind, {
      place: /^screen\.(fill|clear)/.test(code) ? 'draw first' : 'draw',
      code,
    });
  } else outline.insert({ line: row, indent }, block);
}

/** The line goes below the statement that has the cursor, or else in place of an empty line. */
export function withLine(program: string, kind: Kind, code: string, cursor: number): Added {
  const outline = new Outline(program);
  const row = program.slice(0, cursor).split('\n').length - 1;
  const typed = program.split('\n')[row];
  const here = everyStatement(outline.statements).findLast(
    ({ first, end }) => first <= row && row < end,
  );
  let spot = { line: Math.min(row, outline.end.line), indent: typed.trim() ? '' : typed };
  if (here?.body.length && here.first === row)
    spot = { line: row + 1, indent: here.body[0].indent };
  else if (here?.body.length) spot.indent ||= here.body[0].indent;
  else if (here) spot = { line: here.end, indent: here.indent };
  try {
    place(outline, kind, code, spot.line, spot.indent);
  } catch (error) {
    if (!(error instanceof NoPlace)) throw error;
    outline.insert(spot, code);
  }
  return withImports(outline, code);
}

/** For a program that has just had `code` typed into it. */
export function withImports(outline: Outline, code: string): Added {
  for (const [, name] of code.matchAll(MODULE)) addImport(outline, `import ${name}`);
  return { program: outline.text, lines: outline.newLines };
}
