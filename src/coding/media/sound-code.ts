/** The Python that plays a sound or a tune, for each library. */
import { isPlainName } from './names.js';
import type { GameLibrary } from './sprite-code.js';
import {
  atCursor,
  atStart,
  bodyOf,
  headOf,
  importing,
  isSetUp,
  lineAt,
  literalOf,
  masked,
  SHOWS_FRAME,
  statementsIn,
  type Edit,
  type Span,
} from './program-lines.js';

function linesFor(library: GameLibrary, name: string, isMusic: boolean): string[] {
  const quoted = JSON.stringify(name);
  if (library === 'arcade')
    return [`arcade.load_sound(${quoted}).play(${isMusic ? 'loop=True' : ''})`];
  if (library !== 'pgzero') {
    if (isMusic) return [`pygame.mixer.music.load(${quoted})`, 'pygame.mixer.music.play(-1)'];
    return [`pygame.mixer.Sound(${quoted}).play()`];
  }
  if (isMusic) return [`music.play(${quoted})`];
  return [isPlainName(name) ? `sounds.${name}.play()` : `sounds.load(${quoted}).play()`];
}

const STARTS_MUSIC =
  /^(music\.play\(|pygame\.mixer\.music\.load\(|arcade\.load_sound\(.*loop=True)/;

const EACH_FRAME = /^def (on_)?(draw|update)\(/;
const TOUCHES = /^(el)?if (?!.*\b(not|or)\b).*(\.collide|_collision|\.distance\().*:$/;
const PLAYS = /\.play\(|play_sound\(/;

/** The name of the music that the program begins with. */
function openingMusic(text: string): Span | undefined {
  const statements = statementsIn(text);
  const start = statements.findLast(
    (each) => STARTS_MUSIC.test(each.code) && isSetUp(statements, each),
  );
  return start && literalOf(text, start);
}

/** Lines put at the cursor would run in every frame, and a sound would become a din. */
function repeatsAt(text: string, cursor: number): boolean {
  const { from, insert } = atCursor(text, cursor, ['pass']);
  const indent = /([ \t]*)pass/.exec(insert)?.[1] ?? '';
  const head = headOf(statementsIn(text), { from, indent })?.code ?? '';
  return EACH_FRAME.test(head) || (head.startsWith('while ') && SHOWS_FRAME.test(masked(text)));
}

/**
 * Music begins with the program, in place of any other, and so does a sound that would play in every
 * frame. A cursor on an empty line in a block has been put there on purpose.
 */
export function playing(
  text: string,
  cursor: number,
  library: GameLibrary,
  name: string,
  isMusic: boolean,
): Edit[] {
  const line = lineAt(text, cursor);
  const isMeant = /^[ \t]+$/.test(text.slice(line.from, line.to));
  const opens = !isMeant && (isMusic || repeatsAt(text, cursor));
  const earlier = opens && isMusic && openingMusic(text);
  if (earlier) return [{ from: earlier.from, to: earlier.to, insert: JSON.stringify(name) }];
  const place = (lines: string[]): Edit =>
    opens ? atStart(text, lines) : atCursor(text, cursor, lines);
  const lines = linesFor(library, name, isMusic);
  const played = place(lines);
  if (library === 'pgzero') return [played];
  const isStarted = /\bpygame\.(mixer\.)?init\(/.test(masked(text).slice(0, played.from));
  // Turtle has no sound of its own, and borrows pygame's.
  const module = library === 'arcade' ? library : 'pygame';
  const start = module === 'pygame' && !isStarted ? ['pygame.mixer.init()'] : [];
  const needs = [...importing(text, module), ...start];
  const isInBlock = /^\n?[ \t]/.test(played.insert);
  return isInBlock && needs.length ? [played, atStart(text, needs)] : [place([...needs, ...lines])];
}

/** The `if` lines that notice two things touching, and make no sound yet. */
export function silentTouches(text: string): Span[] {
  const statements = statementsIn(text);
  return statements.filter(
    (head) =>
      TOUCHES.test(head.code) &&
      !bodyOf(statements, head).some(
        ({ code, indent }, _, [first]) => indent === first.indent && PLAYS.test(code),
      ),
  );
}

/** Pygame Zero's `sounds.coin`, by the name after the dot. */
export function soundsCalled(text: string): (Span & { name: string })[] {
  const calls = masked(text).matchAll(/(?<=(?<![\w.])sounds\.)\p{XID_Continue}+(?=\.play\()/gu);
  return [...calls].map(({ index, 0: name }) => ({ from: index, to: index + name.length, name }));
}
