/** What the Python for a picture has in common, whatever the library. */
import type { Library } from '../libraries/table.js';
import { tidyName } from './names.js';
import { masked } from './program-lines.js';

export type GameLibrary = Library['name'];

export interface Sprite {
  /** Its file's name, without the ending. */
  stem: string;
  /** What the library calls each frame. */
  names: readonly string[];
  isBackground: boolean;
}

/** Names that a variable must not hide, whether or not the program uses them yet. */
const GIVEN =
  `screen keyboard keys keymods mouse clock images sounds music tone storage animate draw
  update pygame arcade turtle random time math exit quit print input range len list dict set str int
  float bool min max sum abs round map open type object next all any zip`.split(/\s+/);

export const quoted = (name: string): string => JSON.stringify(name);
export const listOf = (names: readonly string[]): string => `[${names.map(quoted).join(', ')}]`;

export function freeVariable(text: string, stem: string): string {
  const used = new Set([...GIVEN, ...(masked(text).match(/\p{XID_Continue}+/gu) ?? [])]);
  const isTaken = (name: string): boolean =>
    ['', '_frames', '_list', '_walk'].some((ending) => used.has(name + ending));
  let name = tidyName(stem);
  for (let n = 2; isTaken(name); n++) name = tidyName(stem) + n;
  return name;
}
