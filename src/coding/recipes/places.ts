/** Where a recipe's lines go in a program, for each library. */
import { afterBackground, declareGlobal, functionIn, parametersOf, spotIn } from './functions.js';
import { after, everyStatement, isDefinition, isDocstring, isImport } from './outline.js';
import type { Outline, Spot, Statement } from './outline.js';
import type { Kind, Piece } from './recipes.js';

/** The program is not built as the library's usually are, so the lines have no place in it. */
export class NoPlace extends Error {}

function needed<T>(found: T | undefined): T {
  if (found === undefined) throw new NoPlace();
  return found;
}

const isMainCall = ({ text }: Statement): boolean =>
  /^([\w.()]+\.)?(go|done|mainloop|exitonclick)\(\)|^while (True|1|\w+):|^if __name__/.test(text);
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

function beforeMainCall(outline: Outline): Spot {
  const call = outline.statements.findLast(isMainCall);
  return call ? outline.before(call) : outline.end;
}

export function addImport(outline: Outline, line: string): void {
  if (outline.statements.some(({ text }) => text === line)) return;
  const hasImports = outline.statements.some(isImport);
  outline.insert(afterLeading(outline, isImport), line, hasImports ? 0 : 1);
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
  if (!hook().body.length || hook().body[0].first === hook().first) throw new NoPlace();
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

function gameClass({ statements }: Outline): Statement {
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
  // A function of its own can draw only what is not inside another function.
  const painterOf = ({ text }: Statement): Statement | undefined => {
    const called = !loop.indent && /^(\w+)\(/.exec(text)?.[1];
    const found = called ? functionIn(statements, called) : undefined;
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
  const event = /^for (\w+)/.exec(events.text)?.[1] ?? 'event';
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
 * Every library has the places `imports`, `opening`, `end` and `start`, which is only for a program
 * with nothing in it yet. Throws `NoPlace`.
 */
export function addPiece(outline: Outline, kind: Kind, piece: Piece): void {
  const { place, code } = piece;
  if (place === 'imports') addImport(outline, code);
  else if (place === 'opening') insertBlock(outline, opening(outline), code);
  else if (place === 'end') insertBlock(outline, outline.end, code);
  else if (place !== 'start') PLACERS[kind](outline, piece);
  else if (outline.statements.every(isImport)) insertBlock(outline, outline.end, code);
}
