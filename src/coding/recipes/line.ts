/** Puts one line of the reference into a program, so that it can run there. */
import type { Added } from './add.js';
import { functionIn } from './functions.js';
import { importOf, MODULES, ownNames } from './names.js';
import { after, everyStatement, isInWords, isOneLine, Outline } from './outline.js';
import type { Spot, Statement } from './outline.js';
import { addImport, addPiece, gameClass, mainCall, NoPlace } from './places.js';
import type { Kind } from './recipes.js';

const MODULE = new RegExp(`(?<![\\w.])(${MODULES.join('|')})(?:_module)?(?=\\.)`, 'g');
const OF_TURTLES_SCREEN = /^(Screen|Turtle|setup|bgcolor|tracer|update|done|listen|on\w+)\(/;
const ASKS_FOR_VALUE = /(?:[-+*/=<>([,]|\b(?:if|elif|while|and|or|not|in|return)) *$/;
const NOT_A_VALUE = /:$|^[\w.[\]"]+ = /;

/** With the program's own names for its character and its window. */
export function lineFor(program: string, kind: Kind, usual: string): string {
  const names = ownNames(program, kind);
  const hero = names.get('hero');
  const line = usual.replace(MODULE, (module) => names.get(module) ?? module);
  if (kind === 'pgzero') return line.replace(/(?<!")\balien\b(?! =)/g, hero ?? 'alien');
  if (kind === 'pygame') return line.replace(/\bscreen\b(?! =)/g, names.get('screen') ?? 'screen');
  if (kind !== 'turtle' || !/^\w+\(/.test(line)) return line;
  if (hero && !OF_TURTLES_SCREEN.test(line)) return `${hero}.${line}`;
  if (/^from turtle import \*/m.test(program)) return line;
  const alias = /^import turtle as (\w+)/m.exec(program)?.[1];
  return `${alias ?? names.get('turtle') ?? 'turtle'}.${line}`;
}

/** The cursor is in a gap that `code` can fill, as after `if ` or `x = `. */
export function fillsGap(program: string, code: string, from: number, to: number): boolean {
  const before = program.slice(0, from).split('\n').at(-1) ?? '';
  return (
    ASKS_FOR_VALUE.test(before) &&
    !/^\s*(from|import|def|global) /.test(before) &&
    /^ *([,:)\]#]|$)/.test(program.slice(to).split('\n')[0]) &&
    !NOT_A_VALUE.test(code) &&
    !isInWords(program, from)
  );
}

/** Above `next`, unless that shares its line with its `else`. */
const firstInBlock = (outline: Outline, owner: Statement, next: Statement): Spot =>
  next.indent === owner.indent ? after(owner) : outline.before(next);

/** In place of an empty line or above a comment, moved in as near to `depth` as Python allows. */
function spotBetween(outline: Outline, row: number, depth: number): Spot {
  const all = everyStatement(outline.statements);
  const line = Math.min(row, outline.end.line);
  const last = all.findLast(({ first }) => first < row);
  const next = all.find(({ first }) => first >= row);
  if (!last) return { line, indent: '' };
  if (!isOneLine(last)) return { line, indent: last.body[0].indent };
  if (last.text.trimEnd().endsWith(':')) return { line, indent: `${last.indent}    ` };
  const inside = all.findLast(({ first, end }) => first < row && row < end);
  const least = inside?.body[0]?.indent.length ?? 0;
  if (next && inside?.rest.includes(next)) return firstInBlock(outline, inside, next);
  const open = all.filter(({ first, end }) => first <= last.first && end >= last.end);
  const fits = open.findLast(({ indent }) => indent.length <= Math.max(least, depth));
  return { line, indent: (fits ?? last).indent };
}

/** Below the statement that has the cursor, or first in the block that its line opens. */
function spotAt(outline: Outline, row: number, typed: string): Spot {
  const all = everyStatement(outline.statements);
  const around = all.filter(({ first, end }) => first <= row && row < end);
  const here = around.at(-1);
  // In `else: pass`, nothing can go between the branch and the rest of its `if`.
  const whole = around.find(({ indent }) => indent === here?.indent);
  if (whole && whole !== here) return after(whole);
  const next = all.find(({ first }) => first > row);
  if (here && isOneLine(here) && !here.text.trimEnd().endsWith(':')) return after(here);
  if (here?.body.length && next && /^\s*[^\s#]/.test(typed))
    return firstInBlock(outline, here, next);
  return spotBetween(outline, here?.first === row ? row + 1 : row, typed.search(/\S|$/));
}

/** Outside every block, a line must come after what it uses, and before the program stays put. */
function whereItRuns(outline: Outline, spot: Spot, code: string): Spot {
  if (spot.indent) return spot;
  const owner = /^\p{XIDC}+(?=\.)/u.exec(code)?.[0];
  const made = outline.statements.find(({ text }) => text.split(/ *=/)[0] === owner);
  const stays = mainCall(outline);
  if (made && made.end > spot.line) return after(made);
  return stays && stays.end <= spot.line ? outline.before(stays) : spot;
}

/** A second function of one name would put the first out of use, so the first is pointed out. */
function addFunction(outline: Outline, kind: Kind, name: string, block: string): void {
  const home = kind === 'arcade' ? gameClass(outline).body : outline.statements;
  const [there, last] = [functionIn(home, name), home.at(-1)];
  if (there) outline.rewrite(there, (same) => same);
  else if (kind === 'arcade' && last) outline.insert(after(last), block, 1);
  else addPiece(outline, 'console', { place: 'setup', code: block });
}

function place(outline: Outline, kind: Kind, code: string, spot: Spot): void {
  const name = kind !== 'console' && /^def (\w+)/.exec(code)?.[1];
  const draws = kind === 'pgzero' && /^screen\.|\.draw\(\)/.test(code);
  const around = outline.statements.findLast(({ first }) => first < spot.line);
  if (name) addFunction(outline, kind, name, code);
  else if (draws && !(spot.indent && around?.text.startsWith('def '))) {
    const wipes = /^screen\.(fill|clear|blit\("background")/.test(code);
    addPiece(outline, kind, { place: wipes ? 'draw first' : 'draw', code });
  } else outline.insert(whereItRuns(outline, spot, code), code);
}

export function withLine(program: string, kind: Kind, line: string, cursor: number): Added {
  const outline = new Outline(program);
  const row = program.slice(0, cursor).split('\n').length - 1;
  const spot = spotAt(outline, row, program.split('\n')[row]);
  const code = line.endsWith(':') ? `${line}\n    pass` : line;
  try {
    place(outline, kind, code, spot);
  } catch (error) {
    if (!(error instanceof NoPlace)) throw error;
    outline.insert(spot, code);
  }
  return withImports(outline, code);
}

/** For a program that has just had `code` typed into it. */
export function withImports(outline: Outline, code: string): Added {
  for (const [name, module] of code.matchAll(MODULE)) {
    const names = ownNames(outline.text, 'console');
    if (name === (names.get(module) ?? module)) addImport(outline, importOf(module, names));
  }
  return { program: outline.text, lines: outline.newLines };
}
