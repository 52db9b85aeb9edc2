import type { Translate } from '../../core/text.js';
import type { Action } from '../../ui/button.js';
import type { Gestures } from '../../shell/input/input.js';
import type { Effect } from '../../shell/look/sound.js';
import type { Frame } from '../../shell/canvas/frame.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import type { Lens } from './lens.js';
import type { Drawing } from './logic/drawing.js';
import type { Text } from '../../compiled/en/maze-lab.js';
import type { Picture } from './view.js';

/** What a mode may use of the element. */
export interface Bench {
  t: Translate<Text> & Translate<ShellText>;
  lens: Lens;
  drawing: Drawing;
  /** Shows the new state, with a sound and perhaps some words for a screen reader. */
  respond(sound?: Effect, speech?: string): void;
  /** The maze is different now. */
  edited(): void;
  leave(): void;
}

/** Something to do with the maze that takes over the board and the buttons. */
export interface Mode {
  goal(): string;
  picture(frame: Frame): Picture;
  panel(): unknown;
  tools(): Action[];
  gestures: Gestures;
  key(event: KeyboardEvent): boolean;
}

export function placeOf({ t, drawing }: Bench, tile: number): string {
  const { cols } = drawing.maze;
  return t('cell', { row: Math.floor(tile / cols) + 1, col: (tile % cols) + 1 });
}
