/** The whole of `dist` as one file, for a school to unpack on its host. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { ROOT } from '../catalogue.js';

/** Beside `dist`, so that it is neither precached nor published. */
export const SITE_ZIP = 'recess-site.zip';

/**
 * Most hosts answer "not modified" by a file's date and size, and a new `sw.js` often has the old
 * one's size. So the date must change with the content, though not with the clock. It is a local
 * time in steps of two seconds, as a zip holds it, in weeks without a change to summer time.
 */
function dateFor(content: Uint8Array): Date {
  const steps = createHash('sha256').update(content).digest().readUInt32BE() % 1_000_000;
  return new Date(2020, 0, 1, 0, 0, 2 * steps);
}

/** The same files give the same bytes, whenever and in whatever order they were written. */
export function zipOf(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  const files: Zippable = {};
  for (const path of paths) {
    const content = readFileSync(join(folder, path));
    files[path] = [content, { mtime: dateFor(content) }];
  }
  return zipSync(files);
}

export function buildSiteZip(): void {
  writeFileSync(join(ROOT, SITE_ZIP), zipOf(join(ROOT, 'dist')));
}
