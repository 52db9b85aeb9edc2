/** Works a recipe into a program, among the pupil's own lines and names. */
import { importOf, NAME, ownNames, privateNames, renamed } from './names.js';
import { Outline } from './outline.js';
import { addImport, addPiece, NoPlace } from './places.js';
import { recipesOf, type Kind, type Recipe, type RecipeId } from './recipes.js';

export interface Wording {
  /** For the comment above a recipe's lines. Nothing for one that is only needed by others. */
  title(id: string): string | undefined;
  word(key: string): string;
}

export interface Added {
  program: string;
  /** Those that are new or changed, counted from 1. */
  lines: number[];
}

class Cook {
  readonly outline: Outline;
  readonly #kind: Kind;
  readonly #wording: Wording;
  readonly #recipes: Map<string, Recipe>;
  readonly #names: Map<string, string>;
  readonly #hadHero: boolean;
  readonly #done = new Set<string>();

  constructor(program: string, kind: Kind, wording: Wording) {
    this.outline = new Outline(program);
    this.#kind = kind;
    this.#wording = wording;
    this.#recipes = recipesOf(kind);
    this.#names = ownNames(program, kind);
    this.#hadHero = this.#names.has('hero') || this.#names.has('self.hero');
  }

  add(id: string, onlyIfMissing = false): void {
    const recipe = this.#recipes.get(id) as Recipe;
    if (this.#done.has(id)) return;
    this.#done.add(id);
    for (const need of recipe.needs) this.add(need, true);
    if (onlyIfMissing && this.#has(recipe)) return;
    this.#avoidTakenNames(recipe);
    const title = this.#wording.title(id);
    for (const { place, code } of recipe.pieces) {
      if (place === 'imports') {
        addImport(this.outline, importOf(code.replace('import ', ''), this.#names));
        continue;
      }
      const lines = renamed(code, this.#names).replace(/«(\w+)»/g, (_, key: string) =>
        this.#wording.word(key),
      );
      const heading = title ? `# ${title}\n` : '';
      addPiece(this.outline, this.#kind, { place, code: heading + lines });
    }
  }

  get #code(): string {
    return this.outline.text.replace(/^\s*#.*/gm, '');
  }

  #has({ id, needs, found }: Recipe): boolean {
    if (id === 'hero') return this.#hadHero;
    // Whatever the keys did so far, they did not move a character that is new.
    return !!found?.test(this.#code) && (this.#hadHero || !needs.includes('hero'));
  }

  /** `score` becomes `score2` in a program that has a score of its own. */
  #avoidTakenNames(recipe: Recipe): void {
    const taken = new Set(this.#code.match(NAME));
    for (const name of privateNames(recipe).filter((each) => taken.has(each))) {
      let number = 2;
      while (taken.has(name + number)) number++;
      this.#names.set(name, name + number);
    }
  }
}

/** Nothing if the program is built so that the recipe has no place in it. */
export function withRecipe(
  program: string,
  kind: Kind,
  id: RecipeId,
  wording: Wording,
): Added | undefined {
  const cook = new Cook(program, kind, wording);
  try {
    cook.add(id);
  } catch (error) {
    if (error instanceof NoPlace) return undefined;
    throw error;
  }
  return { program: cook.outline.text, lines: cook.outline.newLines };
}

const MOST = 0.7;
const withoutNumbers = (line: string): string => line.replace(/[\d\s]/g, '');

/** Most of its lines are there. Its comment tells nothing, since a pupil may write the same. */
export function isIn(program: string, kind: Kind, id: RecipeId): boolean {
  const names = ownNames(program, kind);
  const there = new Set(program.split('\n').map(withoutNumbers));
  const lines = (recipesOf(kind).get(id)?.pieces ?? [])
    .filter(({ place }) => place !== 'imports')
    .flatMap(({ code }) => renamed(code, names).split('\n'))
    .filter((line) => /^\s*(?!global )\w/.test(line) && !line.includes('«'));
  return lines.filter((line) => there.has(withoutNumbers(line))).length > lines.length * MOST;
}

/** The recipe as a program of its own. */
export const byItself = (kind: Kind, id: RecipeId, wording: Wording): string =>
  withRecipe('', kind, id, wording)?.program ?? '';
