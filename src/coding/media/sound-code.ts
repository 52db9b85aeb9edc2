/** The Python that plays a sound or a tune, for each library. */
import { isPlainName } from './names.js';
import type { GameLibrary } from './picture-code.js';
import {
  atCursor,
  atStart,
  importing,
  lineAt,
  literalsIn,
  masked,
  statementsIn,
  type Edit,
  type Span,
} from './program-lines.js';

function linesFor(library: GameLibrary, name: string, isMusic: boolean): string[] {
  const quoted = JSON.stringify(name);
  if (library === 'arcade')
    return [`arcade.load_sound(${quoted}).play(${isMusic ? 'loop=True' : ''})`];
  if (library === 'pygame') {
    if (isMusic) return [`pygame.mixer.music.load(${quoted})`, 'pygame.mixer.music.play(-1)'];
    return [`pygame.mixer.Sound(${quoted}).play()`];
  }
  if (isMusic) return [`music.play(${quoted})`];
  return [isPlainName(name) ? `sounds.${name}.play()` : `sounds.load(${quoted}).play()`];
}

const STARTS_MUSIC =
  /^(music\.play\(|pygame\.mixer\.music\.load\(|arcade\.load_sound\(.*loop=True)/;

/** The name of the music that the program begins with. */
function openingMusic(text: string): Span | undefined {
  const start = statementsIn(text).findLast(
    ({ indent, code }) => !indent && STARTS_MUSIC.test(code),
  );
  return start && literalsIn(text).find(({ from }) => from > start.from && from < start.to);
}

/** Music begins with the program, in place of any other, unless the cursor stands on an empty line in a block. */
export function playing(
  text: string,
  cursor: number,
  library: GameLibrary,
  name: string,
  isMusic: boolean,
): Edit[] {
  const line = lineAt(text, cursor);
  const opens = isMusic && !/^[ \t]+$/.test(text.slice(line.from, line.to));
  const earlier = opens && openingMusic(text);
  if (earlier) return [{ from: earlier.from, to: earlier.to, insert: JSON.stringify(name) }];
  const place = (lines: string[]): Edit =>
    opens ? atStart(text, lines) : atCursor(text, cursor, lines);
  const lines = linesFor(library, name, isMusic);
  if (library === 'pgzero') return [place(lines)];
  const isStarted = /\bpygame\.(mixer\.)?init\(/.test(masked(text).slice(0, place(lines).from));
  const start = library === 'pygame' && !isStarted ? ['pygame.mixer.init()'] : [];
  return [place([...importing(text, library), ...start, ...lines])];
}

/** Pygame Zero's `sounds.coin`, by the name after the dot. */
export function soundsCalled(text: string): (Span & { name: string })[] {
  const calls = masked(text).matchAll(/(?<=(?<![\w.])sounds\.)\p{XID_Continue}+(?=\.play\()/gu);
  return [...calls].map(({ index, 0: name }) => ({ from: index, to: index + name.length, name }));
}
