/** Our Python libraries. Each is compiled only when a program imports it. */
import host from '../run/worker/host.ts?sandboxed';
import { Python } from '../runtime/python.js';
import type { Library } from './table.js';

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

export function importsFor(library?: Library): string[] {
  return ['recess_run.session', ...(library ? [library.module] : [])];
}

/** With every library and the window, and with `more` modules beside them. */
export function pythonWithLibraries(more: Record<string, string> = {}): Python {
  return new Python({ files: { ...FILES, ...more }, imports: importsFor(), script: host });
}
