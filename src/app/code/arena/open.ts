import type { Entrant } from '../../../coding/arena/players.js';
import { contests, NEW_CONTEST } from '../../../coding/arena/collections.js';
import { goTo } from '../../frame/routes.js';

/**
 * Shows a league of these programs on a challenge (`flood-4`) or a family (`flood`). It has a list
 * of its own, so the teacher's stays as it is.
 */
export function openArena(entrants: readonly Entrant[], challenge: string): void {
  const listed = entrants.map(({ name, program }, n) => ({ id: String(n), name, program }));
  // A row that could not be stored is still read back during this visit.
  contests
    .put('given', { ...NEW_CONTEST, game: challenge, entrants: listed })
    .catch(() => undefined);
  goTo({ page: 'arena', key: 'given' });
}
