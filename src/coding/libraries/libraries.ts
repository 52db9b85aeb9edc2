/** Our Python libraries. Each is compiled only when a program imports it. */
import host from '../run/worker/host.ts?sandboxed';
import { Python } from '../runtime/python.js';
import { LIBRARY_FILES } from './files.js';
import type { Library } from './table.js';

export function importsFor(library?: Library): string[] {
  return ['recess_run.session', ...(library ? [library.module] : [])];
}

/** With every library and the window, and with `more` modules beside them. */
export function pythonWithLibraries(more: Record<string, string> = {}): Python {
  return new Python({ files: { ...LIBRARY_FILES, ...more }, imports: importsFor(), script: host });
}
