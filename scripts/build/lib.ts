import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { folderOf, gameFile, ROOT, TAGS } from '../catalogue.js';
import { run } from '../setup.js';
import { attributesOfTag, elementsManifest } from './elements-manifest.js';
import { notices, packagesOf } from './notices.js';
import { writePythonScript } from './python.js';
import { reactTypes } from './react-types.js';
import { sandboxedScripts } from './sandboxed.js';
import { COMPILED } from './texts.js';

/** The npm package: ES modules, their types, the custom-elements manifest and the notices. */
export async function buildLib(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const isDependency = (id: string): boolean =>
    Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));
  const entries = TAGS.flatMap((tag) => [
    [`tags/${tag}`, join(COMPILED, 'tags', `${tag}.js`)],
    [`rules/${tag}`, gameFile(tag, 'api.ts')],
  ]);
  const [{ output }] = (await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [sandboxedScripts],
    build: {
      outDir: 'lib',
      minify: false,
      lib: { entry: Object.fromEntries(entries), formats: ['es'] },
      rolldownOptions: {
        external: isDependency,
        output: { chunkFileNames: 'shared/[name]-[hash].js' },
      },
    },
  })) as Rolldown.RolldownOutput[];
  // Checking is the job of `npm run typecheck`, and would double the time of every install from git.
  if (!run('npx', 'tsc', '-p', 'tsconfig.lib.json', '--noCheck')) process.exit(1);
  for (const tag of TAGS) {
    const types = reactTypes(tag, await attributesOfTag(tag));
    appendFileSync(join(ROOT, 'lib/types', folderOf(tag), 'index.d.ts'), types);
  }
  await writePythonScript(join(ROOT, 'lib/python.js'));
  const manifest = JSON.stringify(await elementsManifest(), null, 2);
  writeFileSync(join(ROOT, 'lib/custom-elements.json'), manifest);
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeFileSync(join(ROOT, 'lib/credits.txt'), notices(packagesOf(modules), TAGS));
}
