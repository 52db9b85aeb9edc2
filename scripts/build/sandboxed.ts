import { build, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../catalogue.js';

const SUFFIX = '?sandboxed';

/** By a script's id, the modules that went into its text. */
export const sandboxedModules = new Map<string, string[]>();

/** A module and its imports as one classic script, for a worker that can fetch nothing. */
export async function bundleScript(entry: string): Promise<Rolldown.OutputChunk> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'import.meta.url': '"https://python.invalid/"' },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: entry,
        // Pyodide asks for these only under Node.
        external: [/^node:/, 'ws'],
        output: { format: 'iife', minify: true, comments: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0];
}

/** `import script from './host.ts?sandboxed'` gives that script's text. */
export const sandboxedScripts: Plugin = {
  name: 'sandboxed-scripts',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const { code, moduleIds } = await bundleScript(id.slice(0, -SUFFIX.length));
    sandboxedModules.set(id, moduleIds);
    for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file.split('?')[0]);
    return { code: `export default ${JSON.stringify(code)};`, moduleType: 'js' };
  },
};
