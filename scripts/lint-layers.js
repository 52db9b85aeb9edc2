/** The ESLint rule for what docs/architecture.md says of layers and of pure code. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { ROOT } from './catalogue.js';

const SRC = join(ROOT, 'src');
const BASE = ['core', 'compiled'];

const TAG_BASE = [...BASE, 'storage', 'ui', 'shell'];
/** What each folder of src may import, beside itself. */
const BELOW = {
  core: BASE,
  locales: [],
  maze: BASE,
  storage: BASE,
  ui: [...BASE, 'storage'],
  shell: [...BASE, 'storage', 'ui'],
  words: TAG_BASE,
  games: [...TAG_BASE, 'maze', 'words'],
  coding: [...TAG_BASE, 'maze', 'words', 'games'],
  classroom: [...TAG_BASE, 'maze', 'words', 'games', 'coding'],
  app: [...TAG_BASE, 'maze', 'words', 'games', 'coding', 'classroom', 'locales'],
};
const PURE =
  /^(core|maze|compiled|coding\/(challenges|blocks\/logic))\/|^(games|coding\/tags)\/[^/]+\/(logic\/|(rules|solver|levels|api|card)\.ts)/;
const PURE_PACKAGES = ['papaparse', 'valibot'];

const inSrc = (file) => relative(SRC, file).replaceAll('\\', '/');
const targetOf = (file, source) => inSrc(resolve(dirname(file), source)).replace(/\.js$/, '.ts');

/** Everything that is pure by its name, and whatever of src/words or src/coding that needs. */
function findPure() {
  const all = readdirSync(SRC, { recursive: true }).map((name) => inSrc(join(SRC, name)));
  const pure = new Set(all.filter((name) => name.endsWith('.ts') && PURE.test(name)));
  for (const name of pure) {
    const file = join(SRC, name);
    const imports = readFileSync(file, 'utf8').matchAll(
      /^(?:im|ex)port (?!type)[^;]*?from '(\..+?)'/gm,
    );
    for (const [, source] of imports) {
      const target = targetOf(file, source);
      if (/^(words|coding)\//.test(target) && existsSync(join(SRC, target))) pure.add(target);
    }
  }
  return pure;
}

const pureFiles = findPure();
export const PURE_FILES = [...pureFiles].map((name) => `src/${name}`);

function faultOf(file, source, typesOnly) {
  const name = inSrc(file);
  const pure = pureFiles.has(name) && !typesOnly;
  if (!source.startsWith('.')) {
    return pure && !PURE_PACKAGES.includes(source) && 'Pure code runs in Node and in workers.';
  }
  const target = targetOf(file, source);
  const [[layer, game], [otherLayer, otherGame]] = [name.split('/'), target.split('/')];
  if (layer !== otherLayer && !BELOW[layer]?.includes(otherLayer)) {
    return `src/${layer} may not import src/${otherLayer}.`;
  }
  if (layer === 'games' && otherLayer === 'games' && game !== otherGame) {
    return 'A game imports no other game.';
  }
  const pureTarget = pureFiles.has(target) || otherLayer === 'compiled';
  return pure && !pureTarget && 'Pure code imports only pure code.';
}

export const layers = {
  create(context) {
    const check = (node) => {
      const typesOnly = (node.importKind ?? node.exportKind) === 'type';
      const source = node.source?.value;
      const message = source && faultOf(context.filename, source, typesOnly);
      if (message) context.report({ node, message });
    };
    const kinds = ['ImportDeclaration', 'ImportExpression', 'ExportNamedDeclaration'];
    return Object.fromEntries([...kinds, 'ExportAllDeclaration'].map((kind) => [kind, check]));
  },
};
