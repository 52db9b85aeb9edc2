import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/catalogue.js';

/** What a release froze: a file's path and text by its name, and its JSON by the name's stem. */
export function frozenFolder(version) {
  const file = (name) => join(ROOT, 'test/fixtures', String(version), name);
  const text = (name) => readFileSync(file(name), 'utf8');
  return { file, text, json: (name) => JSON.parse(text(`${name}.json`)) };
}
