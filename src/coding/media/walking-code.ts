/** The Python that shows a drawing's frames in turn. */
import { atStart, isSetUp, linesAfter, literalOf, literalsIn } from './program-lines.js';
import { masked, statementsIn, type Edit, type Statement } from './program-lines.js';
import { freeVariable, listOf, type GameLibrary, type Sprite } from './sprite-code.js';

export const FRAME_MS = 150;
/** How each library makes a thing of a picture. */
const MAKES: Record<GameLibrary, RegExp> = {
  pgzero: /^(\p{XID_Continue}+) *= *Actor\(/u,
  pygame: /^(\p{XID_Continue}+) *= *pygame\.image\.load\("+\)(\.convert_alpha\(\))?$/u,
  arcade: /^([\p{XID_Continue}.]+) *= *arcade\.Sprite\(/u,
  turtle: /^(\p{XID_Continue}+)(?:\.shape| *= *turtle\.Turtle)\(/u,
};

/** Through a function that the library's clock calls. `own` begins the names that it needs. */
export function walking(
  library: Exclude<GameLibrary, 'pygame'>,
  sprite: string,
  own: string,
  names: readonly string[],
): string[] {
  if (names.length < 2) return [];
  const [frames, walk, screen] = [`${own}_frames`, `${own}_walk`, `${sprite}.getscreen()`];
  const { load, head, show, start } = {
    pgzero: {
      load: [],
      head: `${walk}()`,
      show: [`${sprite}.image = ${frames}[0]`],
      start: `clock.schedule_interval(${walk}, ${FRAME_MS / 1000})`,
    },
    arcade: {
      load: [`${frames} = [arcade.load_texture(path) for path in ${frames}]`],
      head: `${walk}(delta_time)`,
      show: [`${sprite}.texture = ${frames}[0]`],
      start: `arcade.schedule(${walk}, ${FRAME_MS / 1000})`,
    },
    turtle: {
      load: [`for path in ${frames}:`, `    ${screen}.register_shape(path)`],
      head: `${walk}()`,
      show: [`${sprite}.shape(${frames}[0])`, `${screen}.ontimer(${walk}, ${FRAME_MS})`],
      start: `${walk}()`,
    },
  }[library];
  const body = [`${frames}.append(${frames}.pop(0))`, ...show].map((line) => `    ${line}`);
  return [`${frames} = ${listOf(names)}`, ...load, '', '', `def ${head}:`, ...body, '', '', start];
}

/** pygame has no clock that calls functions, so the time picks the frame that is `shown`. */
export function pygameFrames(
  own: string,
  names: readonly string[],
): { setup: string[]; shown: string } {
  const frames = `${own}_frames`;
  return {
    setup: [
      `${frames} = ${listOf(names)}`,
      `${frames} = [pygame.image.load(path) for path in ${frames}]`,
    ],
    shown: `${frames}[pygame.time.get_ticks() // ${FRAME_MS} % len(${frames})]`,
  };
}

/** Nothing if the program changes the picture, as by scaling it, since the frames would not follow. */
function walkingSurface(
  text: string,
  load: Statement,
  surface: string,
  own: string,
  names: readonly string[],
): Edit[] {
  const code = masked(text);
  const blits = [...code.matchAll(new RegExp(String.raw`(?<=\.blit\( *)${surface}(?= *,)`, 'g'))];
  const changes = code.match(new RegExp(String.raw`(?<![\w.])${surface}( *=(?!=)|\.set_)`, 'g'));
  if (!blits.length || changes?.length !== 1) return [];
  const { setup, shown } = pygameFrames(own, names);
  return [
    linesAfter(load, setup, load.indent),
    ...blits.map(({ index }) => ({ from: index, to: index + surface.length, insert: shown })),
  ];
}

/** For the first thing that the program makes of the picture `shown`. Nothing if it walks already. */
export function makingWalk(
  text: string,
  library: GameLibrary,
  { stem, names }: Sprite,
  shown: string,
): Edit[] {
  if (names.length < 2 || literalsIn(text).some(({ value }) => value === names[1])) return [];
  const statements = statementsIn(text);
  for (const statement of statements) {
    const thing = MAKES[library].exec(statement.code)?.[1];
    const isReached = library === 'pgzero' ? !statement.indent : isSetUp(statements, statement);
    if (!thing || !isReached || literalOf(text, statement)?.value !== shown) continue;
    const own = walkerName(text, thing, stem);
    if (library === 'pygame') return walkingSurface(text, statement, thing, own, names);
    const lines = walking(library, thing, own, names);
    if (library === 'pgzero') return [atStart(text, ['', ...lines])];
    return [linesAfter(statement, [...lines, ''], statement.indent)];
  }
  return [];
}

/** The thing's own name, unless the program has frames of that name. */
export function walkerName(text: string, thing: string, stem: string): string {
  const name = thing.slice(thing.lastIndexOf('.') + 1);
  const isTaken = ['_frames', '_walk'].some((ending) => masked(text).includes(name + ending));
  return isTaken ? freeVariable(text, stem) : name;
}
