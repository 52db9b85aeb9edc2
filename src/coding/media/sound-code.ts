/** The Python that plays a sound or a tune, for each library. */
import { isPlainName } from './names.js';
import type { GameLibrary } from './picture-code.js';
import {
  atCursor,
  atStart,
  importing,
  lineAt,
  masked,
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

/** Music begins with the program, unless the cursor stands on an empty line. */
export function playing(
  text: string,
  cursor: number,
  library: GameLibrary,
  name: string,
  isMusic: boolean,
): Edit[] {
  const line = lineAt(text, cursor);
  const place = (lines: string[]): Edit =>
    isMusic && text.slice(line.from, line.to).trim()
      ? atStart(text, lines)
      : atCursor(text, cursor, lines);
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
