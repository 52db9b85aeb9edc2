import type { GameEnd } from './events.js';

/** A file's text. Of several sheets it is the first that `read` does not refuse. */
export type PuzzleReader = (file: File, read: (text: string) => unknown) => Promise<string>;

/** What the app gives a tag, beyond what any page can ask. It is given once, by `provide`. */
export interface TagContext {
  /** It shows somebody else's moves, and takes none from the viewer. */
  readonly spectated?: boolean;
  /** It is the moving picture in another tag's help: only a board, which fires no events. */
  readonly pictured?: boolean;
  /** The page shows the game's scenery behind it. */
  readonly placed?: boolean;
  /** Its attributes come from a form, so errors name the form's labels. */
  readonly inForm?: boolean;
  /** It resumes only the game that was asked for, not one that the player chose instead. */
  readonly exact?: boolean;
  /** Somebody other than the player is at it: it keeps its slot, but no records and no stars. */
  readonly visitor?: boolean;
  /** Names a board of the page's own, in place of the tag's name for free play. */
  readonly title?: string;
  /** Takes the place of Restart and Try again, and leaves no Undo. */
  readonly retry?: () => void;
  /** The heading for an ending that misses what the page asks for, in place of the game's own. */
  readonly shortfall?: (end: GameEnd) => string | undefined;
  /** An algorithm or a replay has been watched to its end. */
  readonly watched?: (demo: string) => void;
  /** Reads any encoding and workbooks, which most embed files do not carry the code for. */
  readonly readPuzzle?: PuzzleReader;
  readonly started?: (chosenByPlayer: boolean) => void;
}
