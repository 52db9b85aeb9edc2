/** The whole of `dist` as one file, for a school to unpack on its host. */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { ROOT } from '../catalogue.js';

/** Beside `dist`, so that it is neither precached nor published. */
export const SITE_ZIP = 'recess-site.zip';

/**
 * Every file is dated now. A host answers "not modified" for a file that is no newer than the
 * browser's copy, and a browser keeps a file that looks old for months without asking.
 */
export function zipOf(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  const files: Zippable = {};
  for (const path of paths) files[path] = readFileSync(join(folder, path));
  return zipSync(files, { mtime: new Date() });
}

export function buildSiteZip(): void {
  writeFileSync(join(ROOT, SITE_ZIP), zipOf(join(ROOT, 'dist')));
}
