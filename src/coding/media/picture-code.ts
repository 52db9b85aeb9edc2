/** The Python that puts a picture in a game, for each library. */
import { tidyName } from './names.js';
import {
  atStart,
  bodyOf,
  importing,
  linesAfter,
  linesBefore,
  literalsIn,
} from './program-lines.js';
import { masked, SHOWS_FRAME, statementsIn, windowOf, type Edit } from './program-lines.js';

export type GameLibrary = 'pgzero' | 'pygame' | 'arcade';

export interface Sprite {
  /** Its file's name, without the ending. */
  stem: string;
  /** What the library calls each frame. */
  names: readonly string[];
  isBackground: boolean;
}

export const FRAME_SECONDS = 0.15;
/** Names that a variable must not hide, whether or not the program uses them yet. */
const GIVEN =
  `screen keyboard keys keymods mouse clock images sounds music tone storage animate draw
  update pygame arcade random time math exit quit print input range len list dict set str int float
  bool min max sum abs round map open type object next all any zip`.split(/\s+/);
const CLEARS = /\.(clear|fill|start_render)\(|\.blit\(.*\( *0 *, *0 *\)/;

const quoted = (name: string): string => JSON.stringify(name);
const listOf = (names: readonly string[]): string => `[${names.map(quoted).join(', ')}]`;

function freeVariable(text: string, stem: string): string {
  const used = new Set([...GIVEN, ...(masked(text).match(/\p{XID_Continue}+/gu) ?? [])]);
  const isTaken = (name: string): boolean =>
    ['', '_frames', '_list', '_walk'].some((ending) => used.has(name + ending));
  let name = tidyName(stem);
  for (let n = 2; isTaken(name); n++) name = tidyName(stem) + n;
  return name;
}

/** Shows each frame in turn, through a function that the library's clock calls. */
function walking(
  library: GameLibrary,
  sprite: string,
  own: string,
  names: readonly string[],
): string[] {
  if (names.length < 2) return [];
  const frames = `${own}_frames`;
  const isArcade = library === 'arcade';
  return [
    `${frames} = ${listOf(names)}`,
    ...(isArcade ? [`${frames} = [arcade.load_texture(path) for path in ${frames}]`] : []),
    '',
    '',
    `def ${own}_walk(${isArcade ? 'delta_time' : ''}):`,
    `    ${frames}.append(${frames}.pop(0))`,
    `    ${sprite}.${isArcade ? 'texture' : 'image'} = ${frames}[0]`,
    '',
    '',
    `${isArcade ? 'arcade.schedule' : 'clock.schedule_interval'}(${own}_walk, ${FRAME_SECONDS})`,
  ];
}

/** What runs once, and the line that draws it in every frame. */
function linesFor(
  text: string,
  library: GameLibrary,
  sprite: Sprite,
): { setup: string[]; draw: string } {
  const { names, isBackground } = sprite;
  const [name, first] = [freeVariable(text, sprite.stem), quoted(names[0])];
  const [x, y] = windowOf(text).map((side) => Math.round(side / 2));
  const walk = walking(library, name, name, names);
  if (library === 'pgzero') {
    if (isBackground) return { setup: [], draw: `screen.blit(${first}, (0, 0))` };
    return { setup: [`${name} = Actor(${first}, (${x}, ${y}))`, ...walk], draw: `${name}.draw()` };
  }
  if (library === 'arcade') {
    const setup = [
      `${name} = arcade.Sprite(${first}, center_x=${x}, center_y=${y})`,
      `${name}_list = arcade.SpriteList()`,
      `${name}_list.append(${name})`,
    ];
    return { setup: [...importing(text, library), ...setup, ...walk], draw: `${name}_list.draw()` };
  }
  const frames = `${name}_frames`;
  const [setup, shown] =
    names.length > 1
      ? [
          [
            `${frames} = ${listOf(names)}`,
            `${frames} = [pygame.image.load(path) for path in ${frames}]`,
          ],
          `${frames}[pygame.time.get_ticks() // ${FRAME_SECONDS * 1000} % len(${frames})]`,
        ]
      : [[`${name} = pygame.image.load(${first})`], name];
  const place = isBackground ? '(0, 0)' : `(${x}, ${y})`;
  return {
    setup: [...importing(text, library), ...setup],
    draw: `pygame.display.get_surface().blit(${shown}, ${place})`,
  };
}

/** A background goes straight after whatever clears the window, and anything else on top. */
function drawEdit(
  text: string,
  library: GameLibrary,
  draw: string,
  behind: boolean,
): Edit | undefined {
  const statements = statementsIn(text);
  if (library === 'pygame') {
    const flip = statements.findLast(({ code }) => SHOWS_FRAME.test(code));
    if (!flip || !behind) return flip && linesBefore(flip, [draw]);
    const earlier = statements.filter(
      ({ from, indent }) => from < flip.from && indent === flip.indent,
    );
    const clear = earlier.findLast(({ code }) => CLEARS.test(code));
    return clear && linesAfter(clear, [draw], flip.indent);
  }
  const opening = library === 'pgzero' ? /^def draw\(\) *:$/ : /(^|\n\s*)def on_draw\(.*:$/;
  const head = statements.findLast(({ code }) => opening.test(code));
  const body = head ? bodyOf(statements, head) : [];
  if (!head || !body.length) return undefined;
  const { indent } = body[0];
  const clear = body.findLast((each) => each.indent === indent && CLEARS.test(each.code));
  return linesAfter(behind ? (clear ?? head) : body[body.length - 1], [draw], indent);
}

/** Loads the picture and, where the program has a place for that, draws it. */
export function adding(text: string, library: GameLibrary, sprite: Sprite): Edit[] {
  const { setup, draw } = linesFor(text, library, sprite);
  const drawn = drawEdit(text, library, draw, sprite.isBackground);
  const lacksHook = library === 'pgzero' && !/^def draw\b/m.test(masked(text));
  const gap = text.trim() || setup.length ? ['', ''] : [];
  const lines = lacksHook
    ? [...setup, ...gap, 'def draw():', '    screen.fill("lightblue")', `    ${draw}`]
    : setup;
  return [...(lines.length ? [atStart(text, lines)] : []), ...(drawn ? [drawn] : [])];
}

/** For the first actor that the program makes of the picture `shown`. Nothing if it walks already. */
export function walkingActor(text: string, { stem, names }: Sprite, shown: string): Edit[] {
  const literals = literalsIn(text);
  if (names.length < 2 || literals.some(({ value }) => value === names[1])) return [];
  for (const statement of statementsIn(text)) {
    const actor = /^(\p{XID_Continue}+) *= *Actor\(/u.exec(statement.code)?.[1];
    const picture = literals.find(({ from }) => from > statement.from && from < statement.to);
    if (!actor || statement.indent || picture?.value !== shown) continue;
    const own = masked(text).includes(`${actor}_frames`) ? freeVariable(text, stem) : actor;
    return [atStart(text, walking('pgzero', actor, own, names))];
  }
  return [];
}

/** Keeps a list of frames true when the drawing gains or loses some. A list of one may be any list. */
export function relisting(
  text: string,
  before: readonly string[],
  after: readonly string[],
): Edit[] {
  const lead = before.length > 1 ? '' : '_frames = ';
  const from = text.indexOf(lead + listOf(before));
  if (from < 0) return [];
  return [{ from, to: from + (lead + listOf(before)).length, insert: lead + listOf(after) }];
}

/** Puts one file in another's place, frames and all. */
export function replacing(text: string, old: readonly string[], names: readonly string[]): Edit[] {
  const lists = relisting(text, old, names);
  const isListed = (at: number): boolean => lists.some(({ from, to }) => from <= at && at < to);
  const edits = literalsIn(text)
    .filter(({ from, value }) => old.includes(value) && !isListed(from))
    .map(({ from, to, value }) => ({
      from,
      to,
      insert: quoted(names[old.indexOf(value) % names.length]),
    }));
  return [...edits, ...lists];
}
