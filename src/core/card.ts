export const SHELF_ORDER = ['puzzle', 'number', 'maze', 'word', 'quick', 'code'] as const;
export type Shelf = (typeof SHELF_ORDER)[number];

/**
 * What the home screen knows of a game without loading it. Its picture is `card.svg` beside it, its scenery `place.svg`,
 * and its name and blurb are the texts `title` and `blurb`.
 */
export interface Card {
  tag: string;
  kind: Shelf;
  /** Place within its kind. */
  order: number;
  /** A bright colour: dark ink must be readable on it (4.5:1). */
  accent: string;
  /** It is never played in moves, so a lesson cannot set it. */
  toy?: true;
  /** Some of its demos have a `forecast`, so a lesson can ask for their next steps. */
  forecasts?: true;
  /** Where its tile leads, if not to the tag itself. */
  route?: { page: 'make' };
  /** For a tag of the kind `code`: a few short lines of the Python that it is about. */
  sample?: string;
  /** How many levels its journey has. Their names are in the texts `<tag>-journey`. */
  levels?: number;
  /** The levels, beside the first, that begin a chapter and need none before them. */
  chapters?: readonly number[];
  /** Where a new player starts, for an interface language, if not at 1. */
  firstLevel?(language: string): number;
  /** The attributes that the app's Free play starts with, for an interface language. */
  opening?(language: string): Record<string, string>;
  /** The attributes of a game for two people at one device. The card then offers "Play a friend". */
  friend?: Record<string, string>;
  /** Its sticker: won without hints or undo, with at least these options and this score. */
  feat?: { options: Record<string, string>; score?: number; stars?: number };
}
