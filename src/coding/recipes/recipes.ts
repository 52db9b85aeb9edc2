/**
 * The recipes, in a `.recipes` file for each library. `== name` begins one. `needs:` names those
 * that must be there first, each of which is left out of a program that has its `found:` pattern.
 * `-- imports` has one import, `-- place` begins lines for one of the places in places.ts, and
 * `«word»` is a text's key.
 */
import type { Library } from '../libraries/table.js';

export type Kind = Library['name'] | 'console';

/** Those that are offered. The rest are only needed by these. */
export const RECIPE_IDS = [
  'move',
  'jump',
  'collide',
  'ask',
  'score',
  'timer',
  'title',
  'levels',
  'map',
  'music',
] as const;
export type RecipeId = (typeof RECIPE_IDS)[number];

export interface Piece {
  place: string;
  code: string;
}

export interface Recipe {
  id: string;
  needs: string[];
  found?: RegExp;
  pieces: Piece[];
}

const FILES = import.meta.glob<string>('./*.recipes', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function recipeFrom(text: string): Recipe {
  const [head, ...pieces] = text.split(/^-- /m);
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: (.*)`, 'm').exec(head)?.[1];
  const found = field('found');
  return {
    id: head.split('\n')[0],
    needs: field('needs')?.split(' ') ?? [],
    found: found ? new RegExp(found, 'm') : undefined,
    pieces: pieces.map((piece) => {
      const [place, ...lines] = piece.trim().split('\n');
      return { place, code: lines.join('\n') };
    }),
  };
}

export function recipesOf(kind: Kind): Map<string, Recipe> {
  const recipes = FILES[`./${kind}.recipes`].split(/^== /m).slice(1).map(recipeFrom);
  return new Map(recipes.map((recipe) => [recipe.id, recipe]));
}

export function offeredFor(kind: Kind): RecipeId[] {
  const recipes = recipesOf(kind);
  return RECIPE_IDS.filter((id) => recipes.has(id));
}
