/**
 * `node --import tsx scripts/run-files.js FILE…` runs some test files in turn. They share the
 * process, because starting one costs as much as a short file's tests.
 */
import { register } from 'node:module';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

register('./unnamed-closures.js', import.meta.url);

for (const file of process.argv.slice(2)) {
  await import(pathToFileURL(file).href).catch((error) => {
    test(`${file} loads`, () => Promise.reject(error));
  });
}
