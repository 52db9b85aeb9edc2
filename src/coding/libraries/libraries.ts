/** Our Python libraries. Each is compiled only when a program imports it. */
import host from '../run/worker/host.ts?sandboxed';
import { Python } from '../runtime/python.js';

const libraries = import.meta.glob<string>('./**/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const session = import.meta.glob<string>('./recess_run/*.py', {
  base: '../run',
  query: '?raw',
  import: 'default',
  eager: true,
});
const FILES = Object.fromEntries(
  Object.entries({ ...libraries, ...session }).map(([path, source]) => [path.slice(2), source]),
);

export interface Library {
  name: 'turtle' | 'pgzero';
  /** Found in a program that is likely to use it. Python itself decides, in reading.py. */
  sign: RegExp;
  /** Worth importing before such a program runs. */
  module: string;
}

const LIBRARIES: readonly Library[] = [
  { name: 'turtle', sign: /\b(import|from)\b.*\bturtle\b/, module: 'turtle' },
  {
    name: 'pgzero',
    sign: /\bpgz(run|ero)\b|\bActor\(|\bscreen\.|^def (draw\(\)|update\(|on_(key|mouse)_)/m,
    module: 'recess_game.game',
  },
];

/** Nothing for a program that seems to need only the console. */
export function likelyLibrary(source: string): Library | undefined {
  return LIBRARIES.find(({ sign }) => sign.test(source));
}

export function importsFor(library?: Library): string[] {
  return ['recess_run.session', ...(library ? [library.module] : [])];
}

/** For programs with a person watching. */
export function watchedPython(): Python {
  return new Python({ files: FILES, imports: importsFor(), script: host });
}

/** For checks of Pygame Zero games, with `more` modules that make them. */
export function gamePython(more: Record<string, string> = {}): Python {
  return new Python({ files: { ...FILES, ...more }, imports: ['recess_game.loop'] });
}
