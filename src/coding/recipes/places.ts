/** Where a recipe's lines go in a program, for each library. */
import { afterBackground, calledBy, declareGlobal, functionIn } from './functions.js';
import { parametersOf, spotIn } from './functions.js';
import {
  after,
  everyStatement,
  isDefinition,
  isDocstring,
  isImport,
  isOneLine,
} from './outline.js';
import type { Outline, Spot, Statement } from './outline.js';
import type { Kind, Piece } from './recipes.js';

/** The program is not built as the library's usually are, so the lines have no place in it. */
export class NoPlace extends Error {}

function needed<T>(found: T | undefined): T {
  if (found === undefined) throw new NoPlace();
  return found;
}

const isMainCall = ({ text }: Statement): boolean =>
  /^([\w.()]+\.)?(go|done|mainloop|exitonclick)\(\)|^while \w+:|^if __name__/.test(text);
const setsUpWindow = ({ text }: Statement): boolean =>
  /^(WIDTH|HEIGHT|TITLE) =|^[\w. =]*\b(Screen|setup|bgcolor|delay|tracer|title)\(/.test(text);

/** After the statements at the top that pass the test. */
function afterLeading(outline: Outline, test: (each: Statement) => boolean): Spot {
  const { statements } = outline;
  const other = statements.findIndex((each) => !isDocstring(each) && !test(each));
  const last = (other < 0 ? statements : statements.slice(0, other)).at(-1);
  if (last) return after(last);
  return statements.length ? outline.before(statements[0]) : outline.end;
}

const opening = (outline: Outline): Spot =>
  afterLeading(outline, (each) => isImport(each) || setsUpWindow(each));

/** A loop that plays the game, and not one that only waits or asks. */
function isGameLoop({ text, body }: Statement): boolean {
  const idles = (each: Statement): boolean => /^[\w.()]*\b(update|sleep)\(/.test(each.text);
  if (!/^while\b/.test(text)) return false;
  if (/^while (True|1):/.test(text) && !/\b(break|return)\b/.test(text)) return true;
  return body.some(idles) && !body.every(idles);
}

/** The statement from which the program does not come back, so that no line after it runs. */
export function mainCall({ statements }: Outline): Statement | undefined {
  const stays = (each: Statement): boolean => isGameLoop(each) || isMainCall(each);
  const callsOneThatStays = ({ text }: Statement): boolean =>
    !!calledBy(text, statements)?.body.some(stays);
  // A program that goes on to make things does come back.
  const ending = statements.slice(
    statements.findLastIndex(({ text }) => /^\S+ *= /.test(text)) + 1,
  );
  return (
    ending.findLast((each) => isGameLoop(each) || callsOneThatStays(each)) ??
    statements.findLast(isMainCall)
  );
}

function beforeMainCall(outline: Outline): Spot {
  const call = mainCall(outline);
  return call ? outline.before(call) : outline.end;
}

export function addImport(outline: Outline, line: string): void {
  const spot = afterLeading(outline, isImport);
  if (outline.statements.some(({ text, end }) => text === line && end <= spot.line)) return;
  outline.insert(spot, line, outline.statements.some(isImport) ? 0 : 1);
}

function insertBlock(outline: Outline, spot: Spot, code: string): void {
  const hasFunction = !spot.indent && /^(def|class) /m.test(code);
  outline.insert(spot, code, hasFunction ? 2 : Number(code.startsWith('#') || !spot.indent));
}

interface Hooks {
  /** The block that has them. */
  home(outline: Outline): readonly Statement[];
  /** Where a new one goes. */
  end(outline: Outline): Spot;
  /** Pygame Zero passes a hook only the values that it names. */
  parameters: Record<string, string[] | undefined>;
  optional: boolean;
}

function addToHook(outline: Outline, hooks: Hooks, { place, code }: Piece): void {
  const [name, where] = place.split(' ');
  const usual = hooks.parameters[name] ?? [];
  const wanted = usual.filter((each) => !hooks.optional || code.match(/\w+/g)?.includes(each));
  const hook = (): Statement => needed(functionIn(hooks.home(outline), name));
  if (!functionIn(hooks.home(outline), name)) {
    const spot = hooks.end(outline);
    outline.insert(spot, `def ${name}(${wanted.join(', ')}):\n    pass`, spot.indent ? 1 : 2);
  }
  if (isOneLine(hook())) throw new NoPlace();
  if (wanted.length && !parametersOf(hook()).length) {
    outline.rewrite(hook(), (line) => line.replace(/\(\s*\)/, `(${wanted.join(', ')})`));
  }
  const theirs = parametersOf(hook());
  const globals = /^global (.*)\n/m.exec(code);
  const lines = code
    .replace(globals?.[0] ?? '', '')
    .replace(/(?<![\w.])\w+\b(?!\.)/g, (word) => theirs[usual.indexOf(word)] ?? word);
  insertBlock(outline, spotIn(outline, hook(), where), lines);
  const filler = hook().body.find(({ text }) => text === 'pass');
  if (filler) outline.remove(filler);
  if (globals) declareGlobal(outline, hook(), globals[1]);
}

const PGZERO_HOOKS: Hooks = {
  home: ({ statements }) => statements,
  end: beforeMainCall,
  parameters: { update: ['dt'] },
  optional: true,
};

function inPygameZero(outline: Outline, piece: Piece): void {
  if (piece.place !== 'setup') return addToHook(outline, PGZERO_HOOKS, piece);
  const last = outline.statements.findLast((each) => !isDefinition(each) && !isMainCall(each));
  insertBlock(outline, last ? after(last) : opening(outline), piece.code);
}

export function gameClass({ statements }: Outline): Statement {
  const classes = statements.filter(({ text }) => /^class \w+\(arcade\.(Window|View)\)/.test(text));
  return needed(classes.find(({ body }) => functionIn(body, 'on_update')) ?? classes[0]);
}

const ARCADE_HOOKS: Hooks = {
  home: (outline) => gameClass(outline).body,
  end: (outline) => after(needed(gameClass(outline).body.at(-1))),
  parameters: {
    on_draw: ['self'],
    on_update: ['self', 'delta_time'],
    on_key_press: ['self', 'key', 'modifiers'],
    on_key_release: ['self', 'key', 'modifiers'],
    on_mouse_press: ['self', 'x', 'y', 'button', 'modifiers'],
  },
  optional: false,
};

function inArcade(outline: Outline, piece: Piece): void {
  if (piece.place !== 'setup') return addToHook(outline, ARCADE_HOOKS, piece);
  const { body } = gameClass(outline);
  const setup = needed(functionIn(body, 'setup') ?? functionIn(body, '__init__'));
  insertBlock(outline, spotIn(outline, setup), piece.code);
}

const readsEvents = ({ text }: Statement): boolean => /^for .*event\.get\(/.test(text);
const showsFrame = ({ text }: Statement): boolean => /^[\w.]*display\.(flip|update)\(/.test(text);

function inPygame(outline: Outline, { place, code }: Piece): void {
  const { statements } = outline;
  const isLoop = ({ text, body }: Statement): boolean =>
    /^while\b/.test(text) && body.some(readsEvents);
  const loop = needed(everyStatement(statements).findLast(isLoop));
  const events = needed(loop.body.find(readsEvents));
  if (isOneLine(events)) throw new NoPlace();
  // A function of its own can draw only what is not inside another function.
  const painterOf = ({ text }: Statement): Statement | undefined => {
    const found = loop.indent ? undefined : calledBy(text, statements);
    return found?.body.some(showsFrame) ? found : undefined;
  };
  const painter = loop.body.map(painterOf).find(Boolean) ?? loop;
  const flip = outline.before(needed(painter.body.findLast(showsFrame)));
  const drawing = loop.body.find(
    (each) => each.first > events.first && (painterOf(each) ?? afterBackground([each])),
  );
  const spots: Record<string, Spot> = {
    setup: outline.before(loop),
    events: after(needed(events.body.at(-1))),
    update: drawing ? outline.before(drawing) : after(events),
    'draw backdrop': afterBackground(painter.body) ?? flip,
    draw: flip,
  };
  const event = /^for (\S+)/.exec(events.text)?.[1] ?? 'event';
  insertBlock(outline, spots[place], code.replace(/(?<![\w.])event\b/g, event));
}

const inScript = (outline: Outline, { code }: Piece): void =>
  insertBlock(outline, beforeMainCall(outline), code);

const PLACERS = {
  pgzero: inPygameZero,
  pygame: inPygame,
  arcade: inArcade,
  turtle: inScript,
  console: inScript,
};

/**
 * Every library has the places `opening`, `end` and `start`, which is only for a program
 * with nothing in it yet. Throws `NoPlace`.
 */
export function addPiece(outline: Outline, kind: Kind, piece: Piece): void {
  const { place, code } = piece;
  if (place === 'opening') insertBlock(outline, opening(outline), code);
  else if (place === 'end') insertBlock(outline, outline.end, code);
  else if (place !== 'start') PLACERS[kind](outline, piece);
  else if (outline.statements.every(isImport)) insertBlock(outline, outline.end, code);
}
