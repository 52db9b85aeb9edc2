import * as v from 'valibot';
import { Collection } from '../../storage/collection.js';

const entrantShape = v.object({ id: v.string(), name: v.string(), program: v.string() });

const contestShape = v.object({
  /** A family or a challenge. */
  game: v.string(),
  /** The seed of the boards. */
  round: v.pipe(v.number(), v.integer()),
  entrants: v.array(entrantShape),
  /** Links that were pasted but not yet added. */
  pasted: v.string(),
});

export type StoredEntrant = v.InferOutput<typeof entrantShape>;
export type Contest = v.InferOutput<typeof contestShape>;

export const NEW_CONTEST: Contest = { game: 'flood', round: 1, entrants: [], pasted: '' };

/** Those of `more` that are not there yet, by id or by name and program, join at the end. */
export function joined(entrants: StoredEntrant[], more: StoredEntrant[]): StoredEntrant[] {
  const keysOf = ({ id, name, program }: StoredEntrant): string[] => [
    id,
    JSON.stringify([name, program]),
  ];
  const known = new Set(entrants.flatMap(keysOf));
  return [...entrants, ...more.filter((entrant) => !keysOf(entrant).some((key) => known.has(key)))];
}

/** By the last part of the arena's address, who plays there and at what. */
export const contests = new Collection({
  kind: 'arena',
  owner: 'device',
  shape: contestShape,
  merge: (here, imported) => ({ ...here, entrants: joined(here.entrants, imported.entrants) }),
});
