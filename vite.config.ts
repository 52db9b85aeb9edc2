import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { builtHead, liveTexts, noticesFile, withIntegrity } from './scripts/build/app-plugins.js';
import { chunks } from './scripts/build/chunks.js';
import { sandboxedScripts } from './scripts/build/sandboxed.js';
import { secondDownload } from './scripts/build/second-download.js';
import { packageParts } from './scripts/build/package-parts.js';
import { WEB_MANIFEST } from './scripts/build/web-manifest.js';

export default defineConfig({
  base: './',
  cacheDir: '.cache/dev',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    // The embeds are built first, into the same folder.
    emptyOutDir: false,
    modulePreload: { polyfill: false },
  },
  plugins: [
    chunks(),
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
        // The app keeps the second download in a cache of its own.
        globIgnores: ['embed/**'],
        manifestTransforms: [withIntegrity],
      },
    }),
  ],
});
