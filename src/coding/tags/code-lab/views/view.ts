import type { Phrase } from '../../../../core/text.js';
import type { Frame } from '../../../../shell/canvas/frame.js';

/** A moment of a replay. */
export interface Scene<S> {
  state: S;
  /** The board glides from this state, starting `at` and taking `ms`. */
  previous: S;
  at: number;
  ms: number;
  /** All of the replay's states, and the place of `state` among them. */
  states: readonly S[];
  reached: number;
  /** The last act was not allowed. */
  refused: boolean;
  /** In a duel, the players by side. */
  names?: readonly string[];
  say(phrase: Phrase): string;
}

/** Paints a family's board with its game's own art. */
export type View<S> = (frame: Frame, scene: Scene<S>) => void;
