import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { gameFile, ROOT } from '../catalogue.js';
import { checkBudget, embedBudget } from './budgets.js';
import { notices, packagesOf } from './notices.js';
import { writePythonScript } from './python.js';
import { sandboxedScripts } from './sandboxed.js';
import { COMPILED } from './texts.js';

const ENTRY = '\0embed';
const WORKER_STOPS = '\0worker-stops';
const OWN_WORKER = '\0own-worker';
const NO_DETECTOR = '\0no-detector';

/** The function that a script's whole code stands in. */
const WHOLE = 'wholeScript';

/**
 * The entry exports nothing, so that the script makes no global. A script with a worker is its own
 * worker, so that the rules and solver are in it once: the worker's modules come first, and a
 * worker stops after them.
 */
function entryFor(file: string, worker?: string): Plugin {
  const imports = worker ? [worker, WORKER_STOPS, file] : [file];
  const modules: Record<string, string | undefined> = {
    [ENTRY]: imports.map((each) => `import ${JSON.stringify(each)};`).join(''),
    [WORKER_STOPS]: `if (!self.document) throw 'serving';`,
    [OWN_WORKER]: `let url;
      export default function OwnWorker() {
        const code = \`try { (\${${WHOLE}})() } catch (stop) { if (stop !== 'serving') throw stop }\`;
        url ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
        return new Worker(url);
      }`,
  };
  return {
    name: 'embed-entry',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if (id in modules) return id;
      const isOwn = id === './worker.js?worker&inline' && join(importer, '../worker.ts') === worker;
      return isOwn ? OWN_WORKER : null;
    },
    load: (id) => modules[id],
  };
}

/** The detector of encodings is ten times a game's size. `guessEncoding` can do without it. */
const withoutDetector: Plugin = {
  name: 'without-detector',
  enforce: 'pre',
  resolveId: (id) => (id === 'jschardet' ? NO_DETECTOR : null),
  load: (id) => (id === NO_DETECTOR ? 'export const chardet = undefined;' : null),
};

const LIT_GLOBALS = [
  'reactiveElementVersions',
  'litHtmlVersions',
  'litElementVersions',
  'litPropertyMetadata',
];

/** Lit notes its versions and decorator metadata on `window`. A guest leaves nothing there. */
function keepLitLocal(): Plugin {
  const pattern = new RegExp(String.raw`(?:\w+\.)?\b(${LIT_GLOBALS.join('|')})\b`, 'g');
  const patched = new Set<string>();
  return {
    name: 'keep-lit-local',
    transform(code, id) {
      if (!/node_modules\/@?lit/.test(id)) return null;
      const local = code.replace(pattern, (_, name) => (patched.add(name), `litGlobals.${name}`));
      return local === code ? null : `const litGlobals = {};${local}`;
    },
    buildEnd(error) {
      const missed = LIT_GLOBALS.filter((name) => !patched.has(name));
      if (!error && missed.length) this.error(`Lit no longer sets ${missed}: update this patch.`);
    },
  };
}

/** Builds `dist/embed/<name>.js`, a classic script headed by the notices of all that is in it. */
async function buildScript(
  name: string,
  entry: string,
  {
    tags = [],
    plugins = [],
    worker,
  }: { tags?: string[]; plugins?: Plugin[]; worker?: string } = {},
): Promise<string> {
  const workerModules: string[] = [];
  const noteModules = (): Plugin => ({
    name: 'note-modules',
    renderChunk: (_, { moduleIds }) => void workerModules.push(...moduleIds),
  });
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [entryFor(entry, worker), sandboxedScripts, withoutDetector, ...plugins],
    worker: { plugins: () => [noteModules()] },
    build: {
      outDir: 'dist/embed',
      emptyOutDir: false,
      target: ['chrome120', 'firefox121', 'safari17.2'],
      assetsInlineLimit: Infinity,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: ENTRY,
        // Vite wraps each import() in a helper that names this, and that has nothing to do in one file.
        transform: { define: { 'import.meta': '{}' } },
        output: {
          format: 'iife',
          entryFileNames: `${name}.js`,
          minify: true,
          comments: false,
          // The byte-order mark keeps the text right in a page with another encoding.
          postBanner: ({ moduleIds }) => {
            const text = notices(packagesOf([...moduleIds, ...workerModules]), tags);
            return `\uFEFF/*! ${text.replaceAll('*/', '* /')} */(function ${WHOLE}() {`;
          },
          postFooter: '})();',
        },
      },
    },
  });
  return join(ROOT, 'dist/embed', `${name}.js`);
}

/** One classic script that registers one tag. */
export async function buildEmbed(tag: string): Promise<void> {
  const entry = join(COMPILED, 'tags', `${tag}.js`);
  const worker = [gameFile(tag, 'worker.ts')].find(existsSync);
  const file = await buildScript(tag, entry, { tags: [tag], plugins: [keepLitLocal()], worker });
  checkBudget(`embed/${tag}.js`, [file], embedBudget(tag));
}

export async function buildPython(): Promise<void> {
  await writePythonScript(join(ROOT, 'dist/embed/python.js'));
}

/** One classic script that adds a language to every tag on the page. */
export async function buildLanguage(code: string): Promise<void> {
  await buildScript(`lang/${code}`, join(COMPILED, code, 'page.js'));
}
