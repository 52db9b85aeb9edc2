/** Small programs to open and change. Each is `<id>.py` in coding/project/examples. */
import { PENCIL } from '../../../ui/icons.js';
import { linkButton } from '../../../ui/link-button.js';
import type { Page } from '../../frame/page.js';
import { hrefOf, type Route } from '../../frame/routes.js';

/** `game` is the tag of the game that an example is a small version of. A guide builds those that are `guided` too. */
export const EXAMPLES = [
  { id: 'snake', library: 'turtle', game: 'snake-game', guided: true },
  { id: 'maze_solver', library: 'turtle', game: 'maze-lab' },
  { id: 'sudoku', library: 'turtle', game: 'sudoku-game' },
  { id: 'platformer', library: 'pygame', game: undefined },
  { id: 'ripple_pond', library: 'pygame', game: 'ripple-pond' },
  { id: 'colour_flood', library: 'Arcade', game: 'flood-it', guided: true },
  { id: 'last_match', library: 'Arcade', game: 'bachet-game', guided: true },
  { id: 'coin_maze', library: 'Arcade', game: 'maze-hunter', guided: true },
] as const;

export type Example = (typeof EXAMPLES)[number];

/** Stands in an address where a project's id would. */
const keyOf = ({ id }: Example): string => `example-${id}`;

export const exampleRoute = (example: Example): Route => ({ page: 'make', key: keyOf(example) });

export const exampleHref = (example: Example): string => hrefOf(exampleRoute(example));

export const exampleAt = (key?: string): Example | undefined =>
  EXAMPLES.find((example) => keyOf(example) === key);

/** For a game's header. Nothing if the game has no small version. */
export function linkToExample(page: Page, tag: string): unknown {
  const example = EXAMPLES.find(({ game }) => game === tag);
  return example && linkButton(exampleHref(example), page.t('howToMake'), PENCIL, 'quiet');
}
