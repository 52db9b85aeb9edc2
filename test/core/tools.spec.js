/** No test runs the benchmarks, the fuzzer or most scripts, so a rename could break them unseen. */
import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'vite';
import { ROOT } from '../../scripts/catalogue.js';

const FOLDERS = ['test/bench', 'test/fuzz', 'scripts'];

const modulesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => join(ROOT, folder, file));

/** Packages, and files that a plugin turns into text, have no names of ours to check. */
const isForeign = (id) => id.includes('?') || !(id.startsWith('.') || isAbsolute(id));

describe('the benchmarks, the fuzzer and the scripts', () => {
  it('import only files and names that exist', () =>
    build({
      root: ROOT,
      configFile: false,
      publicDir: false,
      logLevel: 'silent',
      build: {
        ssr: true,
        write: false,
        rolldownOptions: { input: FOLDERS.flatMap(modulesIn), external: isForeign },
      },
    }));
});
