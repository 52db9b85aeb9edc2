import { defineConfig, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { builtHead, liveTexts, noticesFile, withIntegrity } from './scripts/build/app-plugins.js';
import { sandboxedScripts } from './scripts/build/sandboxed.js';
import { SECOND_DOWNLOAD, secondDownload } from './scripts/build/second-download.js';
import { packageParts } from './scripts/build/package-parts.js';
import { TEXT_CHUNKS } from './scripts/build/text-chunks.js';
import { WEB_MANIFEST } from './scripts/build/web-manifest.js';

/** On a slow network each six requests cost a round trip, so what most games share is one file. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'app', tags: ['$initial'], priority: 1 },
  { name: 'shell', test: /src[\\/](core|shell|storage)[\\/].*\.ts$/, minShareCount: 15 },
  ...TEXT_CHUNKS,
];

export default defineConfig({
  base: './',
  cacheDir: '.cache/dev',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    // The embeds are built first, into the same folder.
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
    packageParts,
    builtHead,
    liveTexts,
    noticesFile,
    sandboxedScripts,
    secondDownload,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/app/frame',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: WEB_MANIFEST,
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: { vite: [secondDownload] },
        globPatterns: ['**/*.{js,css,html,svg,woff2}', 'icon-192.png', '*.txt', 'assets.json'],
        // The app keeps the second download in a cache of its own, and has its own languages.
        globIgnores: [...SECOND_DOWNLOAD.map((name) => `embed/${name}.js`), 'embed/lang/*'],
        manifestTransforms: [withIntegrity],
      },
    }),
  ],
});
