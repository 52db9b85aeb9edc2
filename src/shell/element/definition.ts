import type { Card } from '../../core/card.js';
import type { Level } from '../../core/journey.js';
import type { Rules, Setup, Solver } from '../../core/rules.js';
import type { Texts } from '../../core/text.js';

/** The texts that every tag has. In the last three, a line break starts a paragraph. */
export type TagText = Readonly<Record<'title' | 'goal' | 'rules' | 'keys' | 'how', string>>;

/** A tag's parts, put together in its folder's `game.ts`. */
export interface TagDefinition<O, D extends TagText> {
  card: Card;
  rules: Setup<O>;
  texts: Texts<D>;
  /** A sample of the puzzle format, if people type it. The settings then take a typed puzzle. */
  example?: string;
  journey?: readonly Level<O>[];
}

export interface GameDefinition<S, O, D extends TagText> extends TagDefinition<O, D> {
  rules: Rules<S, O>;
  solver: Solver<S>;
  /** `./worker.js?worker&inline`, for games whose thinking takes more than a frame. */
  Worker?: new () => Worker;
}
