/** The Python that gives a turtle program a picture. */
import { atStart, importing, linesAfter, literalOf, statementsIn } from './program-lines.js';
import type { Edit, Statement } from './program-lines.js';
import { freeVariable, quoted, type Sprite } from './sprite-code.js';
import { walkerName, walking } from './walking-code.js';

const MAKES_TURTLE = /^(?:(\p{XID_Continue}+) *= *(?:\w+\.)?Turtle\(|(hero|player) *= *\w+\()/u;

/** A backdrop, or a new turtle of this shape. */
export function addingTurtle(text: string, { stem, names, isBackground }: Sprite): Edit[] {
  const statements = statementsIn(text);
  const [name, first] = [freeVariable(text, stem), quoted(names[0])];
  const backdrop = statements.findLast(({ indent, code }) => !indent && /\bbgpic\(/.test(code));
  const earlier = isBackground && backdrop && literalOf(text, backdrop);
  if (earlier) return [{ from: earlier.from, to: earlier.to, insert: first }];
  const shape = [
    `turtle.register_shape(${first})`,
    `${name} = turtle.Turtle(${first})`,
    `${name}.penup()`,
    ...walking('turtle', name, name, names),
  ];
  const lines = [
    ...importing(text, 'turtle'),
    ...(isBackground ? [`turtle.bgpic(${first})`] : shape),
  ];
  // Further down, `turtle` may have become the name of one turtle.
  const end = statements.findIndex(({ code }) => !/^(import |from |")/.test(code));
  const imports = end < 0 ? statements.at(-1) : statements[end - 1];
  return [imports ? linesAfter(imports, ['', ...lines], '') : atStart(text, lines)];
}

/** By the name of each turtle that has no picture yet and is not hidden, what gives it this one. */
export function dressingTurtles(text: string, { stem, names }: Sprite): Map<string, Edit[]> {
  const outermost = statementsIn(text).filter(({ indent }) => !indent);
  const dressings = new Map<string, Edit[]>();
  for (const made of outermost) {
    const [, plain, special] = MAKES_TURTLE.exec(made.code) ?? [];
    const name = plain ?? special;
    if (!name) continue;
    const calls = (method: string): Statement[] =>
      outermost.filter(({ code }) => code.startsWith(`${name}.${method}(`));
    const shaped = calls('shape').at(-1) ?? made;
    const hasPicture = literalOf(text, shaped)?.value.includes('.');
    if (hasPicture || calls('hideturtle').length || calls('ht').length) continue;
    const lines = [
      `${name}.getscreen().register_shape(${quoted(names[0])})`,
      `${name}.shape(${quoted(names[0])})`,
      ...walking('turtle', name, walkerName(text, name, stem), names),
    ];
    dressings.set(name, [linesAfter(shaped, lines, '')]);
  }
  return dressings;
}
