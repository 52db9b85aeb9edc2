/** The Python that puts a picture in a game, for each library. */
import type { MediaType } from '../project/files.js';
import {
  atStart,
  bodyOf,
  importing,
  linesAfter,
  linesBefore,
  literalsIn,
} from './program-lines.js';
import { masked, SHOWS_FRAME, statementsIn, windowOf, type Edit } from './program-lines.js';
import { suits } from './name-places.js';
import { freeVariable, listOf, quoted, type GameLibrary, type Sprite } from './sprite-code.js';
import { addingTurtle } from './turtle-code.js';
import { pygameFrames, walking } from './walking-code.js';

const CLEARS = /\.(clear|fill|start_render)\(|\.blit\(.*\( *0 *, *0 *\)/;

/** What runs once, and the line that draws it in every frame. */
function linesFor(
  text: string,
  library: Exclude<GameLibrary, 'turtle'>,
  sprite: Sprite,
): { setup: string[]; draw: string } {
  const { names, isBackground } = sprite;
  const [name, first] = [freeVariable(text, sprite.stem), quoted(names[0])];
  const [x, y] = windowOf(text).map((side) => Math.round(side / 2));
  if (library === 'pgzero') {
    if (isBackground) return { setup: [], draw: `screen.blit(${first}, (0, 0))` };
    return {
      setup: [`${name} = Actor(${first}, (${x}, ${y}))`, ...walking(library, name, name, names)],
      draw: `${name}.draw()`,
    };
  }
  if (library === 'arcade') {
    const setup = [
      `${name} = arcade.Sprite(${first}, center_x=${x}, center_y=${y})`,
      `${name}_list = arcade.SpriteList()`,
      `${name}_list.append(${name})`,
    ];
    return {
      setup: [...importing(text, library), ...setup, ...walking(library, name, name, names)],
      draw: `${name}_list.draw()`,
    };
  }
  const { setup, shown } =
    names.length > 1
      ? pygameFrames(name, names)
      : { setup: [`${name} = pygame.image.load(${first})`], shown: name };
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
  if (library === 'turtle') return addingTurtle(text, sprite);
  const { setup, draw } = linesFor(text, library, sprite);
  const drawn = drawEdit(text, library, draw, sprite.isBackground);
  const lacksHook = library === 'pgzero' && !/^def draw\b/m.test(masked(text));
  const gap = text.trim() || setup.length ? ['', ''] : [];
  const lines = lacksHook
    ? [...setup, ...gap, 'def draw():', '    screen.fill("lightblue")', `    ${draw}`]
    : setup;
  return [...(lines.length ? [atStart(text, lines)] : []), ...(drawn ? [drawn] : [])];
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
export function replacing(
  text: string,
  type: MediaType,
  old: readonly string[],
  names: readonly string[],
): Edit[] {
  const lists = relisting(text, old, names);
  const isListed = (at: number): boolean => lists.some(({ from, to }) => from <= at && at < to);
  const edits = literalsIn(text)
    .filter(({ from, value }) => old.includes(value) && !isListed(from))
    .filter(({ from }) => suits(text, from, type))
    .map(({ from, to, value }) => ({
      from,
      to,
      insert: quoted(names[old.indexOf(value) % names.length]),
    }));
  return [...edits, ...lists];
}
