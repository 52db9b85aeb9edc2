/** A maze of the teacher's own, through which a program steers the hunter. */
import { shortestRoute } from '../../../maze/route.js';
import { parseMaze } from '../../../maze/text.js';

/** The family of challenges that plays it. */
export const OWN_MAZE = 'maze';

/** The most moves that earn two stars, and three. Throws a `Refusal` if the text is no maze. */
export function movesForStars(puzzle: string): { two: number; three: number } {
  const shortest = shortestRoute(parseMaze(puzzle))?.length ?? 0;
  return { two: 2 * shortest, three: shortest };
}
