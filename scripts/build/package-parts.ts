/** `assets.json`: which of the app's files each part needs, so that a SCORM package holds no others. */
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import type { PackageParts } from '../../src/app/teach/lessons/package-parts.js';
import { folderOf, TAGS } from '../catalogue.js';
import { nameOf } from './chunks.js';
import { pythonScript } from './python.js';

/** By part, the modules that it starts from. */
const ROOTS: Record<string, string[]> = {
  lesson: ['app/main.ts', 'app/teach/pupil/lesson-page.ts', 'app/teach/pupil/task-page.ts'],
  make: ['app/teach/tasks/make/workshop.ts'],
  exercise: [
    'exercise/playing',
    'exercise/attempts',
    'exercise/pupil-copy',
    'output/predicting',
  ].map((name) => `app/teach/tasks/${name}.ts`),
  ...Object.fromEntries(TAGS.map((tag) => [tag, [`${folderOf(tag)}/index.ts`]])),
};

/** What these fetch later is another part, or nothing that a package opens. */
const CROSSROADS =
  /^(app\/main|app\/frame\/(pages|catalogue|offline)|app\/play\/|app\/teach\/(lessons\/open|tasks\/(marking-tools|(code|game|make|exercise|output)\/(lab|play)))|compiled\/[\w-]+\/index)/;

/**
 * With the encoding detector and the workbook reader that these fetch, a package would pass PHP's
 * stock limit of 8 MB. No task asks a pupil for a table.
 */
const TABLE_READERS = ['import/guess-encoding.ts', 'import/files.ts'];

/** A challenge's name needs these, which `CROSSROADS` would leave out. */
ROOTS['code-lab'].push('coding/tags/code-lab/api.ts');

export const packageParts: Plugin = {
  name: 'package-parts',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
    const ids = [...this.getModuleIds()];
    const modulesOf = (roots: string[]): Set<string> => {
      const found = new Set(ids.filter((id) => roots.includes(nameOf(id))));
      if (found.size < roots.length) this.error(`Not all of ${roots} are in the app.`);
      for (const id of found) {
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
        const ends = CROSSROADS.test(nameOf(id)) || TABLE_READERS.includes(nameOf(id));
        const later = ends ? [] : dynamicallyImportedIds;
        const file = /^compiled\/en\/(.+)\.ts$/.exec(nameOf(id))?.[1];
        const translations = file
          ? ids.filter((other) => new RegExp(`^compiled/[\\w-]+/${file}\\.js$`).test(nameOf(other)))
          : [];
        for (const next of [...importedIds, ...later, ...translations]) found.add(next);
      }
      return found;
    };
    const filesOf = (modules: Set<string>): string[] => {
      const holds = ({ moduleIds, facadeModuleId }: Rolldown.OutputChunk): boolean =>
        [...moduleIds, facadeModuleId ?? ''].some((id) => modules.has(id));
      const files = new Set(chunks.filter(holds).map(({ fileName }) => fileName));
      for (const name of files) {
        const output = bundle[name];
        if (output?.type !== 'chunk') continue;
        const { importedAssets = [], importedCss = [] } = output.viteMetadata ?? {};
        for (const next of [...output.imports, ...importedAssets, ...importedCss]) files.add(next);
      }
      return [...files].filter((name) => bundle[name]);
    };
    const parts = Object.fromEntries(
      Object.entries(ROOTS).map(([part, roots]) => [part, filesOf(modulesOf(roots))]),
    );
    const sizeOf = (name: string): number => {
      const output = bundle[name];
      return gzipSync(output.type === 'chunk' ? output.code : output.source).length;
    };
    const names = [...new Set(Object.values(parts).flat())];
    const described: PackageParts = {
      files: names.map((name) => [name, sizeOf(name)]),
      parts: Object.fromEntries(
        Object.entries(parts).map(([part, files]) => [
          part,
          files.map((name) => names.indexOf(name)),
        ]),
      ),
      // It is Base64 of what is packed already, so packing takes it back to three quarters.
      python: Math.round((await pythonScript()).length * 0.755),
    };
    this.emitFile({ type: 'asset', fileName: 'assets.json', source: JSON.stringify(described) });
  },
};
