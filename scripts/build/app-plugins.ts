/** What vite.config.ts adds to the app's build. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { FRAME_SCRIPT } from '../../src/coding/runtime/frame-script.js';
import { gameFile, ROOT, TAGS } from '../catalogue.js';
import { notices, packagesOf } from './notices.js';
import { PYODIDE } from './python.js';
import { compileTexts, LOCALES } from './texts.js';

const sha256 = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

const chunksOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] =>
  Object.values(bundle).filter((output) => output.type === 'chunk');

/** A link to a game fetches its modules beside the app, not after it: a round trip less. */
function earlyGameScript(bundle: Rolldown.OutputBundle): string {
  const chunks = chunksOf(bundle);
  const withImports = (chunk?: Rolldown.OutputChunk): string[] =>
    chunk
      ? [
          chunk.fileName,
          ...chunk.imports.flatMap((name) => withImports(bundle[name] as Rolldown.OutputChunk)),
        ]
      : [];
  const loaded = new Set(withImports(chunks.find(({ isEntry }) => isEntry)));
  const needs = TAGS.map((tag) => {
    const entry = gameFile(tag, 'index.ts').replaceAll('\\', '/');
    const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(entry));
    if (!chunk) throw new Error(`The app has no module for ${tag}.`);
    return [tag, [...new Set(withImports(chunk))].filter((name) => !loaded.has(name))];
  });
  return String.raw`{
  const modules = new Map(${JSON.stringify(needs)});
  const tag = /^#\/(?:frame\/)?([\w-]+)/.exec(location.hash)?.[1];
  for (const href of modules.get(tag) ?? []) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    document.head.append(link);
  }
}`;
}

function policy(inlineScripts: string[]): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineScripts.map((script) => `'${sha256(script)}'`).join(' ')}`,
    "img-src 'self' data: blob:",
    "media-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The content security policy. Only in the build: the development server injects inline styles. */
export const builtHead: Plugin = {
  name: 'built-head',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const charset = /<meta charset.*>/.exec(html)?.[0];
      if (!charset) throw new Error('index.html has no <meta charset> to put the policy after.');
      const script = earlyGameScript(bundle);
      const meta = `<meta http-equiv="Content-Security-Policy" content="${policy([script, FRAME_SCRIPT])}" />`;
      return html.replace(charset, () => `${charset}${meta}<script>${script}</script>`);
    },
  },
};

/** The service worker's own code comes from these, outside the bundle. */
const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

const TYPEFACE = '@fontsource-variable/fredoka';

/** `notices.txt`, which the settings page shows. */
export const noticesFile: Plugin = {
  name: 'notices-file',
  generateBundle(_, bundle) {
    const bundled = packagesOf(chunksOf(bundle).flatMap(({ moduleIds }) => moduleIds));
    const packages = [
      ...bundled,
      PYODIDE,
      ...[...WORKBOX, TYPEFACE].map((name) => join(ROOT, 'node_modules', name)),
    ];
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source: notices(packages, TAGS) });
  },
};

/** In development, an edited message shows at once. */
export const liveTexts: Plugin = {
  name: 'live-texts',
  configureServer({ watcher }) {
    watcher.add(LOCALES).on('change', (file) => file.startsWith(LOCALES) && compileTexts());
  },
};

/** The name of the page's script, which changes with anything in the build. */
function markOf(page: string): string {
  const mark = /<script type="module".*?(assets\/.+?\.js)/.exec(page)?.[1];
  if (!mark) throw new Error('index.html names no script to know it by.');
  return mark;
}

/**
 * With a checksum for each file, the service worker caches neither a filter's block page nor an
 * old file under a new list. Its install fails instead, and a later visit tries again. Hosts add
 * scripts and banners to the page, so that is known by a mark in it.
 */
export function withIntegrity<Entry extends { url: string }>(
  entries: Entry[],
): { manifest: (Entry & { integrity?: string; mark?: string })[] } {
  const manifest = entries.map((entry) => {
    const content = readFileSync(join(ROOT, 'dist', entry.url));
    return entry.url === 'index.html'
      ? { ...entry, mark: markOf(content.toString()) }
      : { ...entry, integrity: sha256(content) };
  });
  return { manifest };
}
