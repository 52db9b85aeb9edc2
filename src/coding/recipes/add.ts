/** Works a recipe into a program, among the pupil's own lines and names. */
import { Outline } from './outline.js';
import { addPiece, NoPlace } from './places.js';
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

/** What the recipes call a thing, and how to find the program's own. The first pattern to fit counts. */
const OWN_NAMES: Record<Kind, Record<string, RegExp[]>> = {
  pgzero: {
    hero: [
      /^(\w+) *= *Actor\((?=[^]*\bkeyboard\b.*\n\s+\1\.)/m,
      /^((?:hero|player)\d*) *= *Actor\(/m,
      /^(\w+) *= *Actor\((?!["'](?:coin|door|monster|wall|background|sky|space|sea)["'])/m,
    ],
  },
  pygame: {
    screen: [/^\s*(\w+) *= *[\w.]*set_mode\(/m],
    hero: [/^\s*((?:hero|player)(?:\d*|_rect)) *= *[\w.]+\.(?:get_rect|Rect)\(/m],
  },
  arcade: { 'self.hero': [/^\s*(self\.(?:hero|player)\w*) *= *arcade\.Sprite\(/m] },
  turtle: {
    hero: [/^((?:hero|player)\d*) *= *\w/m, /^((?!\w+_pen)\w+) *= *(?:turtle\.)?Turtle\(/m],
  },
  console: {},
};

const NAME = /(?<![\w."'/«])(?:self\.)?[A-Za-z_]\w*/g;
const NEW_NAMES = /^\s*(?:def (\w+)|for ([\w, ]+) in|((?:self\.)?\w+(?:, \w+)*) = )/gm;

/** The recipes' names for things that the program has already. */
export function ownNames(program: string, kind: Kind): Map<string, string> {
  const names = new Map<string, string>();
  for (const [usual, patterns] of Object.entries(OWN_NAMES[kind])) {
    const [own] = patterns.flatMap((pattern) => pattern.exec(program)?.[1] ?? []);
    if (own) names.set(usual, own);
  }
  return names;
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
      const lines = code
        .replace(NAME, (name) => this.#names.get(name) ?? name)
        .replace(/«(\w+)»/g, (_, key: string) => this.#wording.word(key));
      const heading = title && place !== 'imports' ? `# ${title}\n` : '';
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
  #avoidTakenNames({ pieces }: Recipe): void {
    const taken = new Set(this.#code.match(NAME));
    const code = pieces.filter(({ place }) => place !== 'start').map(({ code }) => code);
    for (const [, defined, looped, assigned] of code.join('\n').matchAll(NEW_NAMES)) {
      for (const name of (defined ?? looped ?? assigned).split(', ')) {
        if (!taken.has(name) || name === 'WIDTH' || name === 'HEIGHT') continue;
        let number = 2;
        while (taken.has(name + number)) number++;
        this.#names.set(name, name + number);
      }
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

/** It goes by the recipe's comment, so that it claims nothing of what a pupil wrote. */
export const isIn = (program: string, id: RecipeId, wording: Wording): boolean =>
  program.split('\n').some((line) => line.trim() === `# ${wording.title(id)}`);

/** The recipe as a program of its own. */
export const byItself = (kind: Kind, id: RecipeId, wording: Wording): string =>
  withRecipe('', kind, id, wording)?.program ?? '';
