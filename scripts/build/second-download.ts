/** The files of `embed/` that the app fetches once the games are offline, in place of precaching. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { BUILT_IN } from '../../src/locales/includes.js';
import { ROOT, TAGS } from '../catalogue.js';
import { pythonScript } from './python.js';
import { LOCALES } from './texts.js';

const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !BUILT_IN.includes(entry.name))
  .map(({ name }) => `lang/${name}`);
const COMPANIONS = [...TAGS, ...LANGUAGES];

export const SECOND_DOWNLOAD = ['python', ...COMPANIONS];

const MODULE = 'virtual:second-download';

export const builtEmbed = (name: string): string => join(ROOT, `dist/embed/${name}.js`);

const describe = (file: Buffer): { sha256: string; bytes: number } => ({
  sha256: createHash('sha256').update(file).digest('hex'),
  bytes: file.length,
});

/** Tells the app what each file must be, and serves Python in development. */
export const secondDownload: Plugin = {
  name: 'second-download',
  resolveId: (id) => (id === MODULE ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${MODULE}`) return null;
    const files: Record<string, unknown> = { python: describe(await pythonScript()) };
    // A build narrowed to some tags lacks the others' files.
    for (const name of COMPANIONS.filter((each) => existsSync(builtEmbed(each)))) {
      files[name] = describe(readFileSync(builtEmbed(name)));
    }
    return `export default ${JSON.stringify(files)};`;
  },
  configureServer({ middlewares }) {
    middlewares.use('/embed/python.js', async (_, response) => {
      response.setHeader('content-type', 'text/javascript').end(await pythonScript());
    });
  },
};
