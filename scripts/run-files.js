/**
 * `node --import tsx scripts/run-files.js FILE…` runs some test files in turn. They share the
 * process, because starting one costs as much as a short file's tests.
 */
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';

for (const file of process.argv.slice(2)) describe(file, () => import(pathToFileURL(file).href));
