/** What a program calls the things that recipes and the reference have names for. */
import type { Kind, Recipe } from './recipes.js';

/** From our name to the program's. */
export type Names = Map<string, string>;

/** One of our names. They are all in Latin letters, as a pupil's need not be. */
export const NAME = /(?<![\w."'/«])(?:self\.)?[A-Za-z_]\w*/g;
const NEW_NAMES = /^\s*(?:def (\w+)|for ([\w, ]+) in|((?:self\.)?\w+(?:, \w+)*) = )/gm;

export const MODULES = ['random', 'time', 'recess', 'turtle', 'pygame', 'arcade'];

/** How to find the program's own. The first pattern to fit counts. */
const OWN_NAMES: Record<Kind, Record<string, RegExp[]>> = {
  pgzero: {
    hero: [
      /^(\p{XIDC}+) *= *Actor\((?=[^]*\bkeyboard\b.*(?:\n\s+|: *)\1\.)/mu,
      /^((?:hero|player)\d*) *= *Actor\(/m,
      /^(?!bg|back)(\p{XIDC}+) *= *Actor\((?!["'](?:coin|door|monster|wall|background|sky|space|sea)["'])/mu,
    ],
  },
  pygame: {
    screen: [/^\s*([\p{XIDC}.]+) *= *[\w.]*set_mode\(/mu],
    hero: [/^\s*((?:hero|player)(?:\d*|_rect)) *= *(?:[\w.]+\.)?(?:get_rect|Rect)\(/m],
  },
  arcade: { 'self.hero': [/^\s*(self\.(?:hero|player)\w*) *= *arcade\.Sprite\(/m] },
  turtle: {
    hero: [
      /^((?:hero|player)\d*) *= *(?![\w.]*(?:input|int|choice)\()[\w.]+\(/m,
      /^(?!\w+_pen)(\p{XIDC}+) *= *(?:\w+\.)?(?:Turtle|Pen)\(/mu,
    ],
  },
  console: {},
};

/** As with `time = 30`, or `from random import random`. */
const hides = (program: string, module: string): boolean =>
  new RegExp(
    `^\\s*(?:${module} *=(?!=)|def ${module}\\(|from .* import .*\\b${module}\\b)`,
    'm',
  ).test(program);

/** For things that the program has already, and for modules whose names it has taken. */
export function ownNames(program: string, kind: Kind): Names {
  const hidden = MODULES.filter((module) => hides(program, module));
  const names: Names = new Map(hidden.map((module) => [module, `${module}_module`]));
  for (const [usual, patterns] of Object.entries(OWN_NAMES[kind])) {
    const [own] = patterns.flatMap((pattern) => pattern.exec(program)?.[1] ?? []);
    if (own) names.set(usual, own);
  }
  return names;
}

export const renamed = (code: string, names: Names): string =>
  code.replace(NAME, (name) => names.get(name) ?? name);

export const importOf = (module: string, names: Names): string =>
  names.has(module) ? `import ${module} as ${names.get(module)}` : `import ${module}`;

/**
 * Those that a recipe both sets and reads, and so may call what it likes. One that it only sets,
 * such as `WIDTH`, is read by the library or by another recipe.
 */
export function privateNames({ pieces }: Recipe): string[] {
  const code = pieces.flatMap(({ place, code }) => (place === 'start' ? [] : code)).join('\n');
  const read = new Set(code.replace(NEW_NAMES, ' ').match(NAME));
  return [...code.matchAll(NEW_NAMES)]
    .flatMap(([, defined, looped, assigned]) => (defined ?? looped ?? assigned).split(', '))
    .filter((name) => read.has(name));
}
