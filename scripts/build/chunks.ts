/**
 * Which modules of the app travel in one file. Left alone, the bundler makes a file for each set of
 * on-demand imports that share a module, which is hundreds. Here imports that are used together
 * count as one area, and a file holds the modules that the same areas need. Files made so cannot
 * import each other in a circle.
 */
import { basename, dirname, join, relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { folderOf, ROOT, TAGS } from '../catalogue.js';

export const nameOf = (id: string): string => relative(join(ROOT, 'src'), id).replaceAll('\\', '/');

/** The first that matches an import is its area. Any other import goes with its own folder. */
const AREAS: Record<string, RegExp> = {
  progress: /^app\/play\/(home|progress|journey\/words)|-journey\.ts$|make\/examples/,
  play: /^app\/(play|settings)\/|journal-replay/,
  workbook: /workbook|zip-reader/,
  media: /^coding\/(painter|sound-maker)\//,
  opening: /\/opening/,
  lesson: /^app\/teach\/pupil\/|\/scorm\//,
  'first-python': /first-python|^app\/teach\/lessons\/ready/,
  'code-lab': /code-lab|challenges|code\/judge|arena/,
  'python-game': /python-game|make\/play-page/,
  'python-studio': /python-studio|make\/(studio-page|starter-page|example-copy)/,
  exercise: /tasks\/(exercise|output|make)\/|exercise\/judge/,
  door: /\/door\//,
  teach: /^app\/(teach\/(?!decks)|launch)/,
};

/** What games take from these is one file: on a slow network each six requests cost a round trip. */
const SHELL = /^(core|shell|storage|ui)\//;
/** A file with fewer characters of source joins the shell, if it needs nothing beyond that. */
const SMALL = 3000;

const GAMES = TAGS.filter((tag) => folderOf(tag).startsWith('games/'));

/** These have half of the games' texts, which a SCORM package need not carry for another game. */
const WORDY_GAMES = ['maze-lab', 'road-map', 'sudoku-game', 'talking-alphabet', 'talking-words'];

/** A translation's files, by part. Each takes those that its own include, unless an earlier one has. */
const TEXTS: Record<string, string[]> = {
  home: ['index', 'shell', 'progress', 'import', 'maze'],
  'wordy-games': WORDY_GAMES,
  games: [...GAMES, ...GAMES.map((tag) => `${tag}-journey`)],
  lesson: ['pages', 'feedback', 'classes', 'exercise'],
  'code-lab': ['arena'],
  studio: ['guides', 'make', 'python-studio'],
  teach: ['course', 'course-notes', 'decks', 'first-python', 'marking'],
};

/** The language and the file of a translated module. English stays with the code that uses it. */
function translationOf(id: string): { code: string; file: string } | undefined {
  const [, code, file] = /^compiled\/([\w-]+)\/([\w-]+)\.js$/.exec(nameOf(id)) ?? [];
  return code ? { code, file } : undefined;
}

function areaOf(id: string): string {
  const [area] = Object.entries(AREAS).find(([, pattern]) => pattern.test(nameOf(id))) ?? [];
  return area ?? /node_modules\/([\w-]+)/.exec(nameOf(id))?.[1] ?? basename(dirname(id));
}

/** By module, the name of its file: `shell`, or the areas that need it. */
function planFiles(modules: Map<string, Rolldown.ModuleInfo>): Map<string, string> {
  const importsOf = (id: string): readonly string[] => modules.get(id)?.importedIds ?? [];
  const withImports = (ids: string[]): Set<string> => {
    const reached = new Set(ids);
    for (const id of reached) for (const next of importsOf(id)) reached.add(next);
    return reached;
  };
  const all = [...modules.values()];
  const first = withImports(all.filter(({ isEntry }) => isEntry).map(({ id }) => id));
  const onDemand = all.flatMap((info) => info.dynamicallyImportedIds);
  const roots = onDemand.filter((id) => !translationOf(id));
  const files = new Map<string, string>();
  const shell = new Set<string>();
  for (const area of [...new Set(roots.map(areaOf))].sort()) {
    for (const id of withImports(roots.filter((root) => areaOf(root) === area))) {
      if (first.has(id)) continue;
      files.set(id, files.has(id) ? `${files.get(id)}_${area}` : area);
      if (GAMES.includes(area) && SHELL.test(nameOf(id))) shell.add(id);
    }
  }
  const taken = new Set([...first, ...withImports([...shell])]);
  // What a file imports has all its areas and more, so the longest names are judged first.
  for (const name of [...new Set(files.values())].sort((a, b) => b.length - a.length)) {
    const ids = [...files.keys()].filter((id) => files.get(id) === name && !taken.has(id));
    const size = ids.reduce((sum, id) => sum + (modules.get(id)?.code?.length ?? 0), 0);
    const standsAlone = ids.flatMap(importsOf).every((id) => taken.has(id) || ids.includes(id));
    if (size < SMALL && standsAlone) for (const id of ids) taken.add(id);
  }
  return new Map([...files].map(([id, name]) => [id, taken.has(id) ? 'shell' : name]));
}

/** The service worker knows a translation by its folder. */
function fileNameOf({ name, moduleIds }: Rolldown.PreRenderedChunk): string {
  const code = moduleIds.map((id) => translationOf(id)?.code).find(Boolean);
  if (code) return `assets/lang/${code}/[name]-[hash].js`;
  return `assets/${name.includes('_') ? 'shared' : '[name]'}-[hash].js`;
}

export function chunks(): Plugin {
  let files = new Map<string, string>();
  const groups: Rolldown.CodeSplittingGroup[] = [
    { name: 'app', tags: ['$initial'], priority: 1 },
    ...Object.entries(TEXTS).map(([part, names]) => ({
      debugName: `${part} texts`,
      name(id: string): string | null {
        const { code, file = '' } = translationOf(id) ?? {};
        return names.includes(file) ? `${code}-${part}` : null;
      },
    })),
    {
      debugName: 'areas',
      name: (id) => files.get(id) ?? null,
      includeDependenciesRecursively: false,
    },
  ];
  const output = { codeSplitting: { groups }, chunkFileNames: fileNameOf };
  return {
    name: 'chunks',
    config: () => ({
      build: { rolldownOptions: { preserveEntrySignatures: 'allow-extension', output } },
    }),
    buildEnd() {
      const infos = [...this.getModuleIds()].flatMap((id) => this.getModuleInfo(id) ?? []);
      files = planFiles(new Map(infos.map((info) => [info.id, info])));
    },
  };
}
